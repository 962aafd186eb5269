// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_view.h"
#include "ui/shell/workspace.h"
#include "ui/study/study_panel.h"

#include <gmock/gmock.h>

#include <QAction>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>

namespace cambium {
namespace {

QString studyCells(const StudyPanel& panel, const QString& table)
{
    return cellsOf(*dynamic_cast<QTableView&>(findField(panel, table)).model());
}

TEST(StudyPanel, BuildsRunsStopsResumesAndReopensAStudy)
{
    const QTemporaryDir scratch;
    saveFile(scratch.filePath("plan.json"), R"({"tables": [":/samples/iris.csv"], "budgets": {"generations": [1]},
        "options": {"preset": "light", "population": 6}, "arms": {"<b>a": {"fitness": "static"}, "b": {}}})");
    Workspace workspace;
    StudyPanel panel(workspace);
    panel.show();
    answerFileDialog(scratch.filePath("plan.json"));
    click(panel, "Open a plan");
    answerFileDialog(CAMBIUM_SOURCE_DIR "/resources/samples/wine.csv");
    click(panel, "Add files");
    answerDialog("Keep");
    click(panel, "Add an arm");
    dynamic_cast<QLineEdit&>(findField(panel, "Budgets")).setText("1, 2");
    dynamic_cast<QSpinBox&>(findField(panel, "Rounds")).setValue(1);

    answerFileDialog(scratch.filePath("out"));
    click(panel, "Run the plan");
    EXPECT_TRUE(workspace.isSearching());
    ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));
    EXPECT_THAT(visibleText(panel).toStdString(), testing::HasSubstr("out · 12 of 12 searches finished"));
    const QString scores = studyCells(panel, "Scores");
    EXPECT_THAT(scores.toStdString(), testing::MatchesRegex("iris(\t0.[0-9]+ ± 0.[0-9]+){3}\nwine.*\nMean rank.*"));
    const auto charts = panel.findChildren<ChartView*>();
    EXPECT_EQ(std::ranges::count_if(charts, [](const ChartView* view) { return !view->chart().isEmpty(); }), 4);

    choose(panel, "Budget shown", "After 1 generation");
    EXPECT_TRUE(studyCells(panel, "Searches").contains("\t1.0 ± 0.0\t"));
    answerFileDialog(scratch.filePath("scores.tex"));
    for (QAction* action : findField(panel, "Scores").parent()->findChildren<QAction*>()) {
        if (action->text().startsWith("LaTeX"))
            action->trigger();
    }
    EXPECT_TRUE(
        readFile(scratch.filePath("scores.tex"), 1 << 20).contains("\\textless{}b\\textgreater{}a & b & new arm"));

    saveFile(scratch.filePath("out/jobs/3.job"), "damaged");
    StudyPanel other(workspace);
    other.show();
    answerFileDialog(scratch.filePath("out"));
    click(other, "Open a study");
    ASSERT_TRUE(waitUntil([&] { return visibleText(other).contains("11 of 12 searches finished · 1 failed"); }));
    EXPECT_TRUE(studyCells(other, "Problems").startsWith("iris, <b>a, round 1, half 2\tIts file is damaged"));
    click(other, "Resume");
    ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));
    EXPECT_EQ(studyCells(other, "Scores"), scores);

    dynamic_cast<QLineEdit&>(findField(other, "Budgets")).setText("1000000");
    answerFileDialog(scratch.filePath("endless"));
    click(other, "Run the plan");
    ASSERT_TRUE(waitUntil([&] { return visibleText(other).contains("endless · 0 of 12"); }));
    click(other, "Stop and keep");
    EXPECT_FALSE(workspace.isSearching());
    EXPECT_NE(findButton(other, "Resume"), nullptr);
}

} // namespace
} // namespace cambium
