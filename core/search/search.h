// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/population.h"

namespace cambium {

struct Proposal
{
    Pipeline pipeline;
    Variation variation = Variation::Drawn;
    std::vector<PipelineId> parents;
    int changedNode = -1;
};

/// One generation's work.
struct Batch
{
    std::vector<Proposal> proposals;
    /// The living pipelines that the proposals will be compared with. Dynamic fitness scores them again.
    std::vector<PipelineId> survivors;
    /// Where a swarm of component combinations has moved, if it has.
    std::vector<Combination> swarm;
};

/// A way to propose pipelines. It owns no threads, budget or fitness mode: the driver asks, and then tells.
class Search
{
public:
    virtual ~Search() = default;

    virtual Batch ask(const Population& population) = 0;
    /// `proposed` has an id for each proposal; equal pipelines share one. Those that failed, or that the budget cut
    /// off, are not alive. Returns the pipelines that it still remembers, and the others die.
    virtual std::vector<PipelineId> tell(std::span<const PipelineId> proposed, const Population& population) = 0;

    /// Its state between two generations. Restored, with the same population, it goes on as if never stopped.
    virtual std::string save() const = 0;
    /// Throws std::exception if the state is not one that a search with these settings saved.
    virtual void restore(const std::string& state) = 0;
};

} // namespace cambium
