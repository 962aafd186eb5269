// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"
#include "core/data/checks.h"
#include "core/data/reading.h"
#include "core/scoring/splits.h"
#include "tests/core/data/helpers.h"

#include <QCborMap>

namespace cambium {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = DataWarning::Kind;

std::vector<float> cellsRead(const QStringList& cells, const ReadOptions& options = {})
{
    return valuesIn(datasetOf(withTarget(cells), options), 0);
}

Feature featureRead(const QStringList& cells, const ReadOptions& options = {})
{
    return tableOf(withTarget(cells), options).columns[0].feature;
}

QString samplePath(const QString& name)
{
    return CAMBIUM_SOURCE_DIR "/resources/samples/" + name;
}

TEST(Numbers, AreReadAsPeopleWriteThem)
{
    EXPECT_THAT(cellsRead({"28,7", "1.234,5", "1.234", "-,5"}), ElementsAre(28.7F, 1234.5F, 1234, -0.5F));
    EXPECT_THAT(cellsRead({"５０．５", "1"}), ElementsAre(50.5F, 1));
    EXPECT_THAT(cellsRead({"28.7", "1,234.5", "1,234", "12,34,567"}), ElementsAre(28.7F, 1234.5F, 1234, 1234567));
    EXPECT_THAT(cellsRead({"$1,200.50", "(30)", "−4", "5-", "12.5 %", "+7", "1 000 €", "1e-3", "-$2", "1e-999"}),
                ElementsAre(1200.5F, -30, -4, -5, 0.125F, 7, 1000, 0.001F, -2, 0));
    EXPECT_EQ(tableOf(withTarget({"1", "-999", "-999.0", "2"}), {.gaps = {"-999"}}).columns[0].gaps, 2);
}

TEST(Numbers, ThatCouldBeEitherAreAskedAbout)
{
    const QStringList cells = {"1,234", "5", "7,500", "9"};
    EXPECT_THAT(refusalOf(withTarget(cells)), AllOf(HasSubstr("“1,234” on line 2"), HasSubstr("--decimal comma")));
    EXPECT_THAT(cellsRead(cells, {.decimal = DecimalMark::Point}), ElementsAre(1234, 5, 7500, 9));
    EXPECT_THAT(valuesIn(datasetOf("x;z;y\n1,234;0,5;a\n5;1;b\n6;1;a\n"), 0), ElementsAre(1.234F, 5, 6));
    EXPECT_THAT(valuesIn(datasetOf("x,y\n1.234,a\n5,b\n6,a\n"), 0), ElementsAre(1.234F, 5, 6));
}

TEST(Numbers, ThatAreNotFiniteAreCountedAsGaps)
{
    const Dataset dataset = datasetOf("x,blank,y\n1e300,,a\ninf,,b\nNaN,,a\n#DIV/0!,,b\n4,,a\n5,,b\n6,,\n7,,a\n");
    EXPECT_THAT(valuesIn(dataset, 0), ElementsAre(-999, -999, -999, -999, 4, 5, 7));
    EXPECT_THAT(warningsOf(dataset, Kind::Unreadable),
                HasSubstr("1 cell that cannot be read and counts as a gap, such as “1e300” on line 2"));
    EXPECT_THAT(warningsOf(dataset, Kind::ConstantColumn), HasSubstr("“blank”"));
    EXPECT_THAT(warningsOf(dataset, Kind::NoTarget), HasSubstr("1 row has no target"));
}

TEST(Dates, KeepOneFormatPerColumn)
{
    EXPECT_THAT(cellsRead({"08/03/18", "28/03/18"}), ElementsAre(17598, 17618));
    EXPECT_THAT(cellsRead({"08/03/18", "03/28/18"}), ElementsAre(17746, 17618));
    EXPECT_THAT(refusalOf(withTarget({"08/03/18", "09/03/18"})),
                AllOf(HasSubstr("day or the month"), HasSubstr("--date-order")));
    EXPECT_THAT(refusalOf(withTarget({"28/03/18", "03/28/18"})), AllOf(HasSubstr("line 2"), HasSubstr("line 3")));
    EXPECT_THAT(cellsRead({"28/03/18", "03/28/18"}, {.dateOrder = DateOrder::DayFirst}), ElementsAre(17618, -999));
    EXPECT_THAT(cellsRead({"18/03/08", "18/03/28"}, {.dateOrder = DateOrder::YearFirst}), ElementsAre(17598, 17618));
    EXPECT_THAT(cellsRead({"1970-01-02T12:00:00Z", "Jan 2, 1970 6:00 PM", "2-Jan-70", "1970-01-02 07:00+01:00",
                           "Fri, 2nd January 1970"}),
                ElementsAre(1.5F, 1.75F, 1, 1.25F, 1));
    EXPECT_EQ(featureRead({"1.2.10", "1.3.11"}).type, ColumnType::Categorical);
}

TEST(Categories, MergeSpellingsOfOneValue)
{
    const QStringList cells = {"Red", " red ", "RED", "Red", "None", "NA"};
    EXPECT_EQ(featureRead(cells).levels, (QStringList{"None", "Red"}));
    EXPECT_THAT(cellsRead(cells), ElementsAre(1, 1, 1, 1, 0, -999));
    EXPECT_THAT(warningsOf(datasetOf(withTarget(cells)), Kind::Spelling), HasSubstr("--keep-case"));
    EXPECT_EQ(featureRead(cells, {.notGaps = {"NA"}, .keepCase = true}).levels,
              (QStringList{"NA", "None", "RED", "Red", "red"}));
    EXPECT_THAT(cellsRead({"yes", "TRUE", "y", "yes", "no", "False", "no"}), ElementsAre(1, 1, 1, 1, 0, 0, 0));
    EXPECT_EQ(featureRead(QString("a A b B c C d D e E f F").split(' ')).levels.size(), 12);
    EXPECT_EQ(featureRead({"1", "2", "2", "1", "1", "2", "more", "more"}).levels, (QStringList{"1", "2", "more"}));
    EXPECT_EQ(featureRead({"007", "010", "007"}).levels, (QStringList{"007", "010"}));
    EXPECT_EQ(featureRead({"10", "9", "9.0", "9"}, {.types = {{"x", ColumnType::Categorical}}}).levels,
              (QStringList{"9", "10"}));
}

TEST(Roles, GuessTheTargetAndSetIdentifiersAside)
{
    Random random(1);
    const QByteArray csv = makeCsv("PassengerId,Survived,Name,Income,Embarked", 40, [&](int row) {
        return QString("%1,%2,Mr Smith %3,%4,%5")
            .arg(500 + row)
            .arg(random.below(2))
            .arg(row)
            .arg(row * 37 + 1000)
            .arg("SCQ"[row % 3]);
    });
    const auto rolesOf = [&](const ReadOptions& options) {
        QStringList roles;
        for (const Column& column : tableOf(csv, options).columns)
            roles << nameOf(column.role);
        return roles.join(' ').toStdString();
    };
    EXPECT_EQ(rolesOf({}), "ignored target ignored feature feature");
    EXPECT_EQ(rolesOf({.target = "embarked", .ignored = {"4"}, .used = {"Name"}}),
              "ignored feature feature ignored target");
    EXPECT_THAT(warningsOf(datasetOf(csv), Kind::Identifier), AllOf(HasSubstr("PassengerId"), HasSubstr("Name")));
}

TEST(Roles, TheClassOfInterestIsTheRarerUnlessNamed)
{
    const QByteArray csv = "x,y\n1,a\n2,b\n3,b\n";
    EXPECT_EQ(datasetOf(csv).schema.classOfInterest, 0);
    EXPECT_EQ(datasetOf(csv, {.positive = "B"}).schema.classOfInterest, 1);
    EXPECT_THAT(refusalOf(csv, {.positive = "c"}), HasSubstr("Choose from “a”, “b”"));
}

TEST(Refusals, NameTheCauseBeforeAnySearch)
{
    EXPECT_THAT(refusalOf(""), HasSubstr("is empty"));
    EXPECT_THAT(refusalOf("a,b,c\n"), HasSubstr("no rows"));
    EXPECT_THAT(refusalOf("a,b\n1.5,x\n2.5,x\n"), HasSubstr("single class"));
    EXPECT_THAT(refusalOf(makeCsv("a,b", 30, [](int row) { return QString("%1.5,%1.25").arg(row); })),
                HasSubstr("continuous"));
    EXPECT_THAT(refusalOf("a,b\n1,x\n2,y\n", {.target = "c"}), HasSubstr("no column “c”. Choose from “a”, “b”"));
    EXPECT_THAT(refusalOf("b\nx\ny\nx\ny\n"), HasSubstr("no column to learn from"));
    EXPECT_THROW(readDataset("/no/such/file.csv"), Error);
}

/// Classes of these sizes, in order, with a column of noise.
QByteArray tableWithSizes(const std::vector<int>& sizes)
{
    Random random(2);
    QByteArray csv = "x,class\n";
    for (std::size_t label = 0; label < sizes.size(); ++label) {
        for (int row = 0; row < sizes[label]; ++row)
            csv += QString("%1,c%2\n").arg(random.uniform()).arg(label).toUtf8();
    }
    return csv;
}

TEST(Checks, NameTinyClassesAndDropNoneUnasked)
{
    const QByteArray csv = tableWithSizes({300, 200, 16, 1, 1});
    const Dataset dataset = datasetOf(csv);
    EXPECT_THAT(dataset.targets.classSizes(), ElementsAre(300, 200, 16, 1, 1));
    EXPECT_THAT(warningsOf(dataset, Kind::TinyClass),
                AllOf(HasSubstr("“c3”, “c4”"), HasSubstr("--drop-class c3 --drop-class c4")));
    EXPECT_THAT(datasetOf(csv, {.droppedClasses = {"c3", "c4"}}).targets.classSizes(), ElementsAre(300, 200, 16));
    EXPECT_THAT(datasetOf(tableWithSizes({6, 6})).targets.classSizes(), ElementsAre(6, 6));
    EXPECT_THAT(warningsOf(datasetOf(tableWithSizes({990, 10})), Kind::Imbalance), HasSubstr("--metric"));
}

TEST(Checks, FlagEachKindOfLeak)
{
    Random random(3);
    const QByteArray csv = makeCsv("noise,recoded,serial number,blank,useful,y", 300, [&](int row) {
        const int label = row / 100;
        return QString("%1,%2,%3,%4,%5,c%6")
            .arg(random.uniform())
            .arg("pqr"[label])
            .arg(row * 7)
            .arg(label == 1 ? "" : QString::number(random.below(9)))
            .arg(label + random.normal() / 3)
            .arg(label);
    });
    EXPECT_THAT(leakWarnings(datasetOf(csv)),
                ElementsAre(testing::Truly([](const QString& text) { return text.contains("“recoded”"); }),
                            testing::Truly([](const QString& text) { return text.contains("“serial number”"); }),
                            testing::Truly([](const QString& text) { return text.contains("“blank” is blank"); })));
    EXPECT_THAT(leakWarnings(datasetOf(csv, {.ignored = {"recoded", "blank"}, .trusted = {"serial number"}})),
                IsEmpty());
}

TEST(Checks, FlagRepeatedRowsWithoutMistakingThemForALeak)
{
    const QByteArray once = tableWithSizes({50, 50});
    const QByteArray twice = once + once.mid(once.indexOf('\n') + 1);
    EXPECT_THAT(warningsOf(datasetOf(twice), Kind::RepeatedRows), HasSubstr("100 rows"));
    EXPECT_THAT(leakWarnings(datasetOf(twice)), IsEmpty());
    EXPECT_EQ(datasetOf(twice, {.dropRepeats = true}).cells, datasetOf(once).cells);
}

TEST(Checks, RaiseNothingOnCleanTables)
{
    for (const char* name : {"iris.csv", "wine.csv", "breast-cancer.csv"})
        EXPECT_THAT(readDataset(samplePath(name)).warnings, IsEmpty()) << name;
}

QByteArray visits()
{
    Random random(4);
    return makeCsv("patient_id,seen,x,rings", 120, [&](int row) {
        return QString("%1,2024-01-01 10:%2,%3,%4")
            .arg(row % 20)
            .arg(59 - row / 2, 2, 10, QChar('0'))
            .arg(random.uniform())
            .arg(random.below(15));
    });
}

TEST(Checks, OfferAGroupAndTimeOrderUntilTheyAreSettled)
{
    const Dataset dataset = datasetOf(visits());
    EXPECT_THAT(warningsOf(dataset, Kind::RepeatingIdentifier), HasSubstr("--group patient_id"));
    EXPECT_THAT(warningsOf(dataset, Kind::TimeOrder), HasSubstr("--time-column seen"));
    EXPECT_THAT(warningsOf(dataset, Kind::Quantity), HasSubstr("“rings”"));
    for (const DataWarning& warning : dataset.warnings) {
        for (const Remedy& remedy : warning.remedies) {
            const ReadOptions options =
                withOption({}, remedy.option, remedy.values.isEmpty() ? QStringList{""} : remedy.values);
            EXPECT_THAT(warningsOf(datasetOf(visits(), options), warning.kind), IsEmpty());
        }
    }
}

TEST(Splits, RespectTheGroupAndTimeColumns)
{
    const Targets grouped = datasetOf(visits(), {.group = "patient_id"}).targets;
    for (Index row = 0; row < grouped.rows(); ++row)
        EXPECT_EQ(grouped.groups[row], row % 20);
    // The file runs backwards in time, a minute to two rows.
    const Targets timed = datasetOf(visits(), {.time = "seen"}).targets;
    for (Index row = 0; row < timed.rows(); ++row)
        EXPECT_EQ(timed.times[row], 59 - row / 2);
    std::vector<Fold> folds = makeFolds(timed, 5, 7);
    folds.push_back(holdOut(timed, 0.2, 7));
    for (const Fold& fold : folds)
        EXPECT_GT(fold.training.front(), fold.validation.back());
}

TEST(Order, OfTheRowsChangesNoDecision)
{
    QByteArrayList lines =
        makeCsv("a,b,y", 3000, [](int row) {
            return QString("%1,%2,%3").arg(row < 2900 ? QString::number(row) : "n/k").arg("xXy"[row % 3]).arg(row % 2);
        }).split('\n');
    const Schema sorted = datasetOf(lines.join('\n')).schema;
    std::reverse(lines.begin() + 1, lines.end());
    EXPECT_EQ(datasetOf(lines.join('\n')).schema, sorted);
}

TEST(TestTable, IsReadUnderTheTrainingSchemaInAnyDialect)
{
    const QTemporaryDir folder;
    Dataset training = datasetOf("x,colour,day,y\n1.5,red,28/03/18,a\n2,blue,29/03/18,b\n3,red,29/03/18,b\n");
    const Dataset test = readTestDataset(
        training, saveIn(folder, "t.csv", "Y;Day;extra;colour;x\nB;08/03/18;0;RED;2,5\nc;;0;green;1\n"));
    EXPECT_EQ(test.cells, (Matrix{{2.5, 1, 17598}, {1, NAN, NAN}}));
    EXPECT_THAT(test.targets.labels, ElementsAre(1, 2));
    EXPECT_EQ(training.schema.classes, (QStringList{"a", "b", "c"}));
    EXPECT_EQ(training.schema, test.schema);
    EXPECT_EQ(training.targets.classCount, 3);
    EXPECT_THROW(readTestDataset(training, saveIn(folder, "u.csv", "x,colour,day\n1,red,\n")), Error);
}

TEST(Storage, KeepsADatasetWhoseLabelsHaveOddSpaces)
{
    const Dataset dataset = datasetOf("x,y\n1,+1\n2,\v+1\n3,4.\v\n4,4\n5,+1\n6,4\n", {.target = "y"});
    EXPECT_THAT(datasetFromCbor(toCbor(dataset)).targets.classSizes(), ElementsAre(3, 3));
}

TEST(Storage, KeepsADatasetAndRefusesADamagedOne)
{
    const Dataset dataset =
        datasetOf(visits(), {.separator = ',', .gaps = {"-1"}, .keepCase = true, .group = "patient_id"});
    QCborMap map = toCbor(dataset);
    const Dataset loaded = datasetFromCbor(QCborValue::fromCbor(map.toCborValue().toCbor()).toMap());
    EXPECT_EQ(std::tie(loaded.schema, loaded.cells, loaded.targets, loaded.options, loaded.warnings),
              std::tie(dataset.schema, dataset.cells, dataset.targets, dataset.options, dataset.warnings));
    EXPECT_EQ(toArguments(loaded.options).join(' '), "--separator comma --gap=-1 --group patient_id --keep-case");
    map[QString("labels")] = QByteArray(480, '\x7f');
    EXPECT_THROW(datasetFromCbor(map), Error);
    EXPECT_THROW(schemaFromCbor({}), Error);
}

} // namespace
} // namespace cambium
