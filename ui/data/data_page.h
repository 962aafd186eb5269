// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/data/open_table.h"
#include "ui/shell/page.h"

#include <QCoreApplication>

class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace cambium {

class Banner;
class Card;
class ColumnsModel;
class SheetModel;
class TablePanel;
class WarningList;

/// Opens a table, shows every guess about it, and lets the user change them.
class DataPage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::DataPage)

public:
    explicit DataPage(Workspace& workspace);

    void open(const QString& path) override;

private:
    enum class Step { Forward, Back };

    void makeActions();
    QWidget* makeTableLayout();
    QWidget* makeRowsCard();
    void browse();
    void paste();
    void changeOptions(const ReadOptions& options);
    void applyRemedy(const Remedy& remedy);
    void undo();
    /// With `sheet`, the file is not read again.
    void request(const TableRequest& request, const std::shared_ptr<const Sheet>& sheet = {},
                 Step step = Step::Forward);
    std::shared_ptr<const Sheet> sheetFor(const TableRequest& request) const;
    /// A run that is opened brings its own table, and this page's must not seem to be in use.
    void yieldToOtherTable();
    void present();
    void presentChecks();

    Workspace& m_workspace;
    Job m_job;
    std::optional<OpenTable> m_open;
    std::vector<TableRequest> m_earlier;
    /// The metric that the user took from a remedy, for this table.
    bool m_tookMetric = false;

    QStackedWidget* m_stack;
    Banner* m_message;
    TablePanel* m_panel;
    WarningList* m_warnings;
    ColumnsModel* m_columns;
    SheetModel* m_rows;
    Card* m_checksCard = nullptr;
    Card* m_columnsCard = nullptr;
    Card* m_rowsCard = nullptr;
    QPlainTextEdit* m_repairs = nullptr;
    QPushButton* m_repairsButton = nullptr;
    QPushButton* m_continue = nullptr;
    QPushButton* m_undoButton = nullptr;
    QAction* m_undo = nullptr;
};

} // namespace cambium
