// SPDX-License-Identifier: GPL-3.0-only
#include "ui/study/plan_form.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/wording.h"
#include "ui/search/settings_panel.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace cambium {
namespace {

QListWidget* makeNameList()
{
    auto* list = new QListWidget;
    list->setMinimumHeight(70);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setObjectName("card");
    return list;
}

QHBoxLayout* rowOfWidgets(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

void addLinks(QBoxLayout& layout, std::initializer_list<QWidget*> links)
{
    QHBoxLayout* row = rowOfWidgets(links);
    row->addStretch();
    layout.addLayout(row);
}

/// A link that acts on the list's current row, and is enabled while there is one.
QPushButton* makeRowLink(const QString& text, QListWidget* list, const std::function<void(int)>& act)
{
    QPushButton* link = makeButton(text, ButtonRole::Link, [list, act] { act(list->currentRow()); });
    link->setEnabled(false);
    QObject::connect(list, &QListWidget::currentRowChanged, link, [link](int row) { link->setEnabled(row >= 0); });
    return link;
}

/// `name`, or that with the first number that no other item has.
template <class Named>
QString unusedName(const QString& name, const std::vector<Named>& items)
{
    QString unused = name;
    for (int number = 2; std::ranges::count(items, unused, &Named::name) > 0; ++number)
        unused = name + ' ' + QString::number(number);
    return unused;
}

std::optional<StudyArm> askForArm(QWidget* parent, const StudyArm& arm)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("An arm of the study"));
    dialog.resize(380, 620);
    auto* name = new QLineEdit(arm.name);
    auto* panel = new SettingsPanel;
    panel->setHasTestTable(true);
    panel->setSettings(arm.settings);
    QPushButton* keep = makeButton(Tr::tr("Keep"), ButtonRole::Primary, [&] { dialog.accept(); });
    keep->setDefault(true);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeField(Tr::tr("Name"), name));
    layout->addWidget(makeScrolling(panel), 1);
    layout->addWidget(makeParagraph(Tr::tr("The score and the threads apply to every arm. A limit set here adds to the "
                                           "study’s budget, and must be of another kind."),
                                    TextRole::Muted));
    layout->addLayout(rowOfWidgets({makeButton(Tr::tr("Cancel"), ButtonRole::Plain, [&] { dialog.reject(); }), keep}));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return StudyArm{name->text().trimmed(), panel->settings()};
}

QString planFilter()
{
    return Tr::tr("Study plans (*.json)");
}

} // namespace

PlanForm::PlanForm(Workspace& workspace)
    : m_tableList(makeNameList()), m_armList(makeNameList()), m_budgetOption(makeChoice()), m_budgets(new QLineEdit),
      m_rounds(new QSpinBox), m_seed(new QLineEdit)
{
    addChoice(*m_budgetOption, tr("Seconds"), "time");
    addChoice(*m_budgetOption, tr("Generations"), "generations");
    addChoice(*m_budgetOption, tr("Fits"), "fits", tr("One fit is one pipeline on one fold."));
    m_budgetOption->setMinimumContentsLength(8);
    m_budgets->setPlaceholderText(tr("Each arm’s"));
    m_rounds->setRange(1, 50'000);
    ignoreWheel(*m_rounds);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 10, 0);
    addTableRows(*layout, workspace);
    addArmRows(*layout);
    layout->addLayout(rowOfWidgets({makeField(tr("Budgets"), m_budgets,
                                              tr("For each search. With several, such as 10 30 60, it reports its "
                                                 "result at each. With none, each arm’s own limit ends it.")),
                                    makeField(tr("Counted in"), m_budgetOption)}));
    layout->addLayout(rowOfWidgets(
        {makeField(tr("Rounds"), m_rounds,
                   tr("Each round halves every table anew. Every arm searches each half, and is tested on the other.")),
         makeField(tr("Study’s seed"), m_seed, tr("It decides the halves, and every search’s own seed."))}));
    addFileRow(*layout);

    StudyPlan usual{.arms = {{tr("static")}, {tr("dynamic")}}, .budgetOption = "time", .budgets = {10}};
    usual.arms.front().settings.fitness = FitnessMode::Static;
    setPlan(usual);
}

void PlanForm::addTableRows(QBoxLayout& layout, Workspace& workspace)
{
    layout.addWidget(makeField(tr("Tables"), m_tableList), 1);
    QPushButton* addFiles = makeButton(tr("Add files…"), ButtonRole::Link, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Add tables to the study")))
            addTable(path, {});
    });
    QPushButton* remove = makeRowLink(tr("Remove"), m_tableList, [this](int row) {
        m_tables.erase(m_tables.begin() + row);
        showLists();
    });
    addLinks(layout, {addFiles, remove});

    QPushButton* addOpen = makeButton(tr("Add the open table"), ButtonRole::Link, [this, &workspace] {
        addTable(workspace.dataset()->path, workspace.dataset()->options);
    });
    addOpen->setToolTip(
        plainToolTip(tr("As the Data page reads it, with the column to predict that you chose there.")));
    const auto follow = [addOpen, &workspace] {
        addOpen->setEnabled(workspace.dataset() && !workspace.dataset()->path.isEmpty());
    };
    connect(&workspace, &Workspace::datasetChanged, this, follow);
    follow();
    addLinks(layout, {addOpen});
}

