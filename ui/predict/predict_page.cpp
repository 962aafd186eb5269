// SPDX-License-Identifier: GPL-3.0-only
#include "ui/predict/predict_page.h"

#include "core/base/files.h"
#include "core/data/wording.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/data/dialect_form.h"
#include "ui/data/warning_list.h"
#include "ui/predict/row_form.h"
#include "ui/runs/open_run.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace cambium {
namespace {

QString droppedTable(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    const QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    return QFileInfo(path).suffix().startsWith("cambium", Qt::CaseInsensitive) ? QString() : path;
}

const Model* lastWinner(const Workspace& workspace)
{
    const Model* winner = nullptr;
    for (const std::shared_ptr<OpenRun>& run : workspace.runs())
        winner = run->model() ? &*run->model() : winner;
    return winner;
}

QString describeModel(const Model& model)
{
    const Schema& schema = model.schema;
    QString text = Tr::tr("Predicts %1 from %2. The classes are %3.")
                       .arg(inQuotes(schema.target),
                            formatCount(std::ssize(schema.features), Tr::tr("%1 column"), Tr::tr("%1 columns")),
                            listInQuotes(schema.classes));
    if (model.threshold) {
        text += ' ' + Tr::tr("It answers %1 from a chance of %2 upwards.")
                          .arg(inQuotes(schema.classes[schema.classOfInterest]), formatPercent(*model.threshold, 1));
    }
    return text;
}

/// A line for the pipeline, and one for each member of a vote.
QString stepsOf(const Model& model)
{
    QStringList lines;
    const auto problem = problemOf([&] {
        const Pipeline pipeline = parsePipeline(model.pipeline);
        lines << outlineOf(pipeline);
        for (const Pipeline& member : isVote(pipeline) ? std::span(pipeline.inputs) : std::span<const Pipeline>())
            lines << joinFacts({formatPercent(shareOfVote(pipeline, member)), outlineOf(member.inputs.front())});
    });
    // A model predicts without its notation, so one that cannot be read is no reason to refuse it.
    return problem ? QString::fromStdString(model.pipeline) : lines.join('\n');
}

} // namespace

PredictPage::PredictPage(Workspace& workspace)
    : m_workspace(workspace), m_message(new Banner), m_stack(new QStackedWidget), m_tabs(new QTabWidget),
      m_name(new ElidedLabel(TextRole::Body)), m_facts(makeParagraph()), m_pipeline(makeParagraph({}, TextRole::Muted)),
      m_dialect(new DialectForm([this](const ReadOptions& options) { predict(m_tablePath, options); })),
      m_tableStack(new QStackedWidget),
      m_warnings(
          new WarningList([this](const Remedy& remedy) { predict(m_tablePath, withRemedy(m_options, remedy)); })),
      m_score(new Banner), m_order(makeChoice()), m_rows(new PredictionsModel), m_form(new RowForm)
{
    addAction(tr("Open a model…"), this, [this] { browseForModel(); });
    m_saveAction = addAction(tr("Save predictions…"), this, [this] { save(); });
    m_saveAction->setEnabled(false);
    m_tabs->tabBar()->setAccessibleName(tr("Views"));

    auto* choices = new QWidget;
    auto* choiceLayout = new QVBoxLayout(choices);
    choiceLayout->addWidget(makeButton(tr("Open a model…"), ButtonRole::Primary, [this] { browseForModel(); }), 0,
                            Qt::AlignCenter);
    choiceLayout->addWidget(makeWinnerButton(), 0, Qt::AlignCenter);
    m_stack->addWidget(makePlaceholder(
        tr("Predict new rows"),
        tr("Open a model that you saved after a search. Then give it a table, or type in one row."), choices));
    m_tabs->addTab(makeTableTab(), tr("A table"));
    m_tabs->addTab(m_form, tr("One row"));
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        m_tabs->widget(tab)->layout()->setContentsMargins(0, theme::gap, 0, 0);
    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins({});
    columns->setSpacing(theme::gap);
    columns->addWidget(makeModelCard());
    columns->addWidget(m_tabs, 1);
    m_stack->addWidget(content);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    layout->setSpacing(theme::gap);
    layout->addWidget(m_message);
    layout->addWidget(m_stack, 1);
    for (Job* job : {&m_job, &m_saving}) {
        layout->addWidget(makeJobBar(*job));
        connect(job, &Job::started, m_message, &Banner::clear);
        connect(job, &Job::failed, m_message, &Banner::fail);
    }
    connect(&m_job, &Job::ended, this, [this] { m_order->setCurrentIndex(m_rows->ranking().by.value_or(-1) + 1); });
    setAcceptDrops(true);
}

