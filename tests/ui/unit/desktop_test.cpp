// SPDX-License-Identifier: GPL-3.0-only
// What a desktop program is expected to do: themes, memory between starts, dropped files and help.
#include "core/base/files.h"
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/picture.h"
#include "ui/charts/tree_view.h"
#include "ui/help/help_window.h"
#include "ui/help/manual_view.h"
#include "ui/search/habits.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/recent_files.h"
#include "ui/widgets/split.h"

#include <gmock/gmock.h>

#include <QAction>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QTextBlock>

#include <cmath>

namespace cambium {
namespace {

class Desktop : public testing::Test
{
protected:
    void SetUp() override { QSettings().clear(); }
    void TearDown() override
    {
        QSettings().clear();
        theme::apply(theme::Scheme::Light);
    }
};

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(QColor one, QColor other)
{
    const auto luminance = [](QColor colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

TEST_F(Desktop, TextCanBeReadInBothThemes)
{
    ASSERT_NEAR(contrastOf(Qt::black, Qt::white), 21, 1e-6);
    for (const auto scheme : {theme::Scheme::Light, theme::Scheme::Dark}) {
        for (const QColor ink : {theme::text, theme::muted, theme::accent, theme::danger}) {
            for (const QColor paper :
                 {theme::surface, theme::window, theme::selection, theme::highlightTint, theme::dangerTint})
                EXPECT_GE(contrastOf(theme::shade(ink, scheme), theme::shade(paper, scheme)), 4.5)
                    << qPrintable(ink.name() + " on " + paper.name());
        }
    }
}

TEST_F(Desktop, AChartOnShowTurnsDarkButItsExportStaysLight)
{
    const Chart chart{.x = {.categories = {"a"}}, .series = {{.kind = Series::Kind::Bars, .points = {{0, 1}}}}};
    const auto exported = [&] {
        ChartScene scene(chart);
        return toPicture(scene, PictureFormat::Png);
    };
    ChartView view;
    view.setChart(chart);
    view.show();
    const auto barColour = [&] { return view.grab().toImage().pixelColor(view.rect().center()); };
    const QByteArray light = exported();
    EXPECT_EQ(barColour(), theme::accent);

    theme::apply(theme::Scheme::Dark);
    EXPECT_EQ(barColour(), QColor(0x56, 0xb4, 0xe9));
    EXPECT_TRUE(exported() == light);
}

TEST_F(Desktop, TheThemeMenuChangesTheWholeWindowAndBack)
{
    MainWindow window;
    window.show();
    const auto pictureAfter = [&](const QString& choice) {
        const auto actions = window.findChildren<QAction*>();
        (*std::ranges::find(actions, choice, &QAction::text))->trigger();
        QCoreApplication::processEvents();
        return window.grab().toImage();
    };
    const QImage light = pictureAfter("Light");
    EXPECT_EQ(pictureAfter("Dark").pixelColor(2, 300), QColor(0x14, 0x19, 0x1f));
    EXPECT_TRUE(pictureAfter("Light") == light);
}

TEST_F(Desktop, RemembersPlainSettingsAndForgetsFoldedOnes)
{
    rememberHabits({.method = Method::NiaAml2, .seconds = 30, .testFraction = 0, .seed = 7});
    EXPECT_TRUE(withHabits({.seconds = 60}) == (RunSettings{.method = Method::NiaAml2, .seconds = 30}));

    // Without the generations that went with it, "no time limit" would leave a search no end.
    rememberHabits({.generations = 5});
    QSettings().setValue("search/preset", "from a later version");
    EXPECT_TRUE(withHabits({.seconds = 60}) == RunSettings{.seconds = 60});
}

TEST_F(Desktop, RemembersADraggedGapUntilTheLayoutIsReset)
{
    const auto make = [] {
        auto window = std::make_unique<QWidget>();
        QWidget* split = makeSplit(Qt::Horizontal, {{new QWidget, 1}, {new QWidget, 1}}, "test");
        split->setParent(window.get());
        split->resize(410, 100);
        window->show();
        return window;
    };
    const auto first = make();
    first->findChild<QSplitter*>()->setSizes({100, 300});
    Q_EMIT first->findChild<QSplitter*>()->splitterMoved(100, 1);

    const auto second = make();
    EXPECT_EQ(second->findChild<QSplitter*>()->sizes(), QList<int>({100, 300}));
    resetSplits(*second);
    EXPECT_EQ(second->findChild<QSplitter*>()->sizes(), QList<int>({200, 200}));
    EXPECT_EQ(make()->findChild<QSplitter*>()->sizes(), QList<int>({200, 200}));
}

TEST_F(Desktop, OpensADroppedTableAndOffersItAtTheNextStart)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("R&D.csv");
    saveFile(path, readFile(":/samples/iris.csv", 1 << 20));
    {
        MainWindow window;
        window.show();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        ASSERT_TRUE(waitUntil([&] { return window.windowTitle() == "R&D.csv"; }));
        window.open(":/samples/wine.csv");
    }
    EXPECT_EQ(recentFiles(), QFileInfoList{QFileInfo(path)});

    MainWindow window;
    window.show();
    click(window, "RD.csv");
    EXPECT_TRUE(waitUntil([&] { return window.windowTitle() == "R&D.csv"; }));
    QFile::remove(path);
    EXPECT_TRUE(recentFiles().isEmpty());
}

TEST_F(Desktop, PicksATreesBoxesByKeyboard)
{
    TreeView view("Tree");
    view.setTree(TreeNode{.key = 5, .children = {{.key = 6, .children = {{.key = 7}}}, {.key = 8}}});
    std::vector<int> picked;
    QObject::connect(&view, &TreeView::picked, [&](int key) { picked.push_back(key); });
    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
        QTest::keyClick(&view, key);
    EXPECT_THAT(picked, testing::ElementsAre(6, 7, 8, 5, 8));
}

TEST_F(Desktop, EveryLinkInTheManualLeadsSomewhere)
{
    Workspace workspace;
    QList<QUrl> links;
    for (const PageEntry& entry : makePages(workspace)) {
        links << manualUrl(entry.help);
        delete entry.page;
    }
    for (const QFileInfo& page :
         QDir(":/manual").entryInfoList({"*.md"}) + QDir(":/manual/docs").entryInfoList({"*.md"})) {
        const QString text = readFile(page.filePath(), 1 << 20);
        for (const QRegularExpressionMatch& link : QRegularExpression(R"(\]\(([^) ]+)\))").globalMatch(text))
            links << QUrl("qrc" + page.filePath()).resolved(link.captured(1));
    }
    ASSERT_GT(links.size(), 50);
    for (const QUrl& link : std::as_const(links)) {
        ASSERT_TRUE(QFileInfo::exists(':' + link.path())) << qPrintable(link.toString());
        const QRegularExpression heading("^#+ " + link.fragment().replace('-', "\\W+") + '$',
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::CaseInsensitiveOption);
        EXPECT_TRUE(!link.hasFragment() || QString(readFile(':' + link.path(), 1 << 20)).contains(heading))
            << qPrintable(link.toString());
    }
}

TEST_F(Desktop, HelpOpensAtAHeadingAndSearchesAllPages)
{
    HelpWindow help(nullptr);
    help.showPage("docs/window.md#learn");
    auto& view = dynamic_cast<ManualView&>(findField(help, "Manual"));
    EXPECT_EQ(view.cursorForPosition({30, 20}).block().text().toStdString(), "Learn");

    const auto marked = dynamic_cast<QListWidget&>(findField(help, "Contents")).selectedItems();
    EXPECT_TRUE(marked.size() == 1 && marked.first()->text() == "The window");

    QWidget& search = findField(help, "Search the manual");
    QTest::keyClicks(&search, "bonferroni's: p");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(view.source(), manualUrl("docs/studies.md"));
    EXPECT_EQ(view.textCursor().selectedText().toStdString(), "Bonferroni's: p");
}

} // namespace
} // namespace cambium
