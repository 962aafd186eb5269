// SPDX-License-Identifier: GPL-3.0-only
#include "ui/compare/compare_page.h"

#include "core/optimise/optimiser.h"
#include "ui/compare/comparison_view.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/table_picker.h"
#include "ui/shell/workspace.h"
#include "ui/study/study_panel.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace cambium {
namespace {

QSpinBox* makeCounter(int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreWheel(*box);
    return box;
}

template <class Enum>
QComboBox* makeChoiceAmong(std::initializer_list<Enum> values)
{
    QComboBox* box = makeChoice();
    for (const Enum value : values)
        addChoice(*box, optionFor(value).title.translated(), int(value), optionFor(value).explanation.translated());
    return box;
}

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : m_workspace(workspace), m_view(new ComparisonView), m_table(new TablePicker),
      m_method(makeChoiceAmong({Method::Tpot, Method::NiaAml, Method::NiaAml2})),
      m_preset(makeChoiceAmong({Preset::Light, Preset::Paper})), m_metric(makeChoiceOf<Metric>()),
      m_budget(makeChoice()), m_population(makeCounter(smallestSwarm, 1000, 20)),
      m_seed(makeCounter(0, std::numeric_limits<int>::max(), 0)), m_progress(new QProgressBar),
      m_status(new ElidedLabel), m_tabs(new QTabWidget), m_study(new StudyPanel(workspace))
{
    auto* column = new QVBoxLayout;
    column->addWidget(makeControls());
    column->addWidget(m_view, 1);
    auto* oneTable = new QWidget;
    auto* layout = new QHBoxLayout(oneTable);
    layout->setContentsMargins(0, theme::gap, 0, 0);
    layout->setSpacing(theme::gap);
    layout->addWidget(makeSettings());
    layout->addLayout(column, 1);
    m_tabs->tabBar()->setAccessibleName(tr("Kinds of comparison"));
    m_tabs->addTab(oneTable, tr("One table"));
    m_tabs->addTab(m_study, tr("A study of many tables"));
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(theme::gap, 0, theme::gap, theme::gap);
    page->addWidget(m_tabs);

    connect(m_view, &ComparisonView::changed, this, &ComparePage::refresh);
    connect(&workspace, &Workspace::stopRequested, m_view, &ComparisonView::stop);
    connect(&workspace, &Workspace::datasetChanged, this,
            [this] { m_table->setOpenTable(m_workspace.dataset() ? m_workspace.dataset()->name : QString()); });
    refresh();
}

void ComparePage::open(const QString& path)
{
    m_tabs->setCurrentWidget(m_study);
    m_study->open(path);
}

QWidget* ComparePage::makeSettings()
{
    // Fits are whole numbers and seconds are reals, which tells them apart.
    for (const int fits : {2'000, 10'000, 30'000, 100'000, 1'000'000})
        addChoice(*m_budget, tr("%1 fits").arg(formatCount(fits)), fits);
    for (const double seconds : {10, 30, 60, 300, 1800})
        addChoice(*m_budget, formatSeconds(seconds), seconds);
    m_budget->setCurrentIndex(1);

    auto* settings = new QWidget;
    auto* layout = new QVBoxLayout(settings);
    layout->setContentsMargins(0, 0, 10, 0);
    layout->addWidget(m_table);
    layout->addWidget(makeField(tr("Search"), m_method));
    layout->addWidget(makeField(tr("Budget of each arm"), m_budget,
                                tr("One fit is one pipeline on one fold. Dynamic fitness spends half of its fits on "
                                   "survivors, so it runs fewer generations.")));
    layout->addSpacing(4);
    layout->addWidget(makeLabel(tr("Further arms"), TextRole::Muted));
    for (const Arm arm : {Arm::Repeated, Arm::Unshuffled, Arm::Random}) {
        auto* box = new QCheckBox(nameOf(arm));
        box->setToolTip(plainToolTip(optionFor(arm).explanation.translated()));
        m_furtherArms.emplace_back(arm, box);
        layout->addWidget(box);
    }
    const auto addSaved = [this] {
        const QString path =
            askOpenPath(this, tr("Add a saved run"), tr("Cambium runs (*.cambium)"), runsFolder().path());
        if (!path.isEmpty())
            m_view->addSavedRun(path);
    };
    layout->addWidget(makeButton(tr("Add a saved run…"), ButtonRole::Link, addSaved), 0, Qt::AlignLeft);
    m_drop = makeButton(tr("Remove the saved runs"), ButtonRole::Link, [this] { m_view->dropSavedRuns(); });
    layout->addWidget(m_drop, 0, Qt::AlignLeft);

    auto* more = new QWidget;
    auto* moreLayout = new QVBoxLayout(more);
    moreLayout->setContentsMargins(0, 0, 0, 8);
    moreLayout->addWidget(makeField(tr("Preset"), m_preset));
    moreLayout->addWidget(makeField(tr("Score"), m_metric));
    moreLayout->addWidget(makeField(tr("Population size"), m_population));
    moreLayout->addWidget(makeField(tr("Seed"), m_seed));
    layout->addWidget(makeSection(tr("Preset, score, seed"), more));
    layout->addWidget(
        makeParagraph(tr("Monitoring rows never steer a search, and are not the test rows. Where an arm’s "
                         "fitness climbs above its score on them, it is fitting the luck of its folds."),
                      TextRole::Muted));
    layout->addStretch();
    return makeSettingsCard(settings);
}

QWidget* ComparePage::makeControls()
{
    m_start = makeButton(tr("Compare"), ButtonRole::Primary,
                         [this] { m_workspace.afterSearchStops(this, [this] { m_view->start(comparison(), true); }); });
    m_repeat = makeButton(tr("Repeat with %1 seeds").arg(ComparisonView::repeatedSeeds), ButtonRole::Plain,
                          [this] { m_workspace.afterSearchStops(this, [this] { m_view->repeat(comparison()); }); });
    m_stop = makeButton(tr("Stop and keep"), ButtonRole::Plain, [this] { m_view->stop(); });
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 1000);