QWidget* PredictPage::makeModelCard()
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    m_name->setFont(theme::font(13, QFont::Medium));
    m_pipeline->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {m_name, m_facts, m_pipeline}) {
        label->setMaximumWidth(220);
        layout->addWidget(label);
    }
    layout->addWidget(makeWinnerButton(), 0, Qt::AlignLeft);
    layout->addWidget(makeSection(tr("How the table is written"), m_dialect));
    m_dialect->parentWidget()->hide();
    layout->addStretch();
    auto* card = new Card(tr("Model"), makeScrolling(panel));
    card->setFixedWidth(256);
    card->addToHeader(makeButton(tr("Open another…"), ButtonRole::Link, [this] { browseForModel(); }));
    return card;
}

QWidget* PredictPage::makeTableTab()
{
    QTableView* view = makeSheetView(m_rows);
    view->setAccessibleName(tr("Predictions"));
    connect(view, &QTableView::activated, this,
            [this](const QModelIndex& index) { copyToForm(m_rows->ranking().rows[index.row()]); });
    connect(view->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (const std::optional<Label> label = m_rows->classAt(column))
            rank(label);
    });
    m_order->setAccessibleName(tr("Order"));
    m_order->setMinimumWidth(220);
    connect(m_order, &QComboBox::activated, this,
            [this](int item) { rank(item > 0 ? std::optional(item - 1) : std::nullopt); });
    m_save = makeButton(tr("Save predictions…"), ButtonRole::Primary, [this] { save(); });

    m_rowsCard = new Card(tr("Predictions"));
    m_rowsCard->addToHeader(m_order);
    m_rowsCard->addToHeader(makeButton(tr("Open another table…"), ButtonRole::Plain, [this] { browseForTable(); }));
    m_rowsCard->addToHeader(m_save);
    m_rowsCard->body()->addWidget(m_score);
    m_rowsCard->body()->addWidget(m_warnings);
    m_rowsCard->body()->addWidget(view, 1);
    m_rowsCard->body()->addWidget(
        makeLabel(tr("Double-click a row to see what other values would change."), TextRole::Muted));

    m_tableStack->addWidget(new Card(
        {}, makePlaceholder(tr("Give the model some rows"),
                            tr("The table needs the model's columns, in any order. Other columns are kept."),
                            makeButton(tr("Open a table…"), ButtonRole::Primary, [this] { browseForTable(); }))));
    m_tableStack->addWidget(m_rowsCard);
    auto* tab = new QWidget;
    (new QVBoxLayout(tab))->addWidget(m_tableStack);
    return tab;
}

QWidget* PredictPage::makeWinnerButton()
{
    QPushButton* button = makeButton(tr("Use the last search's winner"), ButtonRole::Link, [this] {
        m_job.cancel();
        useModel(std::make_shared<const Model>(*lastWinner(m_workspace)), tr("A search's winner, not saved"));
    });
    button->hide();
    connect(&m_workspace, &Workspace::runsChanged, button,
            [this, button] { button->setVisible(lastWinner(m_workspace) != nullptr); });
    return button;
}

void PredictPage::browseForModel()
{
    const QString path = askOpenPath(this, tr("Open a model"), tr("Cambium models (*.cambium-model)"));
    if (!path.isEmpty())
        m_workspace.open(path);
}

void PredictPage::browseForTable()
{
    if (const QString path = askOpenPath(this, tr("Open a table to predict"), {}); !path.isEmpty())
        predict(path, {});
}

void PredictPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_model && !droppedTable(*event).isEmpty())
        event->acceptProposedAction();
}

void PredictPage::dropEvent(QDropEvent* event)
{
    m_tabs->setCurrentIndex(0);
    predict(droppedTable(*event), {});
}

void PredictPage::open(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_job.start(
        tr("Opening %1").arg(name),
        [path](const JobContext& /*context*/) { return std::make_shared<const Model>(loadModel(path)); },
        [this, name](std::shared_ptr<const Model> model) { useModel(std::move(model), name); });
}

