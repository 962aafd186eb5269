// SPDX-License-Identifier: GPL-3.0-only
#include "ui/learn/learn_page.h"

#include "ui/learn/lesson.h"
#include "ui/learn/lessons.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QTabBar>

namespace cambium {

LearnPage::LearnPage(Workspace& workspace)
{
    const std::vector<std::pair<QString, std::function<void(Lesson&)>>> lessons = {
        {tr("What a pipeline is"), [&workspace](Lesson& lesson) { teachPipelines(lesson, workspace); }},
        {tr("One generation"), teachGenerations},
        {tr("One split is luck"), teachLuck},
        {tr("Static against dynamic"), teachFitnessModes},
        {tr("Score against size"), teachTheFront},
        {tr("Swarms, on two levels"), teachSwarms},
    };
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("Lessons"));
    tabs->setExpanding(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::gap, 2, theme::gap, theme::gap);
    layout->addWidget(tabs);
    connect(tabs, &QTabBar::currentChanged, this, [this, lessons, layout](int index) {
        delete m_lesson;
        auto* lesson = new Lesson(lessons[index].first);
        lessons[index].second(*lesson);
        layout->addWidget(m_lesson = lesson, 1);
    });
    for (const auto& [title, teach] : lessons)
        tabs->addTab(tr("%1. %2").arg(tabs->count() + 1).arg(title));
}

} // namespace cambium