    auto* row = new QHBoxLayout;
    row->setSpacing(7);
    for (QAbstractButton* button : {m_start, m_repeat, m_stop})
        row->addWidget(button);
    row->addSpacing(8);
    row->addWidget(m_progress, 1);
    row->addSpacing(4);
    row->addWidget(m_status, 4);
    auto* card = new Card;
    card->body()->setContentsMargins(10, 8, 13, 8);
    card->body()->addLayout(row);
    return card;
}

Comparison ComparePage::comparison() const
{
    Comparison comparison{m_workspace.dataset(), m_workspace.testDataset(), {}, {Arm::Static, Arm::Dynamic}};
    if (const std::optional<Recipe> recipe = m_table->recipe()) {
        comparison.dataset = std::make_shared<Dataset>(generateTable(*recipe));
        comparison.test = nullptr;
    }
    comparison.settings = {.method = Method(m_method->currentData().toInt()),
                           .preset = Preset(m_preset->currentData().toInt()),
                           .metric = Metric(m_metric->currentIndex()),
                           .population = m_population->value(),
                           .monitoringFraction = usualMonitoringFraction,
                           .seed = Seed(m_seed->value())};
    if (const QVariant budget = m_budget->currentData(); budget.typeId() == QMetaType::Int)
        comparison.settings.fits = budget.toInt();
    else
        comparison.settings.seconds = budget.toDouble();
    for (const auto& [arm, box] : m_furtherArms) {
        if (box->isChecked())
            comparison.arms.push_back(arm);
    }
    return comparison;
}

void ComparePage::refresh()
{
    const bool going = m_view->isGoing();
    if (const bool busy = going || m_view->isRepeating(); std::exchange(m_busy, busy) != busy)
        busy ? m_workspace.searchBegan() : m_workspace.searchEnded();
    m_start->setEnabled(!m_busy);
    m_repeat->setEnabled(!m_busy);
    m_stop->setVisible(going);
    m_progress->setVisible(going);
    m_drop->setVisible(m_view->hasSavedRuns());

    const auto sides = m_view->sides();
    if (sides.empty()) {
        m_status->setText(tr("Static and dynamic fitness, on the same rows with the same seed and budget."));
        return;
    }
    double least = 1;
    for (const auto& side : sides)
        least = std::min(least, side.run->isGoing() ? side.run->progress() : 1);
    m_progress->setValue(int(1000 * least));
    const RunPlan& plan = sides.front().run->plan();
    m_status->setText(
        joinFacts({plan.dataset->name, infoOf(plan.settings.metric).title.translated(),
                   tr("%1 search, %2 monitoring and %3 test rows")
                       .arg(formatCount(std::ssize(plan.searchRows)), formatCount(std::ssize(plan.monitoringRows)),
                            formatCount(std::ssize(plan.testRows)))}));
}

} // namespace cambium
