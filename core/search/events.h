// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A run is the log of these plain values. Scores are on their metric's natural scale: see merit().

#include "core/base/matrix.h"
#include "core/base/phrase.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cambium {

/// Counts the run's births from 1. A pipeline that dies and is proposed again gets a new one.
using PipelineId = int;

enum class Variation {
    /// Drawn at random, with no parent.
    Drawn,
    Insert,
    Replace,
    Shrink,
    Crossover,
    /// An optimiser's new position; the parent is the pipeline that its member remembered.
    Move,
    /// A small step in some of one node's values.
    Nudge
};

struct Born
{
    PipelineId id = 0;
    int generation = 0;
    /// In the pipeline notation.
    std::string pipeline;
    int complexity = 1;
    Variation variation = Variation::Drawn;
    std::vector<PipelineId> parents;
    /// The node that the variation made or changed, as a position in Pipeline::nodes(); -1 if there is no one node.
    int changedNode = -1;

    bool operator==(const Born&) const = default;
};

/// A pipeline finished every fold of a generation's split. Under static and repeated fitness that happens once.
/// Within a generation these arrive as they finish, so their order means nothing.
struct Scored
{
    PipelineId id = 0;
    int generation = 0;
    /// The mean over this split's folds.
    double score = 0;
    /// The mean of all its scores so far.
    double fitness = 0;
    /// What fitting and predicting every fold takes on one thread, counting steps that the cache spared.
    double seconds = 0;
    /// The columns that leave each node in the first fold, in the order of Pipeline::nodes().
    std::vector<Index> columns;
    /// For each node: if it is a selector, the schema's features that it kept some column of in the first fold, with
    /// -1 for columns that an earlier step derived. Empty for other nodes.
    std::vector<std::vector<Index>> keptFeatures;

    bool operator==(const Scored&) const = default;
};

enum class DeathCause {
    Outcompeted,
    /// A step could not take its input.
    Failed,
    /// Its estimated work or memory was over the run's caps, so it never ran.
    Refused,
    /// The search ended before its generation did.
    Unfinished,
    /// Its first folds were so far behind the survivors' that the others were spared.
    Outrun
};

struct Died
{
    PipelineId id = 0;
    int generation = 0;
    DeathCause cause = DeathCause::Outcompeted;
    /// For a failure or refusal: the step's name, and the reason as a Phrase's English. See describe().
    std::string step;
    std::string reason;

    bool operator==(const Died&) const = default;
};

/// The components of one NiaAML pipeline, by name. A stage that it leaves out is empty.
struct Combination
{
    std::string selector;
    std::string transformer;
    std::string classifier;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang 14 sees the generated comparison with 0.
    auto operator<=>(const Combination&) const = default;
};

/// NiaAML's swarm (in NiaAMLv2 the outer one) took these positions, a combination per member. Each is a visit.
struct SwarmMoved
{
    int generation = 0;
    std::vector<Combination> positions;

    bool operator==(const SwarmMoved&) const = default;
};

/// The population is now everything born that has not died.
struct GenerationFinished
{
    int generation = 0;
    /// The pipeline that would be kept if the run ended now; 0 if none is alive.
    PipelineId best = 0;
    /// The living pipelines that no other beats in both fitness and complexity, simplest first.
    std::vector<PipelineId> front;
    /// Totals so far: pipelines proposed, fits of one pipeline on one fold, and seconds without pauses.
    std::int64_t evaluations = 0;
    std::int64_t fits = 0;
    double seconds = 0;
    /// The best pipeline's score on the monitoring rows, if the run has any.
    std::optional<double> monitoringScore;

    bool operator==(const GenerationFinished&) const = default;
};

using Event = std::variant<Born, Scored, Died, SwarmMoved, GenerationFinished>;

/// Called from the run's threads, one call at a time.
using EventSink = std::function<void(const Event&)>;

/// Why it died, as a translated sentence.
QString describe(const Died& death);

} // namespace cambium
