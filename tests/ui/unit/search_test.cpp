// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/registry.h"
#include "core/search/presets.h"
#include "tests/support/synthetic.h"
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/tree_view.h"
#include "ui/runs/command.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/run_charts.h"
#include "ui/search/range_editor.h"
#include "ui/search/search_page.h"
#include "ui/search/settings_panel.h"
#include "ui/shell/workspace.h"

#include <gmock/gmock.h>

#include <QAction>
#include <QLineEdit>
#include <QProcess>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

namespace cambium {
namespace {

class SearchPageTest : public testing::Test
{
protected:
    SearchPageTest()
    {
        for (QTableView* table : page.findChildren<QTableView*>())
            checkModel(*table->model());
        page.resize(1280, 650);
        page.show();
        workspace.setDataset(std::make_shared<Dataset>(makeMixedTable(150, 3, 1)));
        panel().setSettings({.preset = Preset::Light, .generations = 6, .population = 8});
    }

    SettingsPanel& panel() { return *page.findChild<SettingsPanel*>(); }
    RunCursor& cursor() { return page.runCursor(); }
    QTableView& table(const QString& name) { return dynamic_cast<QTableView&>(findField(page, name)); }

    void awaitNewRun(const std::function<void()>& action, OpenRun::State state = OpenRun::State::Ended)
    {
        const auto earlier = cursor().run();
        action();
        ASSERT_TRUE(
            waitUntil([&] { return cursor().run() && cursor().run() != earlier && cursor().run()->state() == state; }));
    }

    void runToTheEnd()
    {
        awaitNewRun([&] { click(page, "Start"); });
    }

    /// Views catch up when they are shown.
    void settle()
    {
        page.hide();
        page.show();
    }

    /// All that every tab shows at one generation.
    QString everythingAt(int generation)
    {
        page.findChild<QSlider*>()->setValue(generation);
        QString shown;
        for (int tab = 0; tab < page.findChild<QTabBar*>()->count(); ++tab) {
            page.findChild<QTabBar*>()->setCurrentIndex(tab);
            settle();
        }
        for (const QTableView* view : page.findChildren<QTableView*>())
            shown += cellsOf(*view->model());
        for (const ChartView* view : page.findChildren<ChartView*>())
            shown += toCsv(view->chart());
        for (const TreeView* view : page.findChildren<TreeView*>())
            shown += view->tree()->title + view->tree()->toolTip;
        return shown;
    }

    Workspace workspace;
    SearchPage page{workspace};
};

TEST_F(SearchPageTest, StepsOneGenerationAtATimeAndKeepsWhatItHas)
{
    awaitNewRun([&] { click(page, "Step"); }, OpenRun::State::Paused);
    EXPECT_EQ(cursor().history().generations().size(), 1);
    click(page, "Step");
    ASSERT_TRUE(waitUntil([&] { return cursor().run()->state() == OpenRun::State::Paused; }));
    EXPECT_EQ(cursor().history().generations().size(), 2);

    click(page, "Stop and keep");
    ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));
    settle();
    EXPECT_EQ(cursor().run()->summary()->generations, 1);
    EXPECT_TRUE(visibleText(page).contains("Test score"));
    EXPECT_TRUE(visibleText(page).contains("Too few generations"));
}

TEST_F(SearchPageTest, StartingAgainKeepsTheRunThatWasGoing)
{
    awaitNewRun([&] { click(page, "Step"); }, OpenRun::State::Paused);
    answerDialog("Stop and keep");
    runToTheEnd();
    ASSERT_EQ(workspace.runs().size(), 2U);
    EXPECT_EQ(workspace.runs()[0]->summary()->generations, 0);
    EXPECT_EQ(workspace.runs()[1]->summary()->generations, 6);
}

TEST_F(SearchPageTest, SelectsAPipelineInEveryView)
{
    choose(page, "Fitness", "Static");
    runToTheEnd();
    settle();
    EXPECT_TRUE(visibleText(page).contains("flat because static"));

    QTableView& population = table("Population");
    const auto idInRow = [&](int row) { return population.model()->index(row, 0).data().toInt(); };
    population.selectRow(3);
    settle();
    EXPECT_TRUE(visibleText(page).contains("Pipeline " + nameOf(idInRow(3))));
    auto& lifetimes = dynamic_cast<ChartView&>(findField(page, "Fitness over each pipeline's lifetime"));
    EXPECT_EQ(lifetimes.chart().labels.back().text, nameOf(idInRow(3)));

    Q_EMIT lifetimes.picked(idInRow(5));
    settle();
    EXPECT_EQ(population.currentIndex().row(), 5);
}

