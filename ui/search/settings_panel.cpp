// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/settings_panel.h"

#include "core/base/parallel.h"
#include "core/run/goals.h"
#include "core/search/presets.h"
#include "ui/search/space_dialog.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cambium {
namespace {

template <class Number>
std::optional<double> numberIn(const Number& setting)
{
    return double(setting);
}

template <class Number>
std::optional<double> numberIn(const std::optional<Number>& setting)
{
    return setting ? std::optional(double(*setting)) : std::nullopt;
}

template <class Number>
void assignNumber(Number& setting, std::optional<double> number)
{
    setting = Number(number.value_or(0));
}

template <class Number>
void assignNumber(std::optional<Number>& setting, std::optional<double> number)
{
    setting = number ? std::optional(Number(*number)) : std::nullopt;
}

} // namespace

SettingsPanel::SettingsPanel()
    : m_column(new QVBoxLayout(this)), m_target(m_column), m_help(makeParagraph({}, TextRole::Muted))
{
    m_settings.seconds = 60;
    m_column->setContentsMargins(0, 0, 10, 0);
    m_column->setSpacing(7);
    addOption(&RunSettings::method, tr("Search"));
    addOption(&RunSettings::optimiser, tr("Optimiser"), [this] { return usesSwarm(m_settings.method); });
    addOption(&RunSettings::innerOptimiser, tr("Inner optimiser"),
              [this] { return m_settings.method == Method::NiaAml2; });
    addOption(&RunSettings::fitness, tr("Fitness"));
    addOption(&RunSettings::preset, tr("Preset"));
    addGoal();
    addTimeLimit();
    m_column->addWidget(m_help);
    addOperators();
    addScoring();
    addLimits();
    addVariation();
    addValidation();
    addMachine();
    m_column->addStretch();
    setSettings(m_settings);
}

RunSettings SettingsPanel::settings() const
{
    RunSettings settings = m_settings;
    for (const Row& row : m_rows) {
        if (row.applies && !row.applies())
            row.reset(settings);
    }
    return settings;
}

void SettingsPanel::setSettings(const RunSettings& settings)
{
    edit([&] { m_settings = settings; });
    explain(optionFor(m_settings.fitness).explanation.translated());
}

void SettingsPanel::setHasTestTable(bool has)
{
    edit([&] { m_hasTestTable = has; });
}

void SettingsPanel::edit(const std::function<void()>& change)
{
    if (m_showing)
        return;
    change();
    m_showing = true;
    for (const Row& row : m_rows) {
        row.widget->setVisible(!row.applies || row.applies());
        row.show();
    }
    m_showing = false;
    Q_EMIT changed();
}

void SettingsPanel::explain(const QString& text)
{
    m_help->setText(text);
}

void SettingsPanel::addRow(QWidget* row, const Condition& applies, const std::function<void()>& show,
                           const std::function<void(RunSettings&)>& reset)
{
    m_target->addWidget(row);
    m_rows.push_back({row, applies, show, reset});
}

void SettingsPanel::beginSection(const QString& title)
{
    auto* content = new QWidget;
    m_target = new QVBoxLayout(content);
    m_target->setContentsMargins(0, 0, 0, 8);
    m_column->addWidget(makeSection(title, content));
}

template <class Enum>
void SettingsPanel::addOption(Enum RunSettings::*member, const QString& caption, const Condition& applies)
{
    QComboBox* box = makeChoiceOf<Enum>();
    const auto explainItem = [this](int index) {
        if constexpr (std::is_same_v<Enum, Metric>)
            explain(infoOf(Metric(index)).explanation.translated());
        else
            explain(optionFor(Enum(index)).explanation.translated());
    };
    connect(box, &QComboBox::currentIndexChanged, this, [this, member, explainItem](int index) {
        edit([&] {
            m_settings.*member = Enum(index);
            // A narrowed space is a change to one method's preset.
            if (std::is_same_v<Enum, Method> || std::is_same_v<Enum, Preset>)
                m_settings.space.reset();
            explainItem(index);
        });
    });
    const auto show = [this, box, member] {
        box->setCurrentIndex(int(m_settings.*member));
        box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
    };
    addRow(makeField(caption, box), applies, show,
           [member](RunSettings& settings) { settings.*member = RunSettings().*member; });
}

