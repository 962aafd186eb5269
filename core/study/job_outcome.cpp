// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/job_outcome.h"

#include "core/base/packing.h"
#include "core/run/run_records.h"

#include <QCborArray>
#include <QCborMap>

namespace cambium {

QByteArray outcomeToBytes(const JobOutcome& outcome)
{
    QCborArray summaries;
    for (const RunSummary& summary : outcome.summaries)
        summaries.append(summaryToCbor(summary));
    return seal(QCborMap{{"number", outcome.number},
                         {"summaries", summaries},
                         {"complexities", packNumbers(outcome.complexities)},
                         {"error", outcome.error},
                         {"population", outcome.population},
                         {"testRows", outcome.testRows},
                         {"warnings", QCborArray::fromStringList(outcome.warnings)}});
}

std::optional<JobOutcome> outcomeFromBytes(QByteArrayView bytes)
{
    const std::optional<QCborValue> value = unseal(bytes);
    if (!value)
        return std::nullopt;
    const auto field = [&](const char* name) { return (*value)[QLatin1String(name)]; };
    JobOutcome outcome{.number = int(field("number").toInteger(-1)),
                       .complexities = unpackNumbers<int>(field("complexities")),
                       .error = field("error").toString(),
                       .population = int(field("population").toInteger()),
                       .testRows = int(field("testRows").toInteger()),
                       .warnings = field("warnings").toVariant().toStringList()};
    try {
        for (const auto summary : field("summaries").toArray())
            outcome.summaries.push_back(summaryFromCbor(summary));
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return outcome.complexities.size() == outcome.summaries.size() ? std::optional(outcome) : std::nullopt;
}

std::vector<int> StudyResults::openJobs() const
{
    std::vector<int> numbers;
    for (int number = 0; number < plan.jobCount(); ++number) {
        if (!outcomes[number] || outcomes[number]->failed())
            numbers.push_back(number);
    }
    return numbers;
}

int StudyResults::failedCount() const
{
    return int(std::ranges::count_if(outcomes, [](const auto& outcome) { return outcome && outcome->failed(); }));
}

} // namespace cambium
