// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/search_page.h"

#include "core/base/files.h"
#include "core/base/sequence.h"
#include "core/data/checks.h"
#include "ui/data/warning_list.h"
#include "ui/runs/command.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/model_saving.h"
#include "ui/search/dashboard.h"
#include "ui/search/extend_dialog.h"
#include "ui/search/habits.h"
#include "ui/search/replay_bar.h"
#include "ui/search/settings_panel.h"
#include "ui/search/space_dialog.h"
#include "ui/search/transport_bar.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>
#include <QStackedLayout>

namespace cambium {
namespace {

std::shared_ptr<const Dataset> rowsOf(const Dataset& whole, Index first, Index end, const QString& path)
{
    std::vector<Index> rows = sequenceOf(end - first, first);
    return std::make_shared<Dataset>(Dataset{whole.name, whole.schema, takeRows(whole.cells, rows),
                                             whole.targets.take(rows), path, whole.options, whole.warnings});
}

/// What a user must know about a run that has not failed; usually nothing.
QStringList warningsAbout(const OpenRun& run)
{
    QStringList warnings;
    if (const QString problem = run.savingProblem(); !problem.isEmpty()) {
        warnings
            << (run.isGoing()
                    ? Tr::tr(
                          "This run is not being saved. %1 The search goes on, and its model can be saved elsewhere.")
                    : Tr::tr("This run was not saved. %1 Save model keeps its result elsewhere."))
                   .arg(problem);
    }
    if (!run.summary())
        return warnings;
    if (run.summary()->winner != 0) {
        if (!run.shortfall().isEmpty())
            warnings << run.shortfall();
        return warnings + leakWarnings(*run.plan().dataset);
    }
    warnings << Tr::tr("The model only answers the commonest class.");
    const History& history = run.history();
    const std::vector<Setback> setbacks = history.setbacks(history.latestGeneration());
    // The shortfall would list every reason, and they have a table of their own.
    if (!setbacks.empty() && history.best(history.latestGeneration()) == 0)
        warnings << Tr::tr("No pipeline could be scored. The commonest reason: %1 Switch on other operators, or allow "
                           "more time or memory.")
                        .arg(describe(setbacks.front().example));
    else
        warnings << run.shortfall();
    return warnings;
}

} // namespace

SearchPage::SearchPage(Workspace& workspace)
    : m_workspace(workspace), m_settings(new SettingsPanel), m_budget(makeParagraph({}, TextRole::Muted)),
      m_notice(new Banner), m_trouble(new Banner), m_saved(makeLabel({}, TextRole::Muted)),
      m_faces(new QStackedLayout(this))
{
    m_faces->addWidget(makePlaceholder(
        tr("No table yet"), tr("A search needs a table, and a column of it to predict."),
        makeButton(tr("Choose a table"), ButtonRole::Primary, [this] { m_workspace.showPage(PageId::Data); })));
    m_faces->addWidget(makeWorkArea());

    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
    addAction(tr("Restore the default settings"), this, [this] {
        m_settings->setSettings({.seconds = 60});
        rememberHabits(m_settings->settings());
    });
    m_refit = addAction(tr("Refit on all rows when saving the model"));
    m_refit->setCheckable(true);
    m_refit->setChecked(true);
    m_copyActions = {addAction(tr("Save run, with its table…"), this, [this] { saveCopy(true); }),
                     addAction(tr("Save without data…"), this, [this] { saveCopy(false); })};

    for (Job* job : {&m_opening, &m_saving})
        connect(job, &Job::failed, this, [this](const QString& message) {
            m_notice->fail(message);
            describeRun();
        });
    connect(&m_opening, &Job::ended, this, &SearchPage::describeRun);
    connect(&m_sizing, &Job::failed, m_budget, &QLabel::setText);
    connect(m_settings, &SettingsPanel::changed, this, &SearchPage::describeBudget);
    connect(&m_cursor, &RunCursor::changed, this, &SearchPage::describeRun);
    connect(&workspace, &Workspace::datasetChanged, this, &SearchPage::followTable);
    connect(&workspace, &Workspace::carryOnRequested, this, [this](const QString& path) { load(path, NewTotal()); });
    connect(&workspace, &Workspace::metricRequested, this, [this](const QString& name) {
        RunSettings settings = m_settings->settings();
        for (const MetricInfo& info : allMetrics()) {
            if (info.name == name.toStdString())
                settings.metric = info.metric;
        }
        m_settings->setSettings(settings);
    });
    m_settings->setSettings(withHabits(m_settings->settings()));
    followTable();
}

QWidget* SearchPage::makeSidebar()
{
    Card* card = makeSettingsCard(m_settings);
    m_budget->setContentsMargins(0, 4, 10, 0);
    card->body()->addWidget(m_budget);
    card->body()->addWidget(makeButton(tr("Copy as command"), ButtonRole::Link, [this] { copyCommand(); }), 0,
                            Qt::AlignLeft);
    return card;
}

QWidget* SearchPage::makeWorkArea()
{
    auto* transport = new TransportBar(
        m_cursor, {[this](bool stepwise) { start(stepwise); }, [this] { saveModel(); }, [this] { extend(); }});
    addActions(transport->menuActions());
    m_saveAction = transport->saveAction();
    m_notice->addWidget(makeButton(tr("Dismiss"), ButtonRole::Link, [this] { m_notice->clear(); }));
    m_carryOn = makeButton(tr("Carry on"), ButtonRole::Plain, [this] { load(m_cursor.run()->path(), NewTotal()); });
    m_trouble->addWidget(m_carryOn);
    auto* column = new QVBoxLayout;
    column->addWidget(transport);
    column->addWidget(makeJobBar(m_opening));
    column->addWidget(makeJobBar(m_saving));
    column->addWidget(m_notice);
    column->addWidget(m_trouble);
    column->addWidget(makeDashboard(m_cursor), 1);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(theme::gap);
    columns->addWidget(makeSidebar());
    columns->addLayout(column, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(makeReplayBar(m_cursor), 1);
    footer->addWidget(m_saved);

    auto* area = new QWidget;
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, 6);
    layout->setSpacing(6);
    layout->addLayout(columns, 1);
    layout->addLayout(footer);
    return area;
}

void SearchPage::followTable()
{
    m_opening.cancel();
    m_notice->clear();
    if (const auto own = std::exchange(m_ownSettings, {}))
        m_settings->setSettings(*own);
    m_settings->setHasTestTable(m_workspace.testDataset() != nullptr);
    if (!m_cursor.run() || !m_cursor.run()->isGoing())
        m_cursor.setRun(nullptr);
}

void SearchPage::describeBudget()
{
    m_budget->clear();
    m_sizing.cancel();
    if (!m_workspace.dataset())
        return;
    const auto work = [dataset = m_workspace.dataset(), asked = m_settings->settings()](const JobContext&) {
        const RunSettings settings = resolve(asked, *dataset);
        const auto total = impliedEvaluations(settings);
        QString text = tr("A population of %1.").arg(formatCount(*settings.population)) + '\n';
        if (total)
            text += (settings.seconds ? tr("Up to %1 evaluations.") : tr("%1 evaluations in all."))
                        .arg(formatCount(*total));
        else if (settings.seconds)
            text += tr("As many evaluations as fit in %1.").arg(formatSeconds(*settings.seconds));
        if (*settings.subsample < 1)
            text += ' ' + tr("The search sees %1 of the training rows.").arg(formatPercent(*settings.subsample));
        return text;
    };
    m_sizing.start({}, work, [this](const QString& text) { m_budget->setText(text); });
}

void SearchPage::describeRun()
{
    const OpenRun* run = m_cursor.run().get();
    m_faces->setCurrentIndex(run || m_workspace.dataset() || m_opening.isRunning() || !m_notice->text().isEmpty());
    const bool saved = run && run->isSaved();
    for (QAction* action : std::as_const(m_copyActions))
        action->setEnabled(saved);
    m_saved->setText(!saved ? QString() : run->hasData() ? tr("Saved, with its table") : tr("Saved without data"));
    m_saved->setToolTip(saved ? plainToolTip(run->path()) : QString());
    m_carryOn->setVisible(run && run->canCarryOn());
    if (run && !run->failure().isEmpty())
        m_trouble->fail(run->failure());
    else
        m_trouble->warn(run ? warningsAbout(*run).join(' ') : QString());
}

bool SearchPage::acceptsLeaks(const std::shared_ptr<const Dataset>& dataset, bool stepwise)
{
    const auto leak = std::ranges::find(dataset->warnings, DataWarning::Kind::Leak, &DataWarning::kind);
    if (leak == dataset->warnings.end() || m_leakAccepted.lock() == dataset)
        return true;
    QStringList actions;
    for (const Remedy& remedy : leak->remedies)
        actions << remedy.label;
    actions << tr("Search anyway");
    const int answer =
        ask(this, tr("The scores may be too good to be true."), leakWarnings(*dataset).join("\n\n"), actions);
    if (answer == actions.size() - 1) {
        m_leakAccepted = dataset;
    } else if (answer >= 0) {
        // The user asked for a search, so it starts as soon as the table has been read again with the remedy.
        const auto startIfMended = [this, stepwise, mended = withRemedy(dataset->options, leak->remedies[answer])] {
            if (m_workspace.dataset() && m_workspace.dataset()->options == mended)
                start(stepwise);
        };
        connect(&m_workspace, &Workspace::datasetChanged, this, startIfMended,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        Q_EMIT m_workspace.remedyRequested(leak->remedies[answer]);
    }
    return m_leakAccepted.lock() == dataset;
}

void SearchPage::start(bool stepwise)
{
    const std::shared_ptr<const Dataset> dataset = m_workspace.dataset();
    m_workspace.showPage(dataset ? PageId::Search : PageId::Data);
    if (!dataset || !acceptsLeaks(dataset, stepwise))
        return;
    if (!m_ownSettings)
        rememberHabits(m_settings->settings());
    const auto work = [dataset, test = m_workspace.testDataset(), settings = m_settings->settings()](
                          const JobContext&) { return planRun(dataset, settings, test.get()); };
    const auto launch = [this, stepwise](RunPlan plan) {
        const OpenRun::Start how{stepwise, newRunPath(plan.dataset->name)};
        window()->setWindowTitle(plan.dataset->name);
        showRun(std::make_shared<OpenRun>(std::move(plan), how));
    };
    m_workspace.afterSearchStops(this,
                                 [=, this] { m_opening.start(tr("Setting the test rows aside…"), work, launch); });
}

void SearchPage::showRun(const std::shared_ptr<OpenRun>& run)
{
    m_notice->clear();
    m_workspace.addRun(run);
    m_cursor.setRun(run);
}

void SearchPage::open(const QString& path)
{
    load(path, std::nullopt);
}

void SearchPage::load(const QString& path, const std::optional<NewTotal>& total)
{
    m_workspace.afterSearchStops(this, [this, path, total] {
        m_opening.start(
            tr("Opening the run…"), [path, total](const JobContext&) { return OpenRun::Loaded(path, total); },
            [this](OpenRun::Loaded loaded) { adopt(std::move(loaded)); });
        describeRun();
    });
}

void SearchPage::extend()
{
    const std::shared_ptr<OpenRun> run = m_cursor.run();
    m_workspace.showPage(PageId::Search);
    if (const std::optional<NewTotal> total = askNewTotal(this, *run))
        load(run->path(), total);
}

void SearchPage::adopt(OpenRun::Loaded loaded)
{
    // Its table and settings become the current ones, so that Start repeats it.
    const auto run = std::make_shared<OpenRun>(std::move(loaded));
    const RunPlan& plan = run->plan();
    if (!run->hasData() || plan.testPath.isEmpty()) {
        m_workspace.setDataset(run->hasData() ? plan.dataset : nullptr);
    } else {
        const Index allRows = plan.dataset->targets.rows();
        const Index ownRows = allRows - Index(plan.testRows.size());
        m_workspace.setDataset(rowsOf(*plan.dataset, 0, ownRows, plan.dataset->path),
                               rowsOf(*plan.dataset, ownRows, allRows, plan.testPath));
    }
    m_ownSettings = m_settings->settings();
    m_settings->setSettings(plan.settings);
    showRun(run);
    window()->setWindowTitle(QFileInfo(run->path()).fileName());
}

void SearchPage::saveModel()
{
    const std::shared_ptr<OpenRun> run = m_cursor.run();
    m_workspace.showPage(PageId::Search);
    saveRunModel(this, m_saving, run->plan(), *run->model(), m_refit->isChecked(),
                 [this](const QString& outcome) { m_notice->inform(outcome); });
}

void SearchPage::saveCopy(bool withData)
{
    const QString source = m_cursor.run()->path();
    m_workspace.showPage(PageId::Search);
    if (!mayInterrupt(this, isSaving()))
        return;
    const QString name = QFileInfo(source).completeBaseName() + (withData ? QString() : tr(" without data"));
    const QString path = askSavePath(this, tr("Save run"), name + ".cambium", tr("Cambium runs (*.cambium)"));
    if (path.isEmpty())
        return;
    const auto work = [=](const JobContext&) {
        const StoredRun stored = loadRun(source);
        saveRun(stored, path, withData);
        return withData && stored.hasData
                   ? tr("Saved %1. It contains the table, so share it only with those who may see that.")
                   : tr("Saved %1. It replays and names the columns and classes, but holds no rows and no model.");
    };
    m_saving.start(tr("Saving the run…"), work,
                   [this, path](const QString& outcome) { m_notice->inform(outcome.arg(QFileInfo(path).fileName())); });
}

void SearchPage::copyCommand()
{
    const std::shared_ptr<const Dataset> dataset = m_workspace.dataset();
    if (!dataset || dataset->path.isEmpty()) {
        m_notice->warn(tr("The command line reads a table from a file. Save the table as one, and open that."));
        return;
    }
    // A sample lives inside this program, where the command line cannot reach it.
    Dataset source{.path = dataset->path, .options = dataset->options};
    if (source.path.startsWith(':')) {
        source.path = askSavePath(this, tr("Save the sample for the command to read"), dataset->name, "*.csv");
        if (source.path.isEmpty() ||
            !showingErrors(this, [&] { saveFile(source.path, readFile(dataset->path, 1 << 24)); }))
            return;
    }
    const RunSettings settings = m_settings->settings();
    const QString spacePath = settings.space ? saveSpaceAs(this, *settings.space) : QString();
    if (settings.space && spacePath.isEmpty())
        return;
    const auto& test = m_workspace.testDataset();
    const QString command = searchCommand(source, settings, test ? test->path : QString(), spacePath);
    QApplication::clipboard()->setText(command);
    m_notice->inform(tr("Copied: %1").arg(command));
}

} // namespace cambium
