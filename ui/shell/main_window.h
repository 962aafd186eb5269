// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/shell/appearance.h"
#include "ui/shell/workspace.h"

#include <QCoreApplication>
#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace cambium {

class HelpWindow;

class MainWindow : public QMainWindow
{
    Q_DECLARE_TR_FUNCTIONS(cambium::MainWindow)

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    Page* currentPage() const;
    /// A table, a run or a model, told apart by the suffix, or a study's folder.
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeRecoveryOffer(const QString& path);
    void followPage(int position);
    void showHelp(const QString& page);
    Page* showPage(PageId id);
    void describeTable();
    /// True to close at once. Otherwise the window stays, or closes by itself when the search has its result.
    bool mayLeaveSearch();
    /// Asks about whatever else closing would lose.
    bool mayClose();

    Appearance m_appearance;
    Workspace m_workspace;
    std::vector<PageEntry> m_pages;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    QLabel* m_summary;
    HelpWindow* m_help = nullptr;
};

} // namespace cambium
