// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/scoring/metrics.h"
#include "core/search/options.h"

#include <QComboBox>

namespace cambium {

/// A combo box that does not grow with its items, and that the wheel only scrolls past.
QComboBox* makeChoice();

/// Adds an item with its explanation as the tooltip.
void addChoice(QComboBox& box, const QString& title, const QVariant& value, const QString& explanation = {});

/// Every value of a setting in the enumeration's order, so that the current index is the value.
template <class Enum>
QComboBox* makeChoiceOf()
{
    QComboBox* box = makeChoice();
    const auto addAll = [box](const auto& options) {
        for (const auto& option : options)
            addChoice(*box, option.title.translated(), {}, option.explanation.translated());
    };
    if constexpr (std::is_same_v<Enum, Metric>)
        addAll(allMetrics());
    else
        addAll(optionsOf<Enum>());
    return box;
}

/// Keeps the wheel from changing an editor that the pointer happens to cross while a panel scrolls.
void ignoreWheel(QWidget& editor);

} // namespace cambium
