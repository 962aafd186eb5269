// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/encode.h"
#include "core/model/forms/structure.h"
#include "core/model/prediction.h"
#include "core/operators/encoding.h"
#include "tests/core/data/helpers.h"

#include <QBuffer>
#include <QLocale>

#include <numeric>

namespace cambium {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Matrix encoded(const Dataset& training, const Matrix& cells)
{
    const FormPtr form = fitEncoding(training.schema, training.cells, {}).form;
    return loadForm(form->record())->apply(cells, {});
}

TEST(Encoding, FillsGapsAndSpellsOutCategoriesAndDates)
{
    const Dataset training = datasetOf("x,colour,sex,day,y\n1,red,f,2024-02-28,a\n2,blue,f,2024-03-01,b\n"
                                       "10,,m,2024-02-29,a\n20,red,f,,b\n,red,f,,b\n");
    // x; blue, red, other; m; and the day's number, month, day of the month and weekday.
    EXPECT_EQ(encoded(training, {{NAN, NAN, NAN, NAN}, {3, 1, 1, -1}}),
              (Matrix{{6, 0, 0, 1, 0, 19782, 2, 29, 3}, {3, 0, 1, 0, 1, -1, 12, 31, 2}}));
}

TEST(Encoding, LearnsFromTheGivenRowsAlone)
{
    const Dataset dataset = datasetOf("x,c,y\n1,p,a\n3,q,b\n2,r,a\n900,s,b\n");
    const FormPtr form = fitEncoding(dataset.schema, dataset.cells.view().slice(0, 3), {}).form;
    EXPECT_EQ(form->apply(Matrix{{NAN, 3}}, {}), (Matrix{{2, 0, 0, 0}}));
}

TEST(Encoding, KeepsThousandsOfLevelsToAFewColumns)
{
    const Dataset dataset =
        datasetOf(makeCsv("town,y", 9000, [](int row) { return QString("t%1,%2").arg(row / 3).arg(row % 2); }));
    const Matrix output = encoded(dataset, dataset.cells);
    EXPECT_EQ(output.columns(), 51);
    EXPECT_EQ(std::ranges::count(output.values(), 1), 9000);
}

TEST(Encoding, RefusesAMalformedRecord)
{
    EXPECT_THROW(Encode(1, {{1, Encode::Rule::Number, 0}}), MalformedForm);
    EXPECT_THROW(Encode(1, {{0, Encode::Rule(99), 0}}), MalformedForm);
    EXPECT_THROW(Encode(1, {{0, Encode::Rule::Number, NAN}}), MalformedForm);
    EXPECT_THROW(Encode(1, {{0, Encode::Rule::Level, 1}, {0, Encode::Rule::Level, 1}}), MalformedForm);
}

/// Certain of `yes` where x is above 5, and of `no` below. It reads a category and a date too.
Model thresholdModel()
{
    const Dataset training =
        datasetOf("x,colour,day,y\n0.5,red,28/03/18,no\n10,blue,29/03/18,yes\n2,red,30/03/18,no\n");
    const FormPtr encoding = fitEncoding(training.schema, training.cells, {}).form;
    Matrix weights(encoding->outputColumns(), 2, 0);
    weights(0, 1) = 1000;
    return {.schema = training.schema, .form = chain({encoding, affine(weights, {0, -5000}), softmax(2)})};
}

struct Predicted
{
    std::string csv;
    PredictionReport report;
    std::string warnings;
};

Predicted predictText(const QByteArray& text)
{
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    Predicted predicted{.report = streamPredictions(thresholdModel(), {.bytes = text}, {}, output)};
    predicted.csv = output.data().toStdString();
    for (const DataWarning& warning : predicted.report.warnings)
        predicted.warnings += warning.message.toStdString() + '\n';
    return predicted;
}

TEST(Prediction, MatchesColumnsByNameAndWritesCellsBackAsTyped)
{
    EXPECT_EQ(predictText("day;id;Colour;x\n;007; Red;9,50\n01/04/18;008;\"a,b\";1\n").csv,
              "day,id,Colour,x,prediction,probability_no,probability_yes\n"
              ",007, Red,\"9,50\",yes,0,1\n01/04/18,008,\"a,b\",1,no,1,0\n");
    EXPECT_THAT([] { predictText("x,day\n1,\n"); },
                testing::ThrowsMessage<Error>(HasSubstr("lacks the column “colour”")));
}

TEST(Prediction, KeepsFormulasFromRunningAndSaysSo)
{
    const Predicted predicted = predictText("x,colour,day,=note\n-1,red,,=1+1\n+2,red,,@SUM(A1)\n3,red,,-\n");
    EXPECT_THAT(predicted.csv, AllOf(HasSubstr(",'=note,"), HasSubstr("\n-1,red,,'=1+1,"),
                                     HasSubstr("\n+2,red,,'@SUM(A1),"), HasSubstr(",-,")));
    EXPECT_THAT(predicted.warnings, HasSubstr("3 cells were escaped"));
}

TEST(Prediction, CountsWhatIsUnlikeTheTrainingRowsByColumn)
{
    EXPECT_THAT(predictText("x,colour,day\n1,green,\nlots,pink,\n500,red,\n19,red,28/03/18\n").warnings,
                AllOf(HasSubstr("“colour” has 2 cells with categories unseen in training, such as “green” on line 2"),
                      HasSubstr("“x” has 1 cell that cannot be read"), HasSubstr("“x” has 1 value far outside"),
                      HasSubstr("“day” has 3 gaps: 75% of the rows, against 0% in training")));
    EXPECT_EQ(predictText("x,colour,day\n1,red,28/03/18\n").warnings, "");
}

TEST(Prediction, ScoresTheRowsThatHaveATarget)
{
    const PredictionReport report =
        predictText("x,colour,day,y\n1,red,,no\n2,red,,NO\n9,red,,no\n9,red,,yes\n9,red,,\n1,red,,maybe\n").report;
    EXPECT_EQ(report.rows, 6);
    EXPECT_EQ(report.scoredRows, 5);
    EXPECT_DOUBLE_EQ(report.accuracy, 3.0 / 5);
    EXPECT_DOUBLE_EQ(report.weightedF1, 3.0 / 5 * 2 / 3 + 1.0 / 5 * 2 / 3);
}

TEST(Prediction, StreamsToTheSameTextAsAWholeTable)
{
    const QByteArray csv = makeCsv(
        "x,colour,day", 60'000, [](int row) { return QString("%1,red,08/03/18").arg(4.99 + row * 3e-7, 0, 'f', 7); });
    int batches = 0;
    streamSheet({.bytes = csv}, {}, {}, {}, [&](const Sheet& /*batch*/) { ++batches; });
    EXPECT_GT(batches, 2);

    const auto model = std::make_shared<const Model>(thresholdModel());
    const Predictions whole = predictTable(model, {.bytes = csv}, {});
    std::vector<Index> rows(60'000);
    std::iota(rows.begin(), rows.end(), 0);
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    writePredictions(whole, rows, output);
    EXPECT_TRUE(output.data().toStdString() == predictText(csv).csv);
    EXPECT_THAT(predictRow(*model, {"4.9990000", "red", "08/03/18"}, {}).probabilities,
                ElementsAre(whole.probabilities(30'000, 0), whole.probabilities(30'000, 1)));
}

TEST(Prediction, StopsIfLaterRowsShowThatEarlierDatesWereMisread)
{
    const QByteArray csv = makeCsv("x,colour,day", 60'000,
                                   [](int row) { return QString(row < 59'000 ? "1,red,03/08/18" : "1,red,03/28/18"); });
    EXPECT_THROW(predictText(csv), AmbiguityError);
}

TEST(Prediction, IsTheSameInEveryLocale)
{
    const QByteArray csv = "x,colour,day\n5.001,red,\n";
    const std::string plain = predictText(csv).csv;
    const QLocale before;
    QLocale::setDefault(QLocale("de_DE"));
    const std::string german = predictText(csv).csv;
    QLocale::setDefault(before);
    EXPECT_EQ(german, plain);
    EXPECT_THAT(plain, HasSubstr(",yes,0.26"));
}

} // namespace
} // namespace cambium
