// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QWidget>

#include <vector>

namespace cambium {

class Workspace;

enum class PageId { Data, Search, Results, Predict, Compare, Learn };

/// One tab of the window. The actions that a page adds to itself become a menu under its name.
class Page : public QWidget
{
public:
    /// Data is given tables, Search runs, Predict models and Compare studies: from a menu, a drop or the command line.
    virtual void open(const QString& /*path*/) {}
    /// True while a save goes on in the background, which closing the window would cancel.
    virtual bool isSaving() const { return false; }
    /// What Ctrl+S does while the page is on show, if it has something of its own to save.
    virtual QAction* saveAction() const { return nullptr; }
};

struct PageEntry
{
    PageId id;
    /// With the ampersand that marks its menu's key.
    QString title;
    /// Its part of the manual.
    QString help;
    Page* page;
};

/// Every page, in the order of the tabs.
std::vector<PageEntry> makePages(Workspace& workspace);

} // namespace cambium
