// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/predict/predictions_model.h"
#include "ui/shell/page.h"
#include "ui/widgets/job.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace cambium {

class Banner;
class Card;
class DialectForm;
class RowForm;
class WarningList;

/// Applies a saved model to a table, or to one row that is typed in.
class PredictPage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::PredictPage)

public:
    explicit PredictPage(Workspace& workspace);

    /// Opens a model.
    void open(const QString& path) override;
    bool isSaving() const override { return m_saving.isRunning(); }
    QAction* saveAction() const override { return m_saveAction; }

protected:
    /// A table that is dropped here is predicted, and does not replace the one on the Data page.
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeModelCard();
    QWidget* makeTableTab();
    /// Shown only while a search has a result.
    QWidget* makeWinnerButton();
    void browseForModel();
    void browseForTable();
    void useModel(std::shared_ptr<const Model> model, const QString& name);
    void predict(const QString& path, const ReadOptions& options);
    void rank(std::optional<Label> by);
    void present(Ranking ranking, const std::optional<DataWarning>& problem);
    void copyToForm(Index row);
    void save();

    Workspace& m_workspace;
    Job m_job;
    /// Apart, so that nothing else the user does cancels a save.
    Job m_saving;
    std::shared_ptr<const Model> m_model;
    QString m_tablePath;
    ReadOptions m_options;

    Banner* m_message;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_pipeline;
    DialectForm* m_dialect;
    QStackedWidget* m_tableStack;
    WarningList* m_warnings;
    Banner* m_score;
    QComboBox* m_order;
    PredictionsModel* m_rows;
    RowForm* m_form;
    Card* m_rowsCard = nullptr;
    QPushButton* m_save = nullptr;
    QAction* m_saveAction = nullptr;
};

} // namespace cambium
