// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/warning_list.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cambium {

WarningList::WarningList(std::function<void(const Remedy&)> onRemedy) : m_onRemedy(std::move(onRemedy))
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    hide();
}

void WarningList::present(const std::optional<DataWarning>& problem, const std::vector<DataWarning>& warnings)
{
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto add = [&](const DataWarning& warning, void (Banner::*tone)(const QString&)) {
        auto* banner = new Banner;
        layout->addWidget(banner);
        for (const Remedy& remedy : warning.remedies)
            banner->addWidget(makeButton(QString(remedy.label).replace('&', "&&"), ButtonRole::Link,
                                         [this, remedy] { m_onRemedy(remedy); }));
        (banner->*tone)(warning.message);
    };
    if (problem)
        add(*problem, &Banner::fail);
    for (const DataWarning& warning : warnings) {
        using Kind = DataWarning::Kind;
        const bool isSettled =
            warning.kind == Kind::Identifier || warning.kind == Kind::Spelling || warning.kind == Kind::Repair;
        add(warning, warning.kind == Kind::Leak ? &Banner::fail : isSettled ? &Banner::inform : &Banner::warn);
    }
    layout->addStretch();
    // One of the old buttons may be what led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(list);
    list->setAutoFillBackground(false);
    setVisible(problem || !warnings.empty());
    fitHeight();
}

void WarningList::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void WarningList::fitHeight()
{
    constexpr int tallest = 190;
    if (widget())
        setFixedHeight(std::clamp(widget()->heightForWidth(width()), 0, tallest));
}

ReadOptions withRemedy(ReadOptions options, const Remedy& remedy)
{
    for (const QString& value : remedy.values.isEmpty() ? QStringList{QString()} : remedy.values)
        setOption(options, remedy.option, value);
    return options;
}

} // namespace cambium
