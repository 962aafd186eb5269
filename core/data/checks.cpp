// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/checks.h"

#include "core/data/roles.h"
#include "core/data/wording.h"

#include <algorithm>
#include <bit>

namespace cambium {
namespace {

using Kind = DataWarning::Kind;

/// With fewer rows than folds, some fold cannot score the class.
constexpr Index tinyClassRows = 5;

QString rowsText(qint64 count)
{
    return counted(count, Tr::tr("%1 row"), Tr::tr("%1 rows"));
}

class Checker
{
public:
    Checker(const Table& table, const Dataset& dataset, StopToken stop)
        : m_table(table), m_dataset(dataset), m_target(table.columns[*table.columnWith(Role::Target)]),
          m_stop(std::move(stop))
    {}

    std::vector<DataWarning> run()
    {
        m_warnings = findLeaks(m_dataset, m_stop);
        checkTarget();
        checkClassSizes();
        checkRepeatedRows();
        checkSetAside();
        checkConstants();
        checkSpellings();
        for (Index column = 0; column < Index(m_table.columns.size()); ++column) {
            checkCells(m_table.columns[column]);
            offerAsGroup(column);
        }
        offerTimeOrder();
        if (const std::optional<DataWarning> repairs = describeRepairs(*m_table.sheet))
            m_warnings.push_back(*repairs);
        const auto gravity = [](const DataWarning& warning) {
            return warning.kind == Kind::GuessedTarget ? Kind::Ambiguity : warning.kind;
        };
        std::ranges::stable_sort(m_warnings, {}, gravity);
        return std::move(m_warnings);
    }

private:
    /// A wide table must not bury its other warnings under hundreds of one kind.
    void warn(Kind kind, const QString& message, std::vector<Remedy> remedies = {})
    {
        if (std::ranges::count(m_warnings, kind, &DataWarning::kind) < 10)
            m_warnings.push_back({kind, message, std::move(remedies)});
    }

    void checkTarget()
    {
        const QString& name = m_target.feature.name;
        if (m_table.targetIsUnsure) {
            warn(
                Kind::GuessedTarget,
                Tr::tr("The target is a guess: %1, because the last column does not hold classes.").arg(inQuotes(name)),
                {{Tr::tr("That is right"), "--target", {name}}});
        }
        if (m_target.gaps > 0)
            m_warnings.push_back(describeRowsWithoutTarget(m_target.gaps));
        const qsizetype classes = m_dataset.schema.classes.size();
        if (m_target.survey.readable > 0 && m_target.levels->areNumbers && classes > 12) {
            warn(Kind::Quantity,
                 Tr::tr("%1 looks like a quantity. Its %2 values will be unrelated classes, so a near miss counts as "
                        "wrong as a far one.")
                     .arg(inQuotes(name), grouped(classes)),
                 {{Tr::tr("They are classes"), "--type", {name + "=categorical"}}});
        }
    }

    void checkClassSizes()
    {
        const std::vector<Index> sizes = m_dataset.targets.classSizes();
        QStringList tiny;
        const Index largest = std::ranges::max(sizes);
        Index smallest = largest;
        for (std::size_t label = 0; label < sizes.size(); ++label) {
            if (sizes[label] < tinyClassRows)
                tiny << m_dataset.schema.classes[qsizetype(label)];
            else
                smallest = std::min(smallest, sizes[label]);
        }
        if (!tiny.isEmpty()) {
            std::vector<Remedy> remedies;
            if (std::ssize(sizes) - tiny.size() >= 2)
                remedies.push_back({Tr::tr("Leave those rows out"), "--drop-class", tiny});
            warn(Kind::TinyClass,
                 (tiny.size() == 1
                      ? Tr::tr("The class %1 has fewer than %2 rows. It is kept, but can hardly be learnt.")
                      : Tr::tr("The classes %1 have fewer than %2 rows each. They are kept, but can hardly "
                               "be learnt."))
                     .arg(listInQuotes(tiny, 10), grouped(tinyClassRows)),
                 remedies);
        }
        if (largest >= 9 * qint64(smallest) || largest * 10 >= m_dataset.targets.rows() * 9) {
            const auto label = std::ranges::find(sizes, largest) - sizes.begin();
            const auto rarest = std::ranges::min_element(sizes);
            warn(Kind::Imbalance,
                 Tr::tr("The classes are very unequal: %1 has %2, and %3 only %4. A model can score well by ignoring "
                        "the rare ones.")
                     .arg(inQuotes(m_dataset.schema.classes[label]), rowsText(largest),
                          inQuotes(m_dataset.schema.classes[rarest - sizes.begin()]), grouped(*rarest)),
                 {{Tr::tr("Score by balanced accuracy"), "--metric", {"balanced_accuracy"}}});
        }
    }

