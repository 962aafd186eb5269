// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

namespace cambium {

/// Widgets side by side or above each other, in the given proportions until the user drags the gap between them.
/// With a `name`, the next start remembers where the gap was dragged to.
QWidget* makeSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts,
                   const QString& name = {});

/// Forgets every dragged gap, and gives those in `window` their first proportions again.
void resetSplits(const QWidget& window);

} // namespace cambium