template <class Number>
void SettingsPanel::addNumber(Number RunSettings::*member, const NumberField& field)
{
    const double scale = field.suffix == "%" ? 100 : field.suffix == " ms" ? 1000 : 1;
    const double unset = field.unset.isEmpty() ? -1 : field.lowest - 1;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(0);
    box->setRange(std::max(unset, field.unset.isEmpty() ? field.lowest : 0), field.highest);
    box->setSpecialValueText(field.unset);
    box->setSuffix(field.suffix);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreWheel(*box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, member, scale, unset](double value) {
        edit([&] { assignNumber(m_settings.*member, value == unset ? std::nullopt : std::optional(value / scale)); });
    });
    const auto show = [this, box, member, scale, unset] {
        const auto number = numberIn(m_settings.*member);
        // Setting the value that it already has would move the caret of someone who is typing.
        if (const double value = number ? std::round(*number * scale) : unset; value != box->value())
            box->setValue(value);
    };
    addRow(makeField(field.caption, box, field.help), field.applies, show,
           [member](RunSettings& settings) { settings.*member = RunSettings().*member; });
}

void SettingsPanel::addGoal()
{
    QComboBox* box = makeChoice();
    for (const Goal& goal : allGoals())
        addChoice(*box, goal.title.translated(), {}, goal.explanation.translated());
    connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
        edit([&] {
            const Goal& goal = allGoals()[index];
            m_settings.metric = goal.metric;
            explain(
                tr("%1 The score is: %2.").arg(goal.explanation.translated(), infoOf(goal.metric).title.translated()));
        });
    });
    addRow(makeField(tr("Goal"), box), {}, [this, box] { box->setCurrentIndex(goalServedBy(m_settings.metric)); });
}

void SettingsPanel::addScoring()
{
    beginSection(tr("Score and result"));
    addOption(&RunSettings::metric, tr("Score"));
    addOption(&RunSettings::ensemble, tr("Result"));
}

void SettingsPanel::addTimeLimit()
{
    QComboBox* box = makeChoice();
    for (const double seconds : {10, 30, 60, 120, 300, 600, 1800, 3600, 3 * 3600, 8 * 3600})
        addChoice(*box, formatSeconds(seconds), seconds);
    addChoice(*box, tr("None"), 0.0);
    const QString help = tr("The run ends at this time or at the first of the other limits. Pauses do not count.");
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, help] {
        edit([&] {
            const double seconds = box->currentData().toDouble();
            m_settings.seconds = seconds > 0 ? std::optional(seconds) : std::nullopt;
            if (!m_settings.seconds && !m_settings.generations && !m_settings.evaluations)
                m_settings.generations = 20;
            explain(help);
        });
    });
    addRow(makeField(tr("Time limit"), box, help), {}, [this, box] {
        const double seconds = m_settings.seconds.value_or(0);
        if (box->findData(seconds) < 0)
            addChoice(*box, formatSeconds(seconds), seconds);
        box->setCurrentIndex(box->findData(seconds));
    });
}

void SettingsPanel::addOperators()
{
    const auto preset = [this] { return presetSpace(m_settings.method, m_settings.preset); };
    QPushButton* button = makeButton({}, ButtonRole::Plain, [this, preset] {
        if (const auto space = editSpace(this, preset(), chosenSpace(m_settings)))
            edit([&] { m_settings.space = *space == preset() ? std::nullopt : space; });
    });
    button->setProperty("role", "section");
    button->setIcon(QIcon(":/icons/right.svg"));
    button->setIconSize({12, 12});
    addRow(button, {}, [this, button] {
        const QString text = m_settings.space ? tr("Operators (%1 of %2, edited)…") : tr("Operators (%1 of %2)…");
        button->setText(text.arg(chosenSpace(m_settings).operators.size())
                            .arg(presetSpace(m_settings.method, Preset::Best).operators.size()));
    });
}

void SettingsPanel::addLimits()
{
    beginSection(tr("Other limits"));
    addNumber(&RunSettings::generations,
              {tr("Generations"), tr("Rounds of the search after the first, random one."), 1, 1e6, tr("No limit")});
    addNumber(&RunSettings::evaluations,
              {tr("Evaluations"),
               tr("Pipelines proposed in all. For NiaAMLv2, the combinations that the outer swarm tries."), 1, 1e9,
               tr("No limit")});
    addNumber(&RunSettings::innerEvaluations,
              {tr("Inner evaluations"),
               tr("Settings tried each time that the outer swarm visits a combination."),
               1,
               1e6,
               tr("Automatic"),
               {},
               [this] { return m_settings.method == Method::NiaAml2; }});
    addNumber(&RunSettings::fits,
              {tr("Fits"), tr("One fit is one pipeline on one fold. Survivors count each time that they are scored."),
               1, 1e9, tr("No limit")});
    addNumber(&RunSettings::foldSeconds,
              {tr("Slowest fit allowed"), tr("A pipeline is refused if one fold is estimated to take longer."), 1, 1e9,
               tr("Automatic"), " ms"});
    addNumber(&RunSettings::earlyStop,
              {tr("Stop early after"), tr("Ends the run when this many generations have brought no progress."), 1, 1e4,
               tr("Never"), tr(" idle generations")});
}

