// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

class QWidget;

namespace cambium {

/// A line for each visible text in `window` that is cut off, and for each control that a screen reader cannot name.
QStringList blemishesIn(QWidget& window);

} // namespace cambium
