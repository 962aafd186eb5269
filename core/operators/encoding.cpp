// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/encoding.h"

#include "core/data/dataset.h"
#include "core/model/forms/encode.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

/// A category's commonest levels get a column each, and the others share one.
constexpr std::size_t mostLevelColumns = 50;

class EncodingBuilder
{
public:
    void addNumber(Index feature, std::vector<float>& values) { add(feature, Encode::Rule::Number, medianOf(values)); }

    void addDate(Index feature, std::vector<float>& values)
    {
        const float filler = medianOf(values);
        for (const auto rule :
             {Encode::Rule::Number, Encode::Rule::Month, Encode::Rule::DayOfMonth, Encode::Rule::Weekday})
            add(feature, rule, filler);
        if (std::ranges::any_of(values, [](float days) { return days != std::floor(days); }))
            add(feature, Encode::Rule::Hour, filler);
    }

    void addCategory(Index feature, const std::vector<float>& values, qsizetype levelCount, bool hasGaps)
    {
        std::vector<Index> counts(levelCount);
        for (const float level : values)
            ++counts[std::size_t(level)];
        std::vector<Index> levels;
        for (Index level = 0; level < levelCount; ++level) {
            if (counts[level] > 0)
                levels.push_back(level);
        }
        std::ranges::stable_sort(levels, std::greater(), [&](Index level) { return counts[level]; });
        const bool hasOthers = hasGaps || levels.size() > mostLevelColumns;
        // Of two levels, the commoner's column would only mirror the other's.
        if (levels.size() == 2 && !hasOthers)
            levels.erase(levels.begin());
        levels.resize(std::min(levels.size(), mostLevelColumns));
        std::ranges::sort(levels);
        for (const Index level : levels)
            add(feature, Encode::Rule::Level, float(level));
        if (hasOthers)
            add(feature, Encode::Rule::OtherLevel, 0);
    }

    Encoding finish(Index features)
    {
        return {std::make_shared<Encode>(features, std::move(m_outputs)), std::move(m_origins)};
    }

private:
    static float medianOf(std::vector<float>& values)
    {
        if (values.empty())
            return 0;
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::nth_element(values.begin(), middle, values.end());
        const double below = values.size() % 2 == 0 ? *std::max_element(values.begin(), middle) : *middle;
        return float((below + *middle) / 2);
    }

    void add(Index feature, Encode::Rule rule, float value)
    {
        m_outputs.push_back({feature, rule, value});
        const bool isIndicator = rule == Encode::Rule::Level || rule == Encode::Rule::OtherLevel;
        m_origins.push_back({isIndicator ? ColumnOrigin::Kind::Indicator : ColumnOrigin::Kind::Number, feature,
                             rule == Encode::Rule::Level ? Index(value) : -1});
    }

    std::vector<Encode::Output> m_outputs;
    std::vector<ColumnOrigin> m_origins;
};

} // namespace

double mostEncodedColumns(const Schema& schema)
{
    double columns = 0;
    for (const Feature& feature : schema.features) {
        const std::size_t levels = std::clamp<std::size_t>(feature.levels.size(), 1, mostLevelColumns + 1);
        columns += feature.type == ColumnType::Date ? 4 : double(levels);
    }
    return columns;
}

Encoding fitEncoding(const Schema& schema, MatrixView cells, const StopToken& stop)
{
    EncodingBuilder builder;
    std::vector<float> values;
    for (Index at = 0; at < cells.columns(); ++at) {
        throwIfStopped(stop);
        values.clear();
        for (Index row = 0; row < cells.rows(); ++row) {
            if (!std::isnan(cells(row, at)))
                values.push_back(cells(row, at));
        }
        const Feature& feature = schema.features[at];
        if (feature.type == ColumnType::Categorical)
            builder.addCategory(at, values, feature.levels.size(), std::ssize(values) < cells.rows());
        else if (feature.type == ColumnType::Date)
            builder.addDate(at, values);
        else
            builder.addNumber(at, values);
    }
    return builder.finish(cells.columns());
}

} // namespace cambium
