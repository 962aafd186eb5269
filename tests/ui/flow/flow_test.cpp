// SPDX-License-Identifier: GPL-3.0-only
// The main job in the whole window, as a new user does it.
#include "core/data/reading.h"
#include "tests/ui/support/driving.h"
#include "ui/runs/open_run.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QSpinBox>
#include <QTest>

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

private Q_SLOTS:
    void goesFromASampleToAModelThatPredicts()
    {
        MainWindow window;
        openWines(window);
        QTest::mouseClick(findButton(window, "Start"), Qt::LeftButton);
        QVERIFY(waitUntil([&] { return visibleText(window).contains("Test score"); }));
        const RunSummary summary = *window.workspace().runs().at(0)->summary();
        QCOMPARE(summary.generations, 2);
        QVERIFY(*summary.testScore > *summary.baselineScore + 0.5);

        const QTemporaryDir folder;
        answerFileDialog(folder.filePath("wines"));
        click(window, "Save model");
        QVERIFY(waitUntil([&] { return visibleText(window).contains("fitted again on all 178 rows"); }));

        const Model model = loadModel(folder.filePath("wines.cambium-model"));
        QCOMPARE(model.pipeline, summary.pipeline);
        const Dataset wines = readDataset(":/samples/wine.csv");
        QVERIFY(score(Metric::Accuracy, wines.targets.labels, model.probabilities(wines.cells), 0) > 0.9);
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
};

} // namespace cambium

int main(int argc, char** argv)
{
    const cambium::TestApplication application(argc, argv);
    cambium::FlowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "flow_test.moc"