    void checkRepeatedRows()
    {
        const Index rows = m_dataset.cells.rows();
        const qint64 repeats = m_table.options.dropRepeats ? 0 : rows - std::ssize(firstOfEachRow(m_dataset, m_stop));
        // A few rows are alike by chance in any table.
        if (repeats * 50 > rows) {
            warn(Kind::RepeatedRows,
                 Tr::tr("The table has %1 identical to an earlier one. Copies on both sides of a split make scores too "
                        "good.")
                     .arg(rowsText(repeats)),
                 {{Tr::tr("Keep one of each"), "--drop-repeats"}});
        }
    }

    void checkSetAside()
    {
        for (std::size_t at = 0; at < m_table.columns.size(); ++at) {
            const Column& column = m_table.columns[at];
            if (column.role != Role::Ignored || column.reason.isEmpty() || m_table.sheet->headings[at].role)
                continue;
            const QString& name = column.feature.name;
            warn(Kind::Identifier,
                 (column.isIdentifier
                      ? Tr::tr("%1 is set aside: it looks like an identifier, which says nothing of new rows.")
                      : Tr::tr("%1 is set aside: it looks like names or free text."))
                     .arg(inQuotes(name)),
                 {{Tr::tr("Keep it aside"), "--ignore", {name}}, {Tr::tr("Use it"), "--use", {name}}});
        }
    }

    void checkConstants()
    {
        QStringList names;
        for (const Feature& feature : m_dataset.schema.features) {
            // A category's gaps are a level of their own.
            const bool gapsTell =
                feature.type == ColumnType::Categorical && feature.gapShare > 0 && feature.gapShare < 1;
            if (feature.lowest == feature.highest && !gapsTell && !m_table.options.used.contains(feature.name))
                names << feature.name;
        }
        if (names.isEmpty())
            return;
        warn(Kind::ConstantColumn,
             (names.size() == 1 ? Tr::tr("%1 is blank or the same in every row, so it cannot help.")
                                : Tr::tr("%1 are blank or the same in every row, so they cannot help."))
                 .arg(listInQuotes(names)),
             {{Tr::tr("Set aside"), "--ignore", names}});
    }

    void checkSpellings()
    {
        QStringList names;
        QStringList example;
        for (const Column& column : m_table.columns) {
            if (column.role == Role::Ignored || !column.levels || column.levels->merged.isEmpty())
                continue;
            names << column.feature.name;
            if (example.isEmpty() || column.role == Role::Target)
                example = column.levels->merged;
        }
        if (names.isEmpty())
            return;
        warn(Kind::Spelling,
             Tr::tr("In %1, values that differ only in spelling, such as %2 and %3, count as one.")
                 .arg(listInQuotes(names), inQuotes(example[0]), inQuotes(example[1])),
             {{Tr::tr("Keep them apart"), "--keep-case"}});
    }

    void checkCells(const Column& column)
    {
        const QString& name = column.feature.name;
        const Sighting& unreadable = column.survey.unreadable;
        if (column.role == Role::Feature && unreadable.count > 0) {

            warn(Kind::Unreadable, describeUnreadable(name, unreadable),
                 {{Tr::tr("Read the column as categories"), "--type", {name + "=categorical"}}});
        }
        const qsizetype levels = column.feature.levels.size();
        if (column.role == Role::Feature && levels > 50 && levels * 2 > m_dataset.targets.rows() &&
            !m_table.options.used.contains(name)) {
            warn(Kind::ManyLevels,
                 Tr::tr("%1 has %2 different values in %3. Few of them repeat, so it will help little.")
                     .arg(inQuotes(name), grouped(levels), rowsText(m_dataset.targets.rows())),
                 {{Tr::tr("Set it aside"), "--ignore", {name}}, {Tr::tr("Keep it"), "--use", {name}}});
        }
        if (column.role == Role::Time && column.gaps > 0) {
            warn(Kind::Unreadable, Tr::tr("%1 gives no time for %2. Those count as the earliest.")
                                       .arg(inQuotes(name), rowsText(column.gaps)));
        }
    }

