// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/picture.h"
#include "ui/charts/pipeline_tree.h"

#include <gmock/gmock.h>

#include <QTest>
#include <QXmlStreamReader>

namespace cambium {
namespace {

QStringList tickTexts(const Scale& scale)
{
    QStringList texts;
    for (const auto& [value, text] : scale.ticks)
        texts << text;
    return texts;
}

/// The words that an SVG file shows.
QStringList wordsIn(const QByteArray& svg)
{
    QStringList words;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            words << reader.readElementText();
    }
    EXPECT_FALSE(reader.hasError());
    return words;
}

Chart chartOfAwkwardNames()
{
    return {.title = "<b>Title</b>",
            .x = {.name = "<i>column</i>", .categories = {"=1+1", "<u>b</u>"}},
            .y = {.name = "Share"},
            .series = {{.kind = Series::Kind::Bars, .name = "a, b", .points = {{0, 0.25}, {1, 1500.5}}}}};
}

TEST(Chart, ChoosesRoundTicks)
{
    const Chart chart{.x = {.format = Axis::Format::Whole}, .series = {{.points = {{0, 0.71}, {2, 0.86}, {1, NAN}}}}};
    EXPECT_EQ(tickTexts(scaleOf(chart, Qt::Horizontal, 8)), QStringList({"0", "1", "2"}));
    EXPECT_EQ(tickTexts(scaleOf(chart, Qt::Vertical, 4)), QStringList({"0.75", "0.80", "0.85"}));
}

TEST(Chart, GivesASinglePointSomeRoom)
{
    for (const double value : {0.0, 0.5, -3.0, 1e9}) {
        const Scale scale = scaleOf({.series = {{.points = {{value, value}}}}}, Qt::Vertical, 5);
        EXPECT_LT(scale.lowest, value);
        EXPECT_GT(scale.highest, value);
        EXPECT_GE(scale.ticks.size(), 2U);
    }
}

TEST(Chart, WritesItsNumbersAsCsvThatRunsNothing)
{
    EXPECT_EQ(toCsv(chartOfAwkwardNames()).toStdString(),
              "series,<i>column</i>,Share\n\"a, b\",'=1+1,0.25\n\"a, b\",<u>b</u>,1500.5\n");
}

TEST(Chart, ExportsItsTextAsText)
{
    ChartScene scene(chartOfAwkwardNames());
    const QStringList words = wordsIn(toPicture(scene, PictureFormat::Svg));
    for (const char* text : {"<b>Title</b>", "<i>column</i>", "<u>b</u>", "a, b", "1,000"})
        EXPECT_TRUE(words.contains(text)) << text;
    EXPECT_TRUE(toPicture(scene, PictureFormat::Pdf).startsWith("%PDF"));
}

TEST(Chart, PaintsAPointWhereAClickPicksIt)
{
    ChartView view;
    view.resize(400, 300);
    view.setChart({.series = {{.points = {{0, 0}, {10, 10}}},
                              {.kind = Series::Kind::Points, .colour = Qt::red, .points = {{3, 8}}, .keys = {42}}}});
    view.show();
    const QImage image = view.viewport()->grab().toImage();
    QPoint red;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        if (const QPoint at(pixel % image.width(), pixel / image.width()); image.pixelColor(at) == Qt::red)
            red = at;
    }
    int picked = 0;
    QObject::connect(&view, &ChartView::picked, &view, [&](int key) { picked = key; });
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, red + QPoint(60, 0));
    EXPECT_EQ(picked, 0);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, red);
    EXPECT_EQ(picked, 42);
}

TEST(PipelineTree, ShowsParametersColumnsAndTheChange)
{
    const Pipeline pipeline = parsePipeline("RandomForest(Union(RFE(data), DecisionTree(data)), criterion=entropy)");
    EXPECT_EQ(outlineOf(pipeline), "(RFE + DecisionTree) → RandomForest");

    TreeScene scene(treeOf(pipeline, {{3, 9, 1, 4, 8, 4}, {{}, {}, {"<b>age</b>"}}, 4, "new"}));
    const QStringList words = wordsIn(toPicture(scene, PictureFormat::Svg));
    for (const char* text : {"criterion entropy", "9 columns", "1 column", "keeps <b>age</b>", "stacked", "new"})
        EXPECT_TRUE(words.contains(text)) << text;
}

} // namespace
} // namespace cambium
