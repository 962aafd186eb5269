// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/replay_bar.h"

#include "core/base/error.h"
#include "ui/runs/run_cursor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>

namespace cambium {

QWidget* makeReplayBar(RunCursor& cursor)
{
    auto* bar = new QWidget;
    auto* player = new QTimer(bar);
    QPushButton* play = makeButton({}, ButtonRole::Link);
    const QFontMetrics metrics = play->fontMetrics();
    play->setFixedWidth(
        8 + std::max(metrics.horizontalAdvance(Tr::tr("Hold")), metrics.horizontalAdvance(Tr::tr("Replay"))));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(Tr::tr("Generation"));
    QLabel* position = makeLabel({}, TextRole::Muted);
    position->setMinimumWidth(210);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(12);
    layout->addWidget(play);
    layout->addWidget(slider, 1);
    layout->addWidget(position);

    const auto refresh = [=, &cursor] {
        const QSignalBlocker blocker(slider);
        // A handle that is being dragged must not have its track stretched under it.
        if (!slider->isSliderDown()) {
            slider->setRange(0, cursor.lastGeneration());
            slider->setValue(cursor.generation());
        }
        if (!cursor.isRewound())
            player->stop();
        slider->setEnabled(cursor.lastGeneration() > 0);
        play->setEnabled(slider->isEnabled());
        play->setText(player->isActive() ? Tr::tr("Hold") : Tr::tr("Replay"));
        const QString shown = formatCount(cursor.generation());
        const QString text = cursor.isRewound()
                                 ? Tr::tr("Generation %1 of %2").arg(shown, formatCount(cursor.lastGeneration()))
                                 : Tr::tr("Generation %1 · drag back to replay").arg(shown);
        position->setText(slider->isEnabled() ? text : QString());
    };
    QObject::connect(&cursor, &RunCursor::changed, bar, refresh);
    QObject::connect(slider, &QSlider::valueChanged, &cursor, [=, &cursor](int generation) {
        cursor.setGeneration(generation == slider->maximum() ? cursor.lastGeneration() : generation);
    });
    // A long run plays in about half a minute.
    QObject::connect(player, &QTimer::timeout, &cursor,
                     [&cursor] { cursor.setGeneration(cursor.generation() + 1 + cursor.lastGeneration() / 120); });
    QObject::connect(play, &QPushButton::clicked, bar, [=, &cursor] {
        if (!cursor.isRewound())
            cursor.setGeneration(0);
        if (player->isActive())
            player->stop();
        else
            player->start(250);
        refresh();
    });
    refresh();
    return bar;
}

} // namespace cambium
