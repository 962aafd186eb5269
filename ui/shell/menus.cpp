// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/menus.h"

#include "core/base/error.h"
#include "ui/help/about.h"
#include "ui/runs/kept_runs.h"
#include "ui/shell/appearance.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/recent_files.h"
#include "ui/widgets/split.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace cambium {
namespace {

QMenu* makeRecentFilesMenu(Workspace& workspace, QWidget* parent)
{
    auto* menu = new QMenu(Tr::tr("Recent &files"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] {
        menu->clear();
        const QFileInfoList files = recentFiles();
        for (const QFileInfo& file : files)
            menu->addAction(file.fileName().replace('&', "&&"), &workspace,
                            [&workspace, file] { workspace.open(file.filePath()); });
        menu->addSeparator();
        QAction* clear = menu->addAction(Tr::tr("Clear the list"), &workspace, [&workspace] {
            forgetRecentFiles();
            Q_EMIT workspace.recentsDropped();
        });
        clear->setEnabled(!files.isEmpty());
    });
    return menu;
}

void addFileMenu(QMainWindow& window, Workspace& workspace)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &window, [&] {
        if (const QString path = askOpenPath(&window, Tr::tr("Open a table, a run or a model"), {}); !path.isEmpty())
            workspace.open(path);
    });
    menu->addMenu(makeRecentFilesMenu(workspace, &window));
    menu->addMenu(makeRecentRunsMenu(workspace, &window));
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

void addViewMenu(QMainWindow& window, Workspace& workspace, Appearance& appearance, const std::vector<PageEntry>& pages)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&View"));
    int key = Qt::Key_1;
    for (const PageEntry& entry : pages)
        menu->addAction(entry.title, Qt::CTRL | Qt::Key(key++), &window,
                        [&workspace, id = entry.id] { workspace.showPage(id); });
    menu->addSeparator();
    menu->addMenu(appearance.makeThemeMenu(&window));
    menu->addMenu(makeLanguageMenu(&window));
    menu->addAction(Tr::tr("Full screen"), Qt::Key_F11, &window,
                    [&] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    menu->addAction(Tr::tr("Reset the layout"), &window, [&] { resetSplits(window); });
}

void addHelpMenu(QMainWindow& window, Workspace& workspace, const std::function<QString()>& currentHelp)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Help for this page"), Qt::Key_F1, &window,
                    [&workspace, currentHelp] { workspace.showHelp(currentHelp()); });
    menu->addAction(Tr::tr("&Tutorial"), &window, [&] { workspace.showHelp("docs/tutorial.md"); });
    menu->addAction(Tr::tr("&Keyboard"), &window, [&] { workspace.showHelp("docs/window.md#keyboard"); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About Cambium"), &window, [&] { showAbout(&window); });
    menu->addAction(Tr::tr("About &Qt"), &window, [&] { QMessageBox::aboutQt(&window); });
}

} // namespace

void addMenus(QMainWindow& window, Workspace& workspace, Appearance& appearance, const std::vector<PageEntry>& pages,
              const std::function<QString()>& currentHelp)
{
    addFileMenu(window, workspace);
    for (const PageEntry& entry : pages) {
        if (!entry.page->actions().isEmpty())
            window.menuBar()->addMenu(entry.title)->addActions(entry.page->actions());
    }
    addViewMenu(window, workspace, appearance, pages);
    addHelpMenu(window, workspace, currentHelp);
}

} // namespace cambium
