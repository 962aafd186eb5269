// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/data_page.h"

#include "core/data/wording.h"
#include "ui/data/sheet_model.h"
#include "ui/data/table_panel.h"
#include "ui/data/warning_list.h"
#include "ui/data/welcome.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/split.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace cambium {
namespace {

QString listRepairs(const Sheet& sheet)
{
    QStringList lines;
    for (const Repair& repair : sheet.repairs)
        lines << repair.describe();
    if (sheet.repairCount > lines.size())
        lines << Tr::tr("Only the first %1 are listed.").arg(formatCount(lines.size()));
    return lines.join('\n');
}

QString countRoles(const Table& table)
{
    const auto features = std::ranges::count(table.columns, Role::Feature, &Column::role);
    const auto aside = std::ranges::count(table.columns, Role::Ignored, &Column::role);
    return joinFacts({formatCount(features, Tr::tr("%1 feature"), Tr::tr("%1 features")),
                      aside > 0 ? Tr::tr("%1 set aside").arg(formatCount(aside)) : QString(),
                      Tr::tr("click a type or a role to change it")});
}

} // namespace

DataPage::DataPage(Workspace& workspace)
    : m_workspace(workspace), m_stack(new QStackedWidget), m_message(new Banner),
      m_panel(new TablePanel([this](const ReadOptions& options) { changeOptions(options); },
                             [this](const QString& path) {
                                 request({m_open->request.source, m_open->request.options, path}, m_open->sheet);
                             })),
      m_warnings(new WarningList([this](const Remedy& remedy) { applyRemedy(remedy); })), m_columns(new ColumnsModel),
      m_rows(new SheetModel)
{
    makeActions();
    m_stack->addWidget(new Welcome(
        workspace, [this] { browse(); }, [this] { paste(); }));
    m_stack->addWidget(makeTableLayout());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    layout->setSpacing(theme::gap);
    layout->addWidget(m_message);
    layout->addWidget(m_stack, 1);
    layout->addWidget(makeJobBar(m_job));

    // After a cancelled change, the controls must show again what holds.
    connect(&m_job, &Job::ended, this, [this] { present(); });
    connect(&m_job, &Job::failed, m_message, &Banner::fail);
    connect(&workspace, &Workspace::datasetChanged, this, [this] { yieldToOtherTable(); });
    connect(&workspace, &Workspace::remedyRequested, this, [this](const Remedy& remedy) {
        if (m_open)
            applyRemedy(remedy);
        else
            m_workspace.showPage(PageId::Data);
    });
}

void DataPage::makeActions()
{
    addAction(tr("&Paste a table"), QKeySequence::Paste, this, [this] { paste(); });
    auto* sampleMenu = new QMenu(tr("Open a &sample"), this);
    for (const Sample& sample : samples())
        sampleMenu->addAction(sample.title, this, [this, sample] { m_workspace.open(sample.path); });
    addAction(sampleMenu->menuAction());
    m_undo = addAction(tr("&Undo"), QKeySequence::Undo, this, [this] { undo(); });
    m_undo->setEnabled(false);
}

QWidget* DataPage::makeRowsCard()
{
    m_repairs = new QPlainTextEdit;
    m_repairs->setReadOnly(true);
    m_repairs->setAccessibleName(tr("Repairs"));
    QTableView* preview = makeSheetView(m_rows);
    preview->setAccessibleName(tr("Rows"));
    auto* views = new QStackedWidget;
    views->addWidget(preview);
    views->addWidget(m_repairs);
    m_repairsButton = makeButton({}, ButtonRole::Link);
    m_repairsButton->setCheckable(true);
    connect(m_repairsButton, &QPushButton::toggled, this, [this, views](bool showsRepairs) {
        views->setCurrentIndex(showsRepairs ? 1 : 0);
        m_repairsButton->setText(showsRepairs ? tr("Show the rows") : tr("Show the repairs"));
    });
    m_repairsButton->setText(tr("Show the repairs"));
    m_rowsCard = new Card(tr("Rows"), views);
    m_rowsCard->addToHeader(m_repairsButton);
    return m_rowsCard;
}

QWidget* DataPage::makeTableLayout()
{
    auto* settings = new Card(tr("Table"), makeScrolling(m_panel));
    settings->setFixedWidth(256);
    settings->addToHeader(makeButton(tr("Open another…"), ButtonRole::Link, [this] { browse(); }));
    m_continue =
        makeButton(tr("Continue to the search"), ButtonRole::Primary, [this] { m_workspace.showPage(PageId::Search); });
    settings->body()->addWidget(m_continue);

    m_checksCard = new Card(tr("Checks"), m_warnings);
    m_undoButton = makeButton(tr("Undo"), ButtonRole::Link, [this] { undo(); });
    m_checksCard->addToHeader(m_undoButton);
    m_checksCard->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_columnsCard = new Card(
        tr("Columns"), makeColumnsView(m_columns, [this](const ReadOptions& options) { changeOptions(options); }));
    auto* right = new QVBoxLayout;
    right->addWidget(m_checksCard);
    right->addWidget(makeSplit(Qt::Vertical, {{m_columnsCard, 14}, {makeRowsCard(), 11}}, "data"), 1);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(settings);
    layout->addLayout(right, 1);
    return page;
}

void DataPage::open(const QString& path)
{
    request({.source = {QFileInfo(path).absoluteFilePath()}});
}

void DataPage::browse()
{
    if (const QString path = askOpenPath(this, tr("Open a table"), {}); !path.isEmpty())
        m_workspace.open(path);
}

