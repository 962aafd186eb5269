// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/reading.h"

#include "core/data/checks.h"
#include "core/data/schema_reader.h"
#include "core/data/wording.h"

#include <algorithm>

namespace cambium {
namespace {

/// A test file may be in another dialect, so only what cannot be seen in it is carried over.
ReadOptions optionsForTest(const Dataset& training)
{
    return {.encoding = training.options.encoding,
            .decimal = training.options.decimal,
            .dateOrder = training.options.dateOrder};
}

} // namespace

Dataset readDataset(const QString& path, const ReadOptions& options, const ReadControl& control)
{
    const auto sheet = std::make_shared<const Sheet>(readSheet({path}, options, control));
    return makeDataset(interpret(sheet, options, control.stop), control.stop);
}

Dataset readTestDataset(Dataset& training, const QString& path, const ReadControl& control)
{
    const ReadOptions options = optionsForTest(training);
    const Sheet sheet = readSheet({path}, options, control, SchemaReader::featureNames(training.schema));
    const QString name = inQuotes(sheet.source.name());
    SchemaReader reader(training.schema, sheet, options);
    if (!reader.hasTarget()) {
        throw Error(Tr::tr("%1 lacks the target, %2, so it cannot test a model. Add that column.")
                        .arg(name, inQuotes(training.schema.target)));
    }
    const Matrix cells = reader.read(sheet, control.stop);
    const std::vector<Label> found = reader.labels(sheet, control.stop);

    const qsizetype known = training.schema.classes.size();
    const LevelFinder dropped(training.options.droppedClasses);
    Dataset test{.name = sheet.source.name(), .schema = training.schema, .path = path, .options = options};
    std::vector<Label> labelOf;
    for (const QString& label : reader.classes()) {
        if (Index(labelOf.size()) >= known && dropped.find(label.toStdString()) < 0)
            test.schema.classes << label;
        labelOf.push_back(Label(test.schema.classes.indexOf(label)));
    }
    std::vector<Index> rows;
    for (Index row = 0; row < sheet.rows(); ++row) {
        if (found[row] >= 0 && labelOf[found[row]] >= 0) {
            rows.push_back(row);
            test.targets.labels.push_back(labelOf[found[row]]);
        }
    }
    const QStringList unseen = test.schema.classes.mid(known);
    if (std::ranges::none_of(test.targets.labels, [&](Label label) { return label < known; })) {
        throw Error(Tr::tr("No row of %1 has one of the classes %2. Check its column %3.")
                        .arg(name, listInQuotes(training.schema.classes), inQuotes(training.schema.target)));
    }
    test.cells = takeRows(cells, rows);
    test.warnings = reader.warnings();
    if (!unseen.isEmpty())
        test.warnings.push_back(describeUnseenClasses(unseen));
    if (const qint64 unlabelled = std::ranges::count(found, -1); unlabelled > 0)
        test.warnings.push_back(describeRowsWithoutTarget(unlabelled));
    if (const std::optional<DataWarning> repairs = describeRepairs(sheet))
        test.warnings.push_back(*repairs);

    training.schema.classes = test.schema.classes;
    training.targets.classCount = test.targets.classCount = Index(test.schema.classes.size());
    return test;
}

} // namespace cambium