void PredictPage::useModel(std::shared_ptr<const Model> model, const QString& name)
{
    m_model = std::move(model);
    m_name->setText(name);
    m_facts->setText(describeModel(*m_model));
    m_pipeline->setText(stepsOf(*m_model));
    m_pipeline->setToolTip(plainToolTip(QString::fromStdString(m_model->pipeline)));
    m_order->clear();
    m_order->addItem(tr("In the file's order"));
    for (const QString& label : m_model->schema.classes)
        m_order->addItem(tr("Likeliest %1 first").arg(inQuotes(label)));
    m_form->setModel(m_model);
    m_stack->setCurrentIndex(1);
    // The predictions on show are another model's.
    present({}, std::nullopt);
    if (!m_tablePath.isEmpty())
        predict(m_tablePath, m_options);
}

void PredictPage::predict(const QString& path, const ReadOptions& options)
{
    using Outcome = std::pair<Ranking, std::optional<DataWarning>>;
    const auto work = [path, options, model = m_model, by = m_rows->ranking().by](const JobContext& context) {
        Outcome outcome;
        outcome.second = problemOf([&] {
            const ReadControl control{context.stop, context.progress};
            outcome.first =
                rankPredictions(std::make_shared<const Predictions>(predictTable(model, {path}, options, control)), by);
        });
        return outcome;
    };
    m_job.start(tr("Predicting %1").arg(QFileInfo(path).fileName()), work, [this, path, options](Outcome outcome) {
        m_tablePath = path;
        m_options = options;
        present(std::move(outcome.first), outcome.second);
    });
}

void PredictPage::rank(std::optional<Label> by)
{
    m_job.start(
        tr("Sorting"),
        [predictions = m_rows->ranking().predictions, by](const JobContext& /*context*/) {
            return rankPredictions(predictions, by);
        },
        [this](Ranking ranking) { present(std::move(ranking), std::nullopt); });
}

void PredictPage::present(Ranking ranking, const std::optional<DataWarning>& problem)
{
    m_rows->show(std::move(ranking));
    const Predictions* predictions = m_rows->ranking().predictions.get();
    const bool hasTable = predictions || problem;
    m_tableStack->setCurrentIndex(hasTable ? 1 : 0);
    m_order->setCurrentIndex(m_rows->ranking().by.value_or(-1) + 1);
    m_order->setEnabled(predictions != nullptr);
    m_save->setEnabled(predictions != nullptr);
    m_saveAction->setEnabled(predictions != nullptr);
    const PredictionReport report = predictions ? predictions->report : PredictionReport();
    m_score->inform(report.describeScore());
    m_warnings->present(problem, report.warnings);
    m_rowsCard->setNote(joinFacts({QFileInfo(m_tablePath).fileName(),
                                   predictions ? formatCount(report.rows, tr("%1 row"), tr("%1 rows")) : QString()}));
    m_dialect->present(m_options, predictions ? &predictions->sheet : nullptr);
    m_dialect->parentWidget()->setVisible(hasTable);
    if (problem)
        m_dialect->unfold();
}

void PredictPage::copyToForm(Index row)
{
    const Matrix& cells = m_rows->ranking().predictions->cells;
    QStringList texts;
    for (const Feature& feature : m_model->schema.features)
        texts << formText(cells(row, Index(texts.size())), feature);
    m_form->fill(texts);
    m_tabs->setCurrentWidget(m_form);
}

void PredictPage::save()
{
    if (!mayInterrupt(this, isSaving()))
        return;
    const QString suggestion = tr("%1 predictions.csv").arg(QFileInfo(m_tablePath).completeBaseName());
    const QString path = askSavePath(this, tr("Save the predictions"), suggestion, tr("CSV files (*.csv)"));
    if (path.isEmpty() || !m_rows->ranking().predictions)
        return;
    const auto work = [path, ranking = m_rows->ranking()](const JobContext& context) {
        std::optional<DataWarning> escaped;
        saveFile(path, [&](QIODevice& file) {
            escaped = writePredictions(*ranking.predictions, ranking.rows, file, context.stop);
        });
        return escaped.value_or(DataWarning()).message;
    };
    const QString name = QFileInfo(path).fileName();
    m_saving.start(tr("Saving %1").arg(name), work, [this, name](const QString& note) {
        m_message->inform(tr("Saved %1. %2").arg(inQuotes(name), note).trimmed());
    });
}

} // namespace cambium