TEST_F(SearchPageTest, ShowsAReopenedRunExactlyAsItShowedTheLiveOne)
{
    const QTemporaryDir folder;
    for (const Method method : {Method::Tpot, Method::NiaAml2}) {
        workspace.setDataset(std::make_shared<Dataset>(makeMixedTable(150, 3, 1)));
        panel().setSettings({.method = method, .preset = Preset::Light, .generations = 3, .population = 6});
        awaitNewRun([&] { click(page, "Step"); }, OpenRun::State::Paused);
        const QString whilePaused = everythingAt(0);
        click(page, "Resume");
        ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));
        const QString atTheEnd = everythingAt(3);
        EXPECT_NE(atTheEnd, whilePaused);
        EXPECT_EQ(table("Combinations").model()->rowCount() > 0, method == Method::NiaAml2);

        const QString kept = cursor().run()->path();
        EXPECT_TRUE(keptRuns().contains(QFileInfo(kept)));
        const QString bare = folder.filePath(QString::number(int(method)) + ".cambium");
        answerFileDialog(bare);
        page.actions().constLast()->trigger();
        ASSERT_TRUE(waitUntil([&] { return visibleText(page).contains("holds no rows"); }));

        for (const QString& path : {kept, bare}) {
            awaitNewRun([&] { page.open(path); });
            EXPECT_EQ(cursor().run()->hasData(), path == kept);
            EXPECT_EQ(everythingAt(0), whilePaused);
            EXPECT_EQ(everythingAt(3), atTheEnd);
        }
    }
}

TEST_F(SearchPageTest, CarriesOnAnInterruptedRunToTheSameEnd)
{
    const QTemporaryDir folder;
    awaitNewRun([&] { click(page, "Step"); }, OpenRun::State::Paused);
    ASSERT_TRUE(QFile::copy(cursor().run()->path(), folder.filePath("interrupted.cambium")));
    click(page, "Resume");
    ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));
    const RunSummary unbroken = *cursor().run()->summary();

    awaitNewRun([&] { page.open(folder.filePath("interrupted.cambium")); });
    EXPECT_EQ(cursor().history().generations().size(), 1);
    awaitNewRun([&] { click(page, "Carry on"); });
    EXPECT_EQ(cursor().run()->summary()->pipeline, unbroken.pipeline);
    EXPECT_EQ(cursor().run()->summary()->history, unbroken.history);
    EXPECT_EQ(cursor().history().generations().size(), 7);
    EXPECT_FALSE(findButton(page, "Carry on"));

    // The cost cap that was sized for the run's table does not outlive it.
    EXPECT_TRUE(panel().settings().foldSeconds);
    workspace.setDataset(std::make_shared<Dataset>(makeBlobs(60, 2, 2, 1)));
    EXPECT_FALSE(panel().settings().foldSeconds);
}

TEST_F(SearchPageTest, ExtendsARunToWhatOneGoWouldHaveFound)
{
    runToTheEnd();
    const RunSummary inOneGo = *cursor().run()->summary();
    panel().setSettings({.preset = Preset::Light, .generations = 3, .population = 8});
    runToTheEnd();
    const QString path = cursor().run()->path();

    QTimer::singleShot(0, &page, [] {
        QWidget& dialog = *QApplication::activeModalWidget();
        auto& total = dynamic_cast<QDoubleSpinBox&>(findField(dialog, "New total"));
        EXPECT_EQ(total.minimum(), 4);
        total.setValue(6);
        click(dialog, "Extend");
    });
    awaitNewRun([&] { findButton(page, "Extend")->click(); });
    const RunSummary extended = loadRun(path).summary.value();
    EXPECT_EQ(extended, cursor().run()->summary());
    EXPECT_EQ(extended.generations, 6);
    EXPECT_EQ(extended.pipeline, inOneGo.pipeline);
    EXPECT_EQ(extended.history, inOneGo.history);
    EXPECT_EQ(extended.evaluations, inOneGo.evaluations);
    EXPECT_EQ(workspace.runs().size(), 2U);
}

