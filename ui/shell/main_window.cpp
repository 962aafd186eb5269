// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/main_window.h"

#include "ui/help/help_window.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/open_run.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/recent_files.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace cambium {
namespace {

constexpr auto geometryKey = "geometry";

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

PageId pageFor(const QFileInfo& file)
{
    const QString suffix = file.suffix().toLower();
    if (file.isDir())
        return PageId::Compare;
    return suffix == "cambium" ? PageId::Search : suffix == "cambium-model" ? PageId::Predict : PageId::Data;
}

} // namespace

MainWindow::MainWindow()
    : m_pages(makePages(m_workspace)), m_tabs(new QTabBar), m_stack(new QStackedWidget),
      m_summary(new ElidedLabel(TextRole::Muted, Qt::AlignRight))
{
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    if (const QString path = takeCrashedRun(); !path.isEmpty())
        layout->addWidget(makeRecoveryOffer(path));
    layout->addWidget(m_stack, 1);
    for (const PageEntry& entry : m_pages) {
        m_tabs->addTab(QString(entry.title).remove('&'));
        m_stack->addWidget(entry.page);
    }
    addMenus(*this, m_workspace, m_appearance, m_pages, [this] { return m_pages[m_tabs->currentIndex()].help; });
    followPage(0);

    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::followPage);
    connect(&m_workspace, &Workspace::helpRequested, this, &MainWindow::showHelp);
    connect(&m_workspace, &Workspace::pageRequested, this, &MainWindow::showPage);
    connect(&m_workspace, &Workspace::openRequested, this, &MainWindow::open);
    connect(&m_workspace, &Workspace::datasetChanged, this, &MainWindow::describeTable);

    m_appearance.apply();
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow()
{
    // The pages refer to the workspace, so they must go first.
    m_workspace.disconnect();
    delete takeCentralWidget();
}

QWidget* MainWindow::makeHeader()
{
    auto* header = new QFrame;
    header->setObjectName("header");
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(6, 0, 14, 0);
    layout->addWidget(m_tabs);
    layout->addWidget(m_summary, 1);
    return header;
}

QWidget* MainWindow::makeRecoveryOffer(const QString& path)
{
    auto* offer = new QWidget;
    auto* banner = new Banner;
    auto* layout = new QVBoxLayout(offer);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, 0);
    layout->addWidget(banner);
    banner->warn(tr("Cambium ended in the middle of the search “%1”. It can go on from where it was last saved.")
                     .arg(QFileInfo(path).completeBaseName()));
    banner->addWidget(makeButton(tr("Carry on"), ButtonRole::Plain, [this, offer, path] {
        offer->hide();
        showPage(PageId::Search);
        Q_EMIT m_workspace.carryOnRequested(path);
    }));
    QPushButton* dismiss = makeButton(tr("Not now"), ButtonRole::Link, [offer] { offer->hide(); });
    dismiss->setToolTip(tr("It stays under File > Recent runs."));
    banner->addWidget(dismiss);
    return offer;
}

void MainWindow::followPage(int position)
{
    m_stack->setCurrentIndex(position);
    // Two actions with one key would cancel each other out.
    QAction* own = currentPage()->saveAction();
    for (const PageEntry& entry : m_pages) {
        if (QAction* save = entry.page->saveAction())
            save->setShortcut((own ? save == own : entry.id == PageId::Search) ? QKeySequence::Save : QKeySequence());
    }
}

void MainWindow::showHelp(const QString& page)
{
    if (!m_help)
        m_help = new HelpWindow(this);
    m_help->showPage(page);
}

Page* MainWindow::currentPage() const
{
    return static_cast<Page*>(m_stack->currentWidget());
}

Page* MainWindow::showPage(PageId id)
{
    const auto entry = std::ranges::find(m_pages, id, &PageEntry::id);
    if (entry == m_pages.end())
        return nullptr;
    m_tabs->setCurrentIndex(int(entry - m_pages.begin()));
    return entry->page;
}

void MainWindow::open(const QString& path)
{
    const QFileInfo file(path);
    const PageId id = pageFor(file);
    if (file.dir() != runsFolder())
        noteRecentFile(path);
    if (Page* page = showPage(id)) {
        if (id == PageId::Predict)
            setWindowTitle(file.fileName());
        page->open(path);
    }
}

void MainWindow::describeTable()
{
    const auto& dataset = m_workspace.dataset();
    setWindowTitle(dataset ? dataset->name : QString());
    if (!dataset) {
        m_summary->clear();
        return;
    }
    m_summary->setText(joinFacts({dataset->name, formatCount(dataset->targets.rows(), tr("%1 row"), tr("%1 rows")),
                                  tr("predicting %1").arg(dataset->schema.target)}));
}

bool MainWindow::mayLeaveSearch()
{
    QString detail = tr("Stop and keep fits and tests the best that it has found so far, and then closes.");
    QStringList actions{tr("Stop and keep")};
    if (std::ranges::all_of(m_workspace.runs(), [](const auto& run) { return !run->isGoing() || run->isSaved(); })) {
        detail += ' ' + tr("If you close at once, the search can carry on later from File > Recent runs.");
        actions << tr("Close at once");
    }
    const int answer = ask(this, tr("A search is running"), detail, actions);
    // Queued, because a window that is being closed ignores close().
    if (answer == 0)
        m_workspace.stopSearchesAndThen([this] { QMetaObject::invokeMethod(this, "close", Qt::QueuedConnection); });
    return answer == 1;
}

bool MainWindow::mayClose()
{
    if (!mayInterrupt(this, std::ranges::any_of(m_pages, &Page::isSaving, &PageEntry::page)))
        return false;
    if (std::ranges::none_of(m_workspace.runs(), &OpenRun::isAtRisk) ||
        confirmLoss(
            this, tr("A run could not be saved"),
            tr("Its result ends with this window, unless you have saved its model from the Search or Results page."),
            tr("Show the results"), tr("Close anyway")))
        return true;
    showPage(PageId::Results);
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted((!m_workspace.isSearching() || mayLeaveSearch()) && mayClose());
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not hold up the program that the file was dragged from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { open(path); }, Qt::QueuedConnection);
}

} // namespace cambium