void DataPage::paste()
{
    const QMimeData* clipboard = QApplication::clipboard()->mimeData();
    m_workspace.showPage(PageId::Data);
    if (clipboard && clipboard->urls().size() == 1 && clipboard->urls().front().isLocalFile())
        m_workspace.open(clipboard->urls().front().toLocalFile());
    else if (clipboard && !clipboard->text().trimmed().isEmpty())
        request({.source = {.bytes = clipboard->text().toUtf8()}});
    else
        m_message->fail(
            tr("The clipboard holds no text. Copy a table's cells, with their column names, and paste again."));
}

std::shared_ptr<const Sheet> DataPage::sheetFor(const TableRequest& request) const
{
    if (!m_open)
        return nullptr;
    const TableRequest& current = m_open->request;
    const bool isSameFile = request.source.path == current.source.path && request.source.bytes == current.source.bytes;
    return isSameFile && giveSameSheet(request.options, current.options) ? m_open->sheet : nullptr;
}

void DataPage::changeOptions(const ReadOptions& options)
{
    TableRequest next = m_open->request;
    if (giveSameSheet(options, next.options)) {
        next.options = options;
    } else {
        // The columns may be others now, so what was chosen about them no longer holds.
        next.options = {};
        for (const ReadOption& option : dialectOptions())
            next.options = withOption(next.options, option.name, option.get(options));
    }
    request(next, sheetFor(next));
}

void DataPage::applyRemedy(const Remedy& remedy)
{
    if (remedy.option != "--metric")
        return changeOptions(withRemedy(m_open->request.options, remedy));
    Q_EMIT m_workspace.metricRequested(remedy.values.front());
    m_tookMetric = true;
    presentChecks();
}

void DataPage::undo()
{
    if (!m_earlier.empty())
        request(m_earlier.back(), sheetFor(m_earlier.back()), Step::Back);
}

void DataPage::request(const TableRequest& request, const std::shared_ptr<const Sheet>& sheet, Step step)
{
    const auto take = [this, step](OpenTable open) {
        if (step == Step::Back)
            m_earlier.pop_back();
        else if (m_open)
            m_earlier.push_back(m_open->request);
        m_tookMetric = m_tookMetric && open.sheet == m_open->sheet;
        m_open = std::move(open);
        present();
        m_workspace.setDataset(m_open->dataset, m_open->test);
    };
    const bool isAccepted = m_workspace.afterSearchStops(this, [=, this] {
        m_message->clear();
        m_continue->setEnabled(false);
        m_job.start(
            tr("Reading %1").arg(request.source.name()),
            [=](const JobContext& context) { return openTable(request, sheet, context); }, take);
    });
    if (!isAccepted)
        present();
    else if (m_workspace.isSearching())
        m_message->inform(tr("Waiting for the search to fit its model. Give up, on the Search page, skips that."));
}

void DataPage::yieldToOtherTable()
{
    const std::shared_ptr<const Dataset>& dataset = m_workspace.dataset();
    if (m_open && m_open->dataset == dataset)
        return;
    if (m_open)
        m_earlier.push_back(m_open->request);
    m_open.reset();
    m_tookMetric = false;
    m_job.cancel();
    m_columns->show({});
    m_rows->show(nullptr, nullptr);
    m_stack->setCurrentIndex(0);
    m_undo->setEnabled(!m_earlier.empty());
    m_message->inform(dataset
                          ? tr("The open run has its own copy of %1. To change how it is read, open the table again.")
                                .arg(inQuotes(dataset->name))
                          : QString());
}

void DataPage::presentChecks()
{
    std::vector<DataWarning> warnings;
    if (m_open->dataset)
        warnings = m_open->dataset->warnings;
    for (DataWarning warning : m_open->test ? m_open->test->warnings : std::vector<DataWarning>()) {
        warning.message = tr("In the test table: %1").arg(warning.message);
        warnings.push_back(warning);
    }
    std::erase_if(warnings, [&](const DataWarning& warning) {
        return m_tookMetric && warning.kind == DataWarning::Kind::Imbalance;
    });
    m_warnings->present(m_open->problem, warnings);
    m_checksCard->setNote(m_open->problem ? tr("no search can start until this is settled")
                          : warnings.empty()
                              ? tr("nothing found: no leaks, repeated rows or tiny classes")
                              : formatCount(std::ssize(warnings), tr("%1 thing to know"), tr("%1 things to know")));
}

void DataPage::present()
{
    if (!m_open)
        return;
    const Sheet* sheet = m_open->sheet.get();
    m_stack->setCurrentIndex(1);
    m_panel->present(*m_open);
    m_columns->show(*m_open);
    m_rows->show(m_open->sheet, m_open->table);
    presentChecks();
    m_columnsCard->setNote(m_open->table ? countRoles(*m_open->table) : QString());
    const bool hasRepairs = sheet && sheet->repairCount > 0;
    m_rowsCard->setNote(
        !sheet
            ? QString()
            : joinFacts({formatCount(sheet->rows(), tr("%1 row"), tr("%1 rows")),
                         hasRepairs ? formatCount(sheet->repairCount, tr("%1 repair"), tr("%1 repairs")) : QString()}));
    m_repairs->setPlainText(hasRepairs ? listRepairs(*sheet) : QString());
    m_repairsButton->setChecked(hasRepairs && m_repairsButton->isChecked());
    m_repairsButton->setVisible(hasRepairs);
    m_continue->setEnabled(m_open->dataset != nullptr);
    m_undo->setEnabled(!m_earlier.empty());
    m_undoButton->setVisible(!m_earlier.empty());
}

} // namespace cambium
