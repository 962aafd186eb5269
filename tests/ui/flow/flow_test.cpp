// SPDX-License-Identifier: GPL-3.0-only
// The main job in the whole window, as a new user does it.
#include "core/base/files.h"
#include "core/data/reading.h"
#include "tests/ui/support/driving.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/open_run.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QThreadPool>

namespace cambium {

class FlowTest : public QObject
{
    Q_OBJECT

    static void openWines(MainWindow& window)
    {
        window.show();
        click(window, "Wines");
        click(window, "Continue to the search");
        choose(window, "Preset", "Quick steps only");
        choose(window, "Time limit", "None");
        click(window, "Other limits");
        dynamic_cast<QDoubleSpinBox&>(findField(window, "Generations")).setValue(2);
    }

    static void searchWines(MainWindow& window)
    {
        openWines(window);
        click(window, "Start");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Test score"); }));
    }

private Q_SLOTS:
    void goesFromASampleToAModelThatPredicts()
    {
        MainWindow window;
        searchWines(window);
        const RunSummary summary = *window.workspace().runs().at(0)->summary();
        QCOMPARE(summary.generations, 2);
        QVERIFY(*summary.testScore > *summary.baselineScore + 0.5);

        const QTemporaryDir folder;
        answerFileDialog(folder.filePath("wines"));
        click(window, "Save model");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("fitted again on all 178 rows"); }));

        const Model model = loadModel(folder.filePath("wines.cambium-model"));
        QCOMPARE(model.pipeline, summary.deliveredPipeline());
        const Dataset wines = readDataset(":/samples/wine.csv");
        QVERIFY(score(Metric::Accuracy, wines.targets.labels, model.probabilities(wines.cells), 0) > 0.9);
    }

    void startsWithoutTheLeakOnceTheUserHasSetItAside()
    {
        QByteArray csv = "x,refund,churn\n";
        for (int row = 0; row < 60; ++row)
            csv += QString("%1,%2,%3\n").arg(row * 7 % 61 + 0.5).arg(row % 2 * 10).arg(row % 2).toUtf8();
        const QTemporaryDir folder;
        saveFile(folder.filePath("leak.csv"), csv);
        MainWindow window;
        window.show();
        window.open(folder.filePath("leak.csv"));
        click(window, "Continue to the search");
        answerDialog("Set it aside");
        click(window, "Step");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Paused"); }));
        QCOMPARE(window.workspace().runs().at(0)->plan().dataset->cells.columns(), 1);
    }

    void savesWhatIsOnShowWithOneKey()
    {
        MainWindow window;
        searchWines(window);
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const QTemporaryDir folder;
        window.workspace().showPage(PageId::Results);
        QVERIFY(waitUntil([&] { return window.currentPage()->saveAction()->isEnabled(); }));
        auto& leaderboard = dynamic_cast<QTableView&>(findField(window, "Leaderboard"));
        leaderboard.selectRow(1);
        QVERIFY(waitUntil([&] { return window.currentPage()->saveAction()->isEnabled(); }));
        answerFileDialog(folder.filePath("second"));
        QTest::keySequence(&window, QKeySequence::Save);
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Saved second"); }));
        QVERIFY(loadModel(folder.filePath("second.cambium-model")).pipeline !=
                window.workspace().runs().at(0)->summary()->deliveredPipeline());
    }

    void keepsARunThatIsGoingWhenTheWindowCloses()
    {
        MainWindow window;
        openWines(window);
        click(window, "Step");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Paused"); }));

        answerDialog("Cancel");
        QVERIFY(!window.close());
        QVERIFY(window.workspace().isSearching());

        answerDialog("Stop and keep");
        window.close();
        QVERIFY(waitUntil([&] { return !window.isVisible(); }));
        QVERIFY(loadRun(window.workspace().runs().at(0)->path()).model.has_value());
    }

    void keepsARunButShowsNothingOfItOnceAnotherTableIsOpened()
    {
        MainWindow window;
        openWines(window);
        dynamic_cast<QDoubleSpinBox&>(findField(window, "Generations")).setValue(1e6);
        click(window, "Start");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Best fitness"); }));
        const QString kept = window.workspace().runs().at(0)->path();

        answerDialog("Stop and keep");
        window.open(":/samples/iris.csv");
        QVERIFY(waitUntil([&] { return window.workspace().dataset()->name == "iris.csv"; }));
        click(window, "Continue to the search");
        QVERIFY(window.workspace().runs().empty());
        QVERIFY(!visibleText(window).contains("Test score") && !visibleText(window).contains("Best fitness"));
        QVERIFY(loadRun(kept).model.has_value());
    }

    void closesAtOnceAndLeavesARunThatCanCarryOn()
    {
        QString kept;
        {
            MainWindow window;
            openWines(window);
            click(window, "Step");
            QVERIFY(waitUntil([&] { return visibleText(window).contains("Paused"); }));
            kept = window.workspace().runs().at(0)->path();
            answerDialog("Close at once");
            QVERIFY(window.close());
        }
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(loadRun(kept).checkpoint().has_value());
    }

    void asksBeforeClosingCancelsASave()
    {
        MainWindow window;
        searchWines(window);
        const QTemporaryDir folder;
        answerFileDialog(folder.filePath("wines"));
        click(window, "Save model");
        // No event has been handled since the save began, so it cannot have ended.
        answerDialog("Let it finish");
        QVERIFY(!window.close());
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Saved wines"); }));
        QVERIFY(window.close());
    }

    void searchesOnAndSavesElsewhereWhenTheRunFolderIsUnwritable()
    {
        // Unlike permissions, a file in the folder's place also stops the superuser.
        QVERIFY(runsFolder().removeRecursively() && runsFolder().mkpath(QFileInfo(runsFolder().path()).path()));
        QFile obstacle(runsFolder().path());
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        const auto cleanUp = qScopeGuard([&] { obstacle.remove(); });

        MainWindow window;
        searchWines(window);
        QVERIFY(waitUntil([&] { return visibleText(window).contains("This run was not saved"); }));
        QVERIFY(visibleText(window).contains(runsFolder().path()));
        const QTemporaryDir folder;
        answerFileDialog(folder.filePath("wines"));
        click(window, "Save model");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Saved wines"); }));

        window.workspace().setDataset(nullptr);
        QCOMPARE(window.workspace().runs().size(), 1U);
        answerDialog("Show the results");
        QVERIFY(!window.close());
        answerDialog("Close anyway");
        QVERIFY(window.close());
    }

    void offersToCarryOnAfterACrash()
    {
        const QString crashed = newRunPath("crashed");
        {
            MainWindow window;
            openWines(window);
            click(window, "Step");
            QVERIFY(waitUntil([&] { return visibleText(window).contains("Paused"); }));
            QVERIFY2(takeCrashedRun().isEmpty(), "A search that is still going has not crashed.");
            QVERIFY(QFile::copy(window.workspace().runs().at(0)->path(), crashed));
            saveFile(crashed + ".lock", QByteArray());
        }
        MainWindow window;
        window.show();
        QVERIFY(visibleText(window).contains("in the middle of the search “crashed"));
        click(window, "Carry on");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Test score"); }));
        QCOMPARE(loadRun(crashed).summary.value().generations, 2);
        QVERIFY(takeCrashedRun().isEmpty());
    }
};

} // namespace cambium

int main(int argc, char** argv)
{
    const cambium::TestApplication application(argc, argv);
    cambium::FlowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "flow_test.moc"
