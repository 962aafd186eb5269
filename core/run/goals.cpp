// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/goals.h"

#include <array>

namespace cambium {

std::span<const Goal> allGoals()
{
    static constexpr auto goals = std::to_array<Goal>({
        {"classify", Phrase::tr("Classify well"), Phrase::tr("Give as many rows as possible the right class."),
         Metric::F1Weighted},
        {"rare", Phrase::tr("Find a rare class"),
         Phrase::tr("Catch cases such as faults or fraud, without raising too many false alarms."), Metric::F1Macro},
        {"rank", Phrase::tr("Rank rows"), Phrase::tr("Put the likeliest cases first, as for a list to work through."),
         Metric::RocAuc},
        {"probabilities", Phrase::tr("Give true probabilities"),
         Phrase::tr("Of the rows that get 70%, about 70% should be in the class."), Metric::LogLoss},
    });
    return goals;
}

int goalServedBy(Metric metric)
{
    switch (metric) {
    case Metric::F1Weighted:
    case Metric::Accuracy:
    case Metric::Kappa:
        return 0;
    case Metric::F1Macro:
    case Metric::BalancedAccuracy:
    case Metric::Precision:
    case Metric::Recall:
        return 1;
    case Metric::RocAuc:
    case Metric::AveragePrecision:
        return 2;
    case Metric::LogLoss:
        break;
    }
    return 3;
}

} // namespace cambium
