// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/events.h"

#include "core/base/error.h"
#include "core/evaluation/evaluator.h"

namespace cambium {

QString describe(const Died& death)
{
    switch (death.cause) {
    case DeathCause::Outcompeted:
        return Tr::tr("Fitter or simpler pipelines took its place.");
    case DeathCause::Unfinished:
        return Tr::tr("The search ended before its generation did.");
    case DeathCause::Outrun:
        return Tr::tr("It fell so far behind on its first folds that the others were skipped.");
    case DeathCause::Failed:
    case DeathCause::Refused:
        break;
    }
    // The English that the event keeps is the key to its translation.
    return describe(Failure{death.step, Phrase::tr(death.reason.c_str())});
}

} // namespace cambium
