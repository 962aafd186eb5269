// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/open_table.h"

#include "core/base/sequence.h"
#include "core/data/conversion.h"
#include "core/data/reading.h"
#include "core/data/wording.h"
#include "ui/widgets/format.h"

#include <algorithm>

namespace cambium {
namespace {

constexpr Index mostBins = 24;

QString summaryOf(const Column& column, double lowest, double highest)
{
    if (column.feature.type == ColumnType::Categorical) {
        const QStringList& levels = column.feature.levels;
        return levels.size() <= 4 ? levels.join(Tr::tr(", ")) : Tr::tr("%1 values").arg(formatCount(levels.size()));
    }
    if (lowest > highest)
        return {};
    if (column.feature.type == ColumnType::Date)
        return Tr::tr("%1 to %2")
            .arg(toQString(dateText(std::floor(lowest))), toQString(dateText(std::floor(highest))));
    return Tr::tr("%1 to %2").arg(formatNumber(lowest), formatNumber(highest));
}

/// The bin of each level: the commonest ones in their own order, and then one for the rest.
std::vector<Index> binsOfLevels(const std::vector<Index>& counts)
{
    std::vector<Index> order = sequenceOf(counts.size());
    std::ranges::stable_sort(order, std::greater(), [&](Index level) { return counts[level]; });
    order.resize(std::min<std::size_t>(order.size(), mostBins - 1));
    std::ranges::sort(order);
    std::vector<Index> bins(counts.size(), Index(order.size()));
    for (std::size_t bin = 0; bin < order.size(); ++bin)
        bins[order[bin]] = Index(bin);
    return bins;
}

Distribution distributionOf(const Column& column, const Matrix& values, std::span<const Label> labels)
{
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    for (const double value : values.values()) {
        lowest = std::fmin(lowest, value);
        highest = std::fmax(highest, value);
    }
    // The survey saw every row, but its range holds only if no cell could be read in two ways.
    if (column.survey.readable > 0 && column.survey.ambiguous.count == 0 && !column.levels) {
        lowest = column.survey.lowest;
        highest = column.survey.highest;
    }
    Distribution distribution{.summary = summaryOf(column, lowest, highest)};
    if (lowest > highest)
        return distribution;
    const bool isCategory = column.feature.type == ColumnType::Categorical;
    const std::vector<Index> levelBins = isCategory ? binsOfLevels(column.levels->counts) : std::vector<Index>();
    const double width = highest - lowest + (column.survey.whole ? 1 : 0);
    const Index binCount = isCategory            ? std::ranges::max(levelBins) + 1
                           : column.survey.whole ? Index(std::min<double>(width, mostBins))
                                                 : mostBins;
    distribution.bins.resize(binCount);
    for (Index row = 0; row < values.rows(); ++row) {
        const float value = values(row, 0);
        if (std::isnan(value))
            continue;
        const double place = isCategory ? levelBins[Index(value)] : width > 0 ? (value - lowest) * binCount / width : 0;
        ++distribution.bins[Index(std::clamp<double>(place, 0, binCount - 1))]
                           [std::min(labels[row], Distribution::colours - 1)];
    }
    return distribution;
}

/// From a few thousand evenly spaced rows, which is all that a small picture can show.
std::vector<Distribution> distributionsOf(const Table& table, const Dataset* dataset,
                                          const std::vector<Index>& sheetRows, const StopToken& stop)
{
    const qint64 available = dataset ? dataset->targets.rows() : table.sheet->rows();
    const qint64 count = std::min<qint64>(available, 5000);
    std::vector<Index> rows;
    std::vector<Label> labels;
    for (qint64 step = 0; step < count; ++step) {
        const auto row = Index(step * available / count);
        rows.push_back(dataset ? sheetRows[row] : row);
        labels.push_back(dataset ? dataset->targets.labels[row] : 0);
    }
    std::vector<Distribution> distributions(table.columns.size());
    for (Index at = 0; at < Index(distributions.size()); ++at) {
        const Column& column = table.columns[at];
        if (column.feature.type != ColumnType::Text)
            distributions[at] = distributionOf(
                column, Converter({column.feature}, {at}, table.gaps()).convert(*table.sheet, rows, stop), labels);
    }
    return distributions;
}

} // namespace

std::optional<DataWarning> problemOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const AmbiguityError& error) {
        return error.warning();
    } catch (const Error& error) {
        return DataWarning{.message = error.message()};
    }
    return std::nullopt;
}

bool giveSameSheet(const ReadOptions& a, const ReadOptions& b)
{
    const auto cutting = [](const ReadOptions& options) {
        return std::tie(options.format, options.encoding, options.separator, options.header, options.skipLines,
                        options.sheet);
    };
    return cutting(a) == cutting(b);
}

OpenTable openTable(const TableRequest& request, std::shared_ptr<const Sheet> sheet, const JobContext& context)
{
    OpenTable open{request, std::move(sheet)};
    std::vector<Index> sheetRows;
    open.problem = problemOf([&] {
        if (!open.sheet) {
            const ReadControl control{context.stop, [&](double share) { context.progress(0.55 * share); }};
            open.sheet = std::make_shared<const Sheet>(readSheet(request.source, request.options, control));
        }
        open.table = std::make_shared<const Table>(interpret(open.sheet, request.options, context.stop));
        context.progress(0.7);
        Dataset dataset = makeDataset(*open.table, context.stop, &sheetRows);
        context.progress(0.9);
        if (!request.testPath.isEmpty())
            open.test = std::make_shared<const Dataset>(readTestDataset(dataset, request.testPath, {context.stop}));
        open.dataset = std::make_shared<const Dataset>(std::move(dataset));
    });
    if (open.table)
        open.distributions = distributionsOf(*open.table, open.dataset.get(), sheetRows, context.stop);
    return open;
}

} // namespace cambium
