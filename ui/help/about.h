// SPDX-License-Identifier: GPL-3.0-only
#pragma once

class QWidget;

namespace cambium {

/// The version, the licences and what to cite.
void showAbout(QWidget* parent);

} // namespace cambium
