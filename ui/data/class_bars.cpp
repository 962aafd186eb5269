// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/class_bars.h"

#include "ui/data/open_table.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace cambium {
namespace {

constexpr std::size_t mostBars = 8;
constexpr int barPitch = 30;

} // namespace

void ClassBars::present(const std::vector<Bar>& bars)
{
    m_shown.clear();
    for (const Bar& bar : bars)
        m_shown.emplace_back(int(m_shown.size()), bar);
    if (bars.size() > mostBars) {
        std::ranges::stable_sort(m_shown, std::greater(), [](const auto& item) { return item.second.share; });
        m_shown.resize(mostBars - 1);
    }
    m_hidden = std::ssize(bars) - std::ssize(m_shown);
    QStringList spoken;
    for (const auto& item : m_shown)
        spoken << item.second.name + ' ' + item.second.figure;
    setAccessibleDescription(spoken.join('\n'));
    setFixedHeight(int(m_shown.size()) * barPitch + (m_hidden > 0 ? 18 : 0));
    update();
}

void ClassBars::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(12));
    const QFontMetrics metrics = painter.fontMetrics();
    QRect line(0, 0, width(), 18);
    for (const auto& [label, bar] : m_shown) {
        painter.setPen(theme::shade(theme::muted));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, bar.figure);
        painter.setPen(theme::shade(theme::text));
        const int room = width() - metrics.horizontalAdvance(bar.figure) - 8;
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, metrics.elidedText(bar.name, Qt::ElideRight, room));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::shade(theme::border));
        painter.drawRoundedRect(QRectF(0, line.bottom() + 2, width(), 5), 2.5, 2.5);
        painter.setBrush(theme::shade(theme::seriesColour(std::min(label, Distribution::colours - 1))));
        painter.drawRoundedRect(QRectF(0, line.bottom() + 2, bar.share * width(), 5), 2.5, 2.5);
        line.translate(0, barPitch);
    }
    if (m_hidden > 0) {
        painter.setPen(theme::shade(theme::muted));
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                         Tr::tr("and %1 more classes").arg(formatCount(m_hidden)));
    }
}

} // namespace cambium
