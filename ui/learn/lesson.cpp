// SPDX-License-Identifier: GPL-3.0-only
#include "ui/learn/lesson.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cambium {

Lesson::Lesson(const QString& title) : m_text(new QVBoxLayout), m_banner(new Banner)
{
    setObjectName("lessonView");
    auto* page = new QWidget;
    page->setObjectName("lesson");
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins(0, 0, 4, 0);
    pageLayout->addLayout(m_text);
    pageLayout->addSpacing(6);
    pageLayout->addWidget(m_banner);
    pageLayout->addStretch();
    m_text->setSpacing(9);
    m_text->addWidget(makeParagraph(title, TextRole::Title));

    auto* card = new Card({}, makeScrolling(page));
    card->setFixedWidth(400);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(card);

    connect(&m_cursor, &RunCursor::changed, this, &Lesson::refresh);
    connect(&m_job, &Job::started, this, [this] {
        m_problem.clear();
        refresh();
    });
    connect(&m_job, &Job::failed, this, [this](const QString& message) { m_problem = message; });
    // Queued, so that the job's result is in place by then.
    connect(&m_job, &Job::ended, this, &Lesson::refresh, Qt::QueuedConnection);
}

void Lesson::say(const QString& paragraph)
{
    m_text->addWidget(makeParagraph(paragraph));
}

void Lesson::offer(const QString& text, const std::function<void()>& action, const std::function<bool()>& available)
{
    QPushButton* button = makeButton(text, ButtonRole::Primary, action);
    m_buttons.emplace_back(button, available);
    button->setEnabled(!available || available());
    // Buttons with no text between them share a row.
    auto* row = static_cast<QBoxLayout*>(m_text->itemAt(m_text->count() - 1)->layout());
    if (!row) {
        row = new QHBoxLayout;
        row->addStretch();
        m_text->addLayout(row);
    }
    row->insertWidget(row->count() - 1, button);
}

void Lesson::add(QWidget* control)
{
    m_text->addWidget(control);
}

void Lesson::setViews(QWidget* views)
{
    static_cast<QBoxLayout*>(layout())->addWidget(views, 1);
}

void Lesson::startRun(const TableSource& table, const RunSettings& settings, bool stepwise)
{
    const auto work = [=](const JobContext&) { return planRun(std::make_shared<Dataset>(table()), settings); };
    m_job.start({}, work, [this, stepwise](RunPlan plan) {
        m_cursor.setRun(std::make_shared<OpenRun>(std::move(plan), OpenRun::Start{stepwise}));
        connect(m_cursor.run().get(), &OpenRun::ticked, this, &Lesson::refresh);
    });
}

void Lesson::refresh()
{
    for (const auto& [button, available] : m_buttons)
        button->setEnabled(!available || available());
    const QString problem = m_problem.isEmpty() && m_cursor.run() ? m_cursor.run()->failure() : m_problem;
    if (problem.isEmpty())
        m_banner->inform(m_finding ? m_finding() : QString());
    else
        m_banner->fail(problem);
}

} // namespace cambium
