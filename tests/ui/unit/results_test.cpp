// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/pipeline/notation.h"
#include "tests/support/synthetic.h"
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_view.h"
#include "ui/report/report.h"
#include "ui/results/result_charts.h"
#include "ui/results/result_tables.h"
#include "ui/results/results_page.h"
#include "ui/runs/open_run.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/format.h"

#include <gmock/gmock.h>

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace cambium {
namespace {

using testing::HasSubstr;

/// Ten rows, likeliest "yes" first: yes, yes, no, yes, and six times no. The first four are predicted "yes".
Assessment workedAssessment()
{
    Assessment assessment{.model = {.schema = {.classes = {"no", "yes"}, .classOfInterest = 1}}, .isOnTestRows = true};
    assessment.predictions = {std::vector<Index>(10), {1, 1, 0, 1, 0, 0, 0, 0, 0, 0}, Matrix(10, 2)};
    for (Index row = 0; row < 10; ++row) {
        assessment.predictions.probabilities(row, 1) = row < 4 ? 0.9F - 0.1F * float(row) : 0.4F - 0.01F * float(row);
        assessment.predictions.probabilities(row, 0) = 1 - assessment.predictions.probabilities(row, 1);
    }
    return assessment;
}

std::string textOf(const ResultTable& table)
{
    QString text;
    for (const auto& row : table.rows) {
        for (const ResultTable::Cell& cell : row)
            text += cell.text + (&cell == &row.back() ? '|' : ' ');
    }
    return text.toStdString();
}

TEST(ResultViews, DescribeAWorkedExample)
{
    Assessment assessment = workedAssessment();
    EXPECT_EQ(textOf(confusionTable(assessment)), "no 6 1|yes 0 3|");
    EXPECT_EQ(textOf(classScoreTable(assessment)), "no 7 1.000 0.857 0.923|yes 3 0.750 1.000 0.857|");
    const auto charts = curveCharts(assessment, 1);
    EXPECT_EQ(charts[0].series[0].name, "area 0.952");
    EXPECT_EQ(charts[3].series[1].name, "the top 2 rows catch 67%");

    assessment.model.threshold = 0.75;
    EXPECT_EQ(textOf(confusionTable(assessment)), "no 7 0|yes 1 2|");
}

TEST(ResultViews, ListConfusionsWhereAMatrixWouldBeTooLarge)
{
    Assessment assessment;
    for (int label = 0; label < 21; ++label)
        assessment.model.schema.classes.append(QString("c%1").arg(label));
    assessment.predictions = {{0, 1, 2, 3}, {0, 1, 2, 2}, Matrix(4, 21, 0)};
    EXPECT_EQ(textOf(confusionTable(assessment)), "c2 c0 2|c1 c0 1|");
}

TEST(ResultViews, TheVerdictClaimsOnlyWhatTheIntervalShows)
{
    const RunPlan plan = planRun(std::make_shared<Dataset>(makeBlobs(50, 2, 2, 1)), {.metric = Metric::Accuracy});
    Assessment assessment = workedAssessment();
    const auto headline = [&](Interval interval, double forest) {
        assessment.interval = interval;
        return verdictOn({}, assessment, plan, forest, 1).headline.toStdString();
    };
    EXPECT_THAT(headline({0.45, 0.9}, 0.6), HasSubstr("not clearly better"));
    EXPECT_THAT(headline({0.7, 0.9}, 0.6), HasSubstr("beats both"));
    EXPECT_THAT(headline({0.7, 0.9}, 0.8), HasSubstr("about level"));
    EXPECT_THAT(headline({0.7, 0.9}, 0.95), HasSubstr("does better"));
    EXPECT_THAT(verdictOn({}, assessment, plan, 0.8, 1).cautions.join(' ').toStdString(), HasSubstr("9 of 10"));
}

class ResultsPageTest : public testing::Test
{
protected:
    void SetUp() override
    {
        for (QTableView* table : page.findChildren<QTableView*>())
            checkModel(*table->model());
        page.resize(1280, 650);
        page.show();
        auto dataset = std::make_shared<Dataset>(makeMixedTable(150, 2, 1));
        dataset->name = "<i>table</i>.csv";
        dataset->schema.features[0].name = "<script>alert(1)</script>";
        dataset->schema.classes = {"<b>a", "b&\""};
        workspace.setDataset(dataset);
        const RunSettings settings{.preset = Preset::Light, .generations = 3, .population = 8};
        run = std::make_shared<OpenRun>(planRun(dataset, settings),
                                        OpenRun::Start{.path = folder.filePath("run.cambium")});
        workspace.addRun(run);
        ASSERT_TRUE(shows("random forest."));
    }

    bool shows(const QString& words)
    {
        return waitUntil([&] { return visibleText(page).contains(words); });
    }
    void openTab(int tab) { page.findChild<QTabWidget*>()->setCurrentIndex(tab); }

    const Chart& filledChart(const QString& title)
    {
        const ChartView* found = nullptr;
        const auto isThere = [&] {
            for (const ChartView* view : page.findChildren<ChartView*>())
                found = view->chart().title.startsWith(title) && !view->chart().isEmpty() ? view : found;
            return found != nullptr;
        };
        if (!waitUntil(isThere))
            throw std::runtime_error("no chart " + title.toStdString());
        return found->chart();
    }

    QByteArray deliver(const QString& action, const QString& name)
    {
        const QList<QAction*> actions = page.actions();
        QAction* chosen =
            *std::ranges::find_if(actions, [&](QAction* each) { return each->text().startsWith(action); });
        EXPECT_TRUE(waitUntil([&] { return chosen->isEnabled(); }));
        answerFileDialog(folder.filePath(name));
        chosen->trigger();
        EXPECT_TRUE(shows("Saved " + name));
        return readFile(folder.filePath(name), 1 << 26);
    }

    QTemporaryDir folder;
    Workspace workspace;
    ResultsPage page{workspace};
    std::shared_ptr<OpenRun> run;
};

TEST_F(ResultsPageTest, GivesTheVerdictAndWarnsAgainstPickingByTestScore)
{
    EXPECT_TRUE(shows(formatScore(*run->summary()->testScore)));
    EXPECT_FALSE(visibleText(page).contains("spoils"));
    auto& leaderboard = dynamic_cast<QTableView&>(findField(page, "Leaderboard"));
    QTest::mouseClick(leaderboard.viewport(), Qt::LeftButton, {},
                      leaderboard.visualRect(leaderboard.model()->index(4, 1)).center());
    EXPECT_TRUE(shows("spoils the test"));
}

TEST_F(ResultsPageTest, FillsEveryTab)
{
    openTab(1);
    EXPECT_EQ(filledChart("ROC").series[0].points.back(), QPointF(1, 1));
    openTab(2);
    EXPECT_EQ(filledChart("Which columns").y.categories.size(), 6);
    EXPECT_EQ(filledChart("Effect of").series.size(), 1U);
    openTab(3);
    EXPECT_TRUE(waitUntil([&] { return filledChart("Accuracy").series[0].boxes.size() == 3; }));
}

TEST_F(ResultsPageTest, SavesTheThresholdAndRefitsUnlessToldNotTo)
{
    openTab(1);
    ASSERT_TRUE(shows("cross-validated recall"));
    page.findChild<QSlider*>()->setValue(300);
    const Model refitted = modelFromBytes(deliver("Save model", "all.cambium-model"), {});
    EXPECT_EQ(refitted.threshold, 0.3);
    EXPECT_TRUE(shows("measured before"));

    page.findChild<QCheckBox*>()->setChecked(false);
    const Matrix& cells = run->plan().dataset->cells;
    EXPECT_EQ(modelFromBytes(deliver("Save model", "part.cambium-model"), {}).probabilities(cells),
              run->model()->probabilities(cells));
    EXPECT_NE(refitted.probabilities(cells), run->model()->probabilities(cells));
}

TEST_F(ResultsPageTest, ScoresAPastedPipelineOnTheSameFolds)
{
    openTab(4);
    auto& text = dynamic_cast<QLineEdit&>(findField(page, "Pipeline as text"));
    text.selectAll();
    QTest::keyClicks(&text, "RandomForest(data");
    EXPECT_TRUE(shows("is missing"));
    QTest::keyClicks(&text, ")");
    choose(page, "criterion", "entropy");
    EXPECT_EQ(text.text(), "RandomForest(data, criterion=entropy)");
    click(page, "Score on the same folds");
    const double score = scoreOnFoldsOf(3, run->plan(), parsePipeline(text.text().toStdString()), {});
    EXPECT_TRUE(shows(
        QString("It scores %1, against %2").arg(formatScore(score), formatScore(run->summary()->history.back()))));
    EXPECT_TRUE(cellsOf(*dynamic_cast<QTableView&>(findField(page, "Leaderboard")).model()).contains("Edit 1"));
}

TEST_F(ResultsPageTest, ExportsAReportInWhichNamesStayText)
{
    const std::string fromWindow = deliver("Report", "report.html").toStdString();
    saveReportOfRun(run->path(), folder.filePath("again.html"));
    for (const std::string& report : {fromWindow, readFile(folder.filePath("again.html"), 1 << 26).toStdString()}) {
        EXPECT_THAT(report, HasSubstr("&lt;script&gt;alert(1)"));
        EXPECT_THAT(report, HasSubstr("--generations 3 --population 8"));
        EXPECT_THAT(report, HasSubstr(formatScore(*run->summary()->testScore).toStdString()));
        for (const char* markup : {"<script", "<b>", "<i>", "http"})
            EXPECT_EQ(report.find(markup), std::string::npos) << markup;
        EXPECT_EQ(QByteArray::fromStdString(report).count("<img"), 17);
    }
    EXPECT_TRUE(deliver("Script", "pipeline.py").contains("def build_pipeline("));
    EXPECT_TRUE(deliver("Fitted model", "model.onnx").contains("probabilities"));
}

} // namespace
} // namespace cambium
