// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace cambium {

/// Names, translates and styles the QApplication. The program and the tests call it before they make a widget.
void setUpApplication();

} // namespace cambium
