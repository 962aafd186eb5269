// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/shell/page.h"

class QMainWindow;

namespace cambium {

class Appearance;

/// File, a menu for each page that has actions, View and Help. `currentHelp` gives the manual's page for F1.
void addMenus(QMainWindow& window, Workspace& workspace, Appearance& appearance, const std::vector<PageEntry>& pages,
              const std::function<QString()>& currentHelp);

} // namespace cambium