void SettingsPanel::addVariation()
{
    const auto evolves = [this] { return m_settings.method == Method::Tpot; };
    beginSection(tr("Population and variation"));
    addNumber(&RunSettings::population, {tr("Population size"),
                                         tr("Pipelines kept from one generation to the next. More explore widely; "
                                            "fewer leave time for more generations."),
                                         1, 1000, tr("Automatic")});
    addNumber(&RunSettings::crossoverRate,
              {tr("Crossover"),
               tr("The share of children that mix two parents. The others are mutations of one."),
               0,
               100,
               {},
               "%",
               evolves});

    auto* chain = new QLineEdit;
    chain->setPlaceholderText(tr("Any shape"));
    connect(chain, &QLineEdit::textChanged, this,
            [this](const QString& text) { edit([&] { m_settings.pipelineTemplate = text.trimmed().toStdString(); }); });
    const auto show = [this, chain] {
        if (const QString text = QString::fromStdString(m_settings.pipelineTemplate); text != chain->text().trimmed())
            chain->setText(text);
    };
    addRow(makeField(tr("Template"), chain,
                     tr("Gives every pipeline one chain of steps, each a kind or an operator's name, such as %1.")
                         .arg("Selector-Transformer-Classifier")),
           evolves, show, [](RunSettings& settings) { settings.pipelineTemplate.clear(); });
}

void SettingsPanel::addValidation()
{
    beginSection(tr("Validation"));
    addNumber(&RunSettings::folds,
              {tr("Folds"),
               tr("A score is the mean over this many parts of the rows, each predicted by a model of the others."), 2,
               100});
    addNumber(
        &RunSettings::repeats,
        {tr("Repeats"), tr("The number of different splits that each pipeline is scored on."), 1, 100, {}, {}, [this] {
             return m_settings.fitness == FitnessMode::Repeated;
         }});
    addNumber(&RunSettings::testFraction, {tr("Rows kept for the test"),
                                           tr("They are set aside before the search, and only score its winner."),
                                           0,
                                           90,
                                           {},
                                           "%",
                                           [this] { return !m_hasTestTable; }});
    addNumber(
        &RunSettings::monitoringFraction,
        {tr("Rows that only monitor"),
         tr("Each generation’s best pipeline is scored on them, which shows overfitting. Nothing learns from them."),
         0,
         90,
         {},
         "%"});
    addNumber(&RunSettings::subsample,
              {tr("Rows that the search sees"),
               tr("A sample makes a large table's search faster. The winner is still fitted on all the training rows."),
               1, 100, tr("Automatic"), "%"});

    auto* shuffle = new QCheckBox(tr("Shuffle the rows"));
    shuffle->setToolTip(plainToolTip(tr("Without it the first split's folds follow the file's order, as TPOT's do. "
                                        "That misleads if the file is sorted.")));
    connect(shuffle, &QCheckBox::toggled, this, [this](bool on) { edit([&] { m_settings.shuffle = on; }); });
    addRow(shuffle, {}, [this, shuffle] { shuffle->setChecked(m_settings.shuffle); });
}

void SettingsPanel::addMachine()
{
    beginSection(tr("Threads, memory, seed"));
    addNumber(&RunSettings::threads,
              {tr("Threads"), tr("Fewer leave room for other programs. The result does not depend on it."), 1, 1024,
               tr("All (%1)").arg(availableThreads())});
    addNumber(&RunSettings::memoryMegabytes,
              {tr("Memory"),
               tr("For the table, remembered steps and running fits. A pipeline that would not fit is refused."), 1,
               1e7, tr("Automatic"), tr(" MB")});
    addNumber(&RunSettings::seed,
              {tr("Seed"), tr("The same seed, settings and number of generations give the same result."), 0, 1e15});
}

} // namespace cambium