TEST_F(SearchPageTest, ListsTheReasonsWhenEveryCandidateIsRefused)
{
    panel().setSettings({.preset = Preset::Light, .generations = 1, .population = 8, .foldSeconds = 1e-6});
    runToTheEnd();
    settle();
    EXPECT_TRUE(table("Failed and refused").isVisible());
    EXPECT_THAT(cellsOf(*table("Failed and refused").model()).toStdString(), testing::HasSubstr("\tRefused\t"));
    EXPECT_TRUE(visibleText(page).contains("No pipeline could be scored"));
}

TEST_F(SearchPageTest, NamesWhatIsWrongInPlaceOfStarting)
{
    panel().setSettings({.pipelineTemplate = "Nonsense"});
    click(page, "Start");
    ASSERT_TRUE(waitUntil([&] { return findButton(page, "Dismiss") != nullptr; }));
    EXPECT_TRUE(visibleText(page).contains("Nonsense"));
    EXPECT_FALSE(cursor().run());
}

TEST_F(SearchPageTest, CountsTheEvaluationsBeforeStart)
{
    panel().setSettings({.method = Method::NiaAml2, .evaluations = 300, .population = 15, .innerEvaluations = 300});
    EXPECT_TRUE(waitUntil([&] { return visibleText(page).contains("90,000 evaluations in all"); }));
}

TEST_F(SearchPageTest, DropsSettingsThatTheMethodDoesNotUse)
{
    panel().setSettings({.pipelineTemplate = "Selector-Classifier"});
    choose(page, "Search", "NiaAML swarm");
    EXPECT_EQ(panel().settings(), RunSettings{.method = Method::NiaAml});
}

TEST_F(SearchPageTest, LeavesAnUntouchedSpaceAsThePreset)
{
    answerDialog("Use these");
    click(page, "Operators");
    EXPECT_FALSE(panel().settings().space);
}

TEST_F(SearchPageTest, TakesARangeThatIsStillBeingTypedAndSwitchesOperatorsOff)
{
    choose(page, "Preset", "Best results");
    QTimer::singleShot(0, &page, [] {
        QWidget& dialog = *QApplication::activeModalWidget();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&dialog));
        auto& list = *dialog.findChild<QTreeWidget*>();
        list.findItems("MLP", Qt::MatchRecursive).at(0)->setCheckState(0, Qt::Unchecked);
        list.setCurrentItem(list.findItems("AdaBoost", Qt::MatchRecursive).at(0));
        auto& highest = dynamic_cast<QLineEdit&>(findField(dialog, "n_estimators to"));
        highest.setFocus();
        highest.selectAll();
        QTest::keyClicks(&highest, "17");
        click(dialog, "Use these");
    });
    click(page, "Operators");
    const SearchSpace space = panel().settings().space.value();
    EXPECT_FALSE(space.find(*findOperator("MLP")));
    EXPECT_EQ(space.find(*findOperator("AdaBoost"))->dimensions.at(0).highest, 17);
}

TEST(RangeEditor, NeverLeavesARangeEmpty)
{
    const Parameter criterion = Parameter::word("criterion", {"gini", "entropy"}, {});
    const Dimension widest{.grid = {"gini", "entropy"}};
    Dimension chosen = widest;
    const std::unique_ptr<QWidget> editor(makeRangeEditor(criterion, widest, chosen));
    click(*editor, "gini");
    click(*editor, "entropy");
    EXPECT_EQ(chosen.grid, std::vector<Value>{"entropy"});
    click(*editor, "gini");
    EXPECT_EQ(chosen, widest);
}

TEST(ShellCommand, PassesEveryWordOnUnchanged)
{
    const QStringList words = {"plain.csv", "two words", "it's", "$HOME `id` $(id)", "a;b|c&*", "", "~", "#", "x\n"};
    QProcess shell;
    shell.start("sh", {"-c", shellCommand(QStringList{"printf", "[%s]"} + words)});
    ASSERT_TRUE(shell.waitForFinished());
    EXPECT_EQ(QString(shell.readAllStandardOutput()), '[' + words.join("][") + ']');
}

} // namespace
} // namespace cambium
