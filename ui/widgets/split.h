// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

namespace cambium {

/// Widgets side by side or above each other, in the given proportions until the user drags the gap between them.
QWidget* makeSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts);

} // namespace cambium
