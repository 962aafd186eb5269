// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/data/checks.h"
#include "core/data/reading.h"
#include "core/pipeline/notation.h"
#include "core/run/run.h"
#include "tests/ui/support/driving.h"
#include "ui/data/columns_view.h"
#include "ui/shell/main_window.h"

#include <gmock/gmock.h>

#include <QClipboard>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>

namespace cambium {
namespace {

using testing::HasSubstr;

class TableWindow : public testing::Test
{
protected:
    TableWindow() { window.show(); }

    QString save(const QString& name, const QByteArray& bytes)
    {
        saveFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    /// Does something, and waits for the table that results.
    const Dataset* after(const std::function<void()>& action)
    {
        bool changed = false;
        QObject listener;
        QObject::connect(&window.workspace(), &Workspace::datasetChanged, &listener, [&] { changed = true; });
        action();
        EXPECT_TRUE(waitUntil([&] { return changed; }));
        return window.workspace().dataset().get();
    }

    bool comesToShow(const QString& text)
    {
        return waitUntil([&] { return visibleText(window).contains(text); });
    }

    QAbstractItemModel& modelNamed(const QString& name)
    {
        for (const QTableView* view : window.currentPage()->findChildren<QTableView*>()) {
            if (view->accessibleName() == name)
                return *view->model();
        }
        throw std::runtime_error("no such view");
    }

    QTemporaryDir folder;
    MainWindow window;
};

using DataPageTest = TableWindow;
using PredictPageTest = TableWindow;

TEST_F(DataPageTest, OpensASampleAndLetsEveryGuessBeChanged)
{
    checkModel(modelNamed("Columns"));
    checkModel(modelNamed("Rows"));
    const Dataset* dataset = after([&] { click(window, "House votes"); });
    EXPECT_EQ(dataset->schema.target, "party");
    EXPECT_EQ(dataset->schema.classes[dataset->schema.classOfInterest], "republican");
    EXPECT_EQ(modelNamed("Rows").rowCount(), 435);
    EXPECT_EQ(after([&] { choose(*window.currentPage(), "Class of interest", "democrat"); })->schema.classOfInterest,
              0);
    EXPECT_EQ(after([&] { choose(*window.currentPage(), "Column to predict", "crime"); })->schema.target, "crime");
    EXPECT_EQ(after([&] { click(window, "Undo"); })->schema.target, "party");

    const auto& columns = static_cast<ColumnsModel&>(modelNamed("Columns"));
    EXPECT_EQ(columns.choices(columns.index(0, ColumnsModel::Use))[1].options.ignored,
              QStringList{"handicapped infants"});
}

TEST_F(DataPageTest, ResolvesALeakInOneClick)
{
    QByteArray csv = "x,refund,churn\n";
    for (int row = 0; row < 60; ++row)
        csv += QString("%1,%2,%3\n").arg(row * 7 % 61 + 0.5).arg(row % 2 * 10).arg(row % 2).toUtf8();
    EXPECT_EQ(leakWarnings(*after([&] { window.open(save("leak.csv", csv)); })).size(), 1);
    const Dataset* dataset = after([&] { click(window, "Set it aside"); });
    EXPECT_TRUE(dataset->warnings.empty());
    EXPECT_EQ(dataset->cells.columns(), 1);
}

TEST_F(DataPageTest, AsksAboutWhatItCannotRead)
{
    EXPECT_EQ(after([&] {
                  window.open(save("old.csv", "day,y\n01/02/2020,caf\xe9\n01/03/2020,th\xe9\n01/04/2020,th\xe9\n"));
              }),
              nullptr);
    EXPECT_TRUE(comesToShow("Line 2"));
    EXPECT_EQ(after([&] { choose(*window.currentPage(), "Encoding", "Western"); }), nullptr);
    const Dataset* dataset = after([&] { click(window, "Day first"); });
    EXPECT_EQ(dataset->schema.classes, (QStringList{"café", "thé"}));
    EXPECT_EQ(dataset->cells(0, 0), 18293);
}

TEST_F(DataPageTest, TakesAPasteAndASeparateTestTable)
{
    QApplication::clipboard()->setText("x\ty\n1\ta\n2\tb\n3\ta\n");
    EXPECT_EQ(after([&] { click(window, "Paste"); })->targets.rows(), 3);
    click(window, "Groups, time");
    answerFileDialog(save("test.csv", "y,x\nb,9\n"));
    after([&] { choose(*window.currentPage(), "Test rows", "Another file"); });
    EXPECT_EQ(window.workspace().testDataset()->cells, (Matrix{{9}}));
}

TEST_F(DataPageTest, DoesNotShowItsTableWhileARunBringsAnother)
{
    after([&] { click(window, "Iris"); });
    window.workspace().setDataset(std::make_shared<const Dataset>(readDataset(":/samples/wine.csv")));
    EXPECT_THAT(visibleText(window).toStdString(), HasSubstr("its own copy of “wine.csv”"));
    EXPECT_EQ(findButton(window, "Continue"), nullptr);
}

TEST_F(PredictPageTest, RanksSavesAndVariesARow)
{
    const RunPlan plan =
        planRun(std::make_shared<const Dataset>(readDataset(":/samples/iris.csv")), {.testFraction = 0});
    const QString model = folder.filePath("iris.cambium-model");
    saveModel(fitModel(plan, parsePipeline("GaussianNB(data)"), plan.trainingRows, {}), model);
    window.open(model);
    QAbstractItemModel& rows = modelNamed("Predictions");
    checkModel(rows);

    answerFileDialog(save("short.csv", "petal width (cm)\n1\n"));
    click(window, "Open a table");
    EXPECT_TRUE(comesToShow("lacks the columns “sepal length (cm)”"));

    answerFileDialog(save("new.csv", "id,petal width (cm),petal length (cm),sepal width (cm),sepal length (cm)\n"
                                     "01,0.2,1.4,3.5,5.1\n02,2.5,6,3.3,6.3\n03,1.3,4,2.3,wide\n"));
    click(window, "Open another table");
    EXPECT_TRUE(comesToShow("“sepal length (cm)” has 1 cell that cannot be read"));
    choose(*window.currentPage(), "Order", "Likeliest “virginica”");
    ASSERT_TRUE(waitUntil([&] { return rows.index(0, 0).data() == "virginica"; }));

    answerFileDialog(folder.filePath("out.csv"));
    click(window, "Save predictions");
    ASSERT_TRUE(comesToShow("Saved"));
    EXPECT_THAT(readFile(folder.filePath("out.csv"), 9999).toStdString(),
                HasSubstr("probability_virginica\n02,2.5,6,3.3,6.3,virginica,"));

    window.currentPage()->findChild<QTabWidget*>()->setCurrentIndex(1);
    EXPECT_TRUE(comesToShow("versicolor\n4 fields are blank."));
    static_cast<QLineEdit&>(findField(*window.currentPage(), "petal width (cm)")).setText("0.2");
    static_cast<QLineEdit&>(findField(*window.currentPage(), "petal length (cm)")).setText("1.4");
    EXPECT_TRUE(comesToShow("setosa\n2 fields are blank."));
}

} // namespace
} // namespace cambium