    void offerAsGroup(Index at)
    {
        const Column& column = m_table.columns[at];
        const QString& name = column.feature.name;
        const bool isOpen = column.role == Role::Feature ? !m_table.options.used.contains(name) : column.isIdentifier;
        if (!isOpen || m_table.columnWith(Role::Group) || !column.survey.whole || !isNamedLikeIdentifier(name))
            return;
        const Index filled = m_table.sheet->rows() - column.gaps;
        // Counting stops early in a column whose values hardly repeat.
        const std::optional<Levels> levels =
            column.levels ? column.levels
                          : findLevels(*m_table.sheet, at, m_table.gaps(), true, std::min(filled, 200'000), m_stop);
        const qsizetype count = levels ? levels->names.size() : filled;
        if (count < tinyClassRows || count * 50 > qsizetype(filled) * 49)
            return;
        // One value in most rows is the mark of a count or a code.
        if (std::ranges::max(levels->counts) * 2LL > filled)
            return;
        warn(Kind::RepeatingIdentifier,
             Tr::tr("%1 looks like an identifier that repeats: %2 values in %3. If one of them is on both sides of a "
                    "split, scores will be too good for new ones.")
                 .arg(inQuotes(name), grouped(count), rowsText(filled)),
             {{Tr::tr("Keep its rows together"), "--group", {name}}, {Tr::tr("Use it as a feature"), "--use", {name}}});
    }

    void offerTimeOrder()
    {
        const auto dated = std::ranges::find_if(m_dataset.schema.features, [&](const Feature& feature) {
            return feature.type == ColumnType::Date && feature.lowest < feature.highest &&
                   !m_table.options.used.contains(feature.name);
        });
        if (dated == m_dataset.schema.features.end() || m_table.columnWith(Role::Time))
            return;
        warn(Kind::TimeOrder,
             Tr::tr("%1 holds dates. If the model is to predict the future, it should be scored on later rows than it "
                    "learnt from.")
                 .arg(inQuotes(dated->name)),
             {{Tr::tr("Split by time"), "--time-column", {dated->name}},
              {Tr::tr("Order does not matter"), "--use", {dated->name}}});
    }

    const Table& m_table;
    const Dataset& m_dataset;
    const Column& m_target;
    StopToken m_stop;
    std::vector<DataWarning> m_warnings;
};

} // namespace

std::vector<DataWarning> checkDataset(const Table& table, const Dataset& dataset, const StopToken& stop)
{
    return Checker(table, dataset, stop).run();
}

std::vector<Index> firstOfEachRow(const Dataset& dataset, const StopToken& stop)
{
    const auto bytesOf = [&](Index row) {
        return std::string_view(reinterpret_cast<const char*>(dataset.cells.row(row).data()),
                                dataset.cells.columns() * sizeof(float));
    };
    // An open-addressed table of row numbers: a set of nodes would take ten times the memory.
    const std::vector<Label>& labels = dataset.targets.labels;
    std::vector<Index> slots(std::bit_ceil(2 * labels.size()), -1);
    std::vector<Index> firsts;
    for (Index row = 0; row < dataset.cells.rows(); ++row) {
        throwIfStopped(stop);
        for (std::size_t at = std::hash<std::string_view>()(bytesOf(row)) + labels[row];; ++at) {
            Index& slot = slots[at & (slots.size() - 1)];
            if (slot < 0) {
                slot = row;
                firsts.push_back(row);
            }
            if (slot == row || (labels[slot] == labels[row] && bytesOf(slot) == bytesOf(row)))
                break;
        }
    }
    return firsts;
}

DataWarning describeRowsWithoutTarget(qint64 count)
{
    return {Kind::NoTarget, counted(count, Tr::tr("%1 row has no target, and is left out."),
                                    Tr::tr("%1 rows have no target, and are left out."))};
}

DataWarning describeUnseenClasses(const QStringList& classes)
{
    return {Kind::NewValues,
            Tr::tr("No training row had the class %1, so those rows count as errors.").arg(listInQuotes(classes))};
}

QString describeCells(const QString& column, const QString& what, const Sighting& cells)
{
    // A row typed into a form is on no line.
    return cells.line == 0 ? Tr::tr("%1 has %2.").arg(inQuotes(column), what)
                           : Tr::tr("%1 has %2, such as %3 on line %4.")
                                 .arg(inQuotes(column), what, inQuotes(cells.cell), grouped(cells.line));
}

QString describeUnreadable(const QString& column, const Sighting& cells)
{
    return describeCells(column,
                         counted(cells.count, Tr::tr("%1 cell that cannot be read and counts as a gap"),
                                 Tr::tr("%1 cells that cannot be read and count as gaps")),
                         cells);
}

std::optional<DataWarning> describeRepairs(const Sheet& sheet)
{
    constexpr std::size_t mostListed = 20;
    QStringList sentences;
    for (const Repair& repair : std::span(sheet.repairs).first(std::min(mostListed, sheet.repairs.size())))
        sentences << repair.describe();
    if (const qint64 more = sheet.repairCount - sentences.size(); more > 0)
        sentences << counted(more, Tr::tr("There is %1 more repair."), Tr::tr("There are %1 more repairs."));
    return sentences.isEmpty() ? std::nullopt : std::optional(DataWarning{Kind::Repair, sentences.join(' ')});
}

} // namespace cambium