void PlanForm::addArmRows(QBoxLayout& layout)
{
    layout.addWidget(makeField(tr("Arms, the baseline first"), m_armList,
                               tr("An arm is one choice of settings. Each is compared with the first.")),
                     1);
    connect(m_armList, &QListWidget::activated, this, [this](const QModelIndex& index) { editArm(index.row()); });
    const auto remove = [this](int row) {
        m_arms.erase(m_arms.begin() + row);
        showLists();
    };
    addLinks(layout, {makeButton(tr("Add an arm…"), ButtonRole::Link, [this] { editArm(int(m_arms.size())); }),
                      makeRowLink(tr("Edit…"), m_armList, [this](int row) { editArm(row); }),
                      makeRowLink(tr("Remove"), m_armList, remove)});
}

void PlanForm::addFileRow(QBoxLayout& layout)
{
    const auto open = [this] {
        if (const QString path = askOpenPath(this, tr("Open a plan"), planFilter()); !path.isEmpty())
            showingErrors(this, [&] { setPlan(readStudyPlan(path)); });
    };
    const auto save = [this] {
        showingErrors(this, [this] {
            const QByteArray text = studyPlanToText(plan());
            if (const QString path = askSavePath(this, tr("Save the plan"), "plan.json", planFilter()); !path.isEmpty())
                saveFile(path, text);
        });
    };
    addLinks(layout, {makeButton(tr("Open a plan…"), ButtonRole::Link, open),
                      makeButton(tr("Save the plan…"), ButtonRole::Link, save)});
}

void PlanForm::addTable(const QString& path, const ReadOptions& reading)
{
    const QFileInfo file(path);
    m_tables.push_back({unusedName(file.completeBaseName(), m_tables), file.absoluteFilePath(), reading});
    showLists();
}

void PlanForm::editArm(int position)
{
    const bool isNew = position == std::ssize(m_arms);
    const StudyArm fresh{unusedName(tr("new arm"), m_arms), (m_arms.empty() ? StudyArm() : m_arms.back()).settings};
    const std::optional<StudyArm> edited = askForArm(this, isNew ? fresh : m_arms[position]);
    if (!edited)
        return;
    (isNew ? m_arms.emplace_back() : m_arms[position]) = *edited;
    for (StudyArm& arm : m_arms) {
        arm.settings.metric = edited->settings.metric;
        arm.settings.threads = edited->settings.threads;
    }
    showLists();
}

void PlanForm::showLists()
{
    const auto add = [](QListWidget* list, const QString& name, const QStringList& details) {
        (new QListWidgetItem(name, list))->setToolTip(plainToolTip(details.join(' ')));
    };
    for (QListWidget* list : {m_tableList, m_armList}) {
        list->setCurrentRow(-1);
        list->clear();
    }
    for (const StudyTable& table : m_tables)
        add(m_tableList, table.name, QStringList{table.path} + toArguments(table.reading));
    for (const StudyArm& arm : m_arms)
        add(m_armList, arm.name, toArguments(arm.settings));
}

StudyPlan PlanForm::plan() const
{
    bool isNumber = false;
    StudyPlan plan{m_tables, m_arms, m_seed->text().toULongLong(&isNumber), m_rounds->value(),
                   m_budgetOption->currentData().toString()};
    if (!isNumber)
        throw Error(tr("The seed must be a whole number, 0 or more."));
    // A comma with no space after it belongs to its number.
    for (const QString& word : m_budgets->text().replace(", ", " ").split(' ', Qt::SkipEmptyParts)) {
        plan.budgets.push_back(QLocale().toDouble(word, &isNumber));
        if (!isNumber)
            throw Error(tr("The budget %1 is not a number. Put spaces between budgets.").arg(inQuotes(word)));
    }
    checkStudyPlan(plan);
    return plan;
}

void PlanForm::setPlan(const StudyPlan& plan)
{
    m_tables = plan.tables;
    m_arms = plan.arms;
    showLists();
    QStringList budgets;
    for (int budget = 0; budget < std::ssize(plan.budgets); ++budget)
        budgets << plan.budgetText(budget).replace('.', QLocale().decimalPoint());
    m_budgets->setText(budgets.join(' '));
    m_budgetOption->setCurrentIndex(std::max(0, m_budgetOption->findData(plan.budgetOption)));
    m_rounds->setValue(plan.rounds);
    m_seed->setText(QString::number(plan.seed));
}

} // namespace cambium
