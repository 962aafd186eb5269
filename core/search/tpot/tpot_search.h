// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/tpot/variation.h"

#include <unordered_set>

namespace cambium {

struct TpotSettings
{
    int population = 100;
    double crossoverRate = 0.1;
    std::string pipelineTemplate;
    /// If false every child is drawn afresh, which makes this the random search that evolution should beat.
    bool breeds = true;
    /// Departs from TPOT for better results: fitter parents, small steps, out-of-fold stacking, and room for several
    /// kinds of classifier among the survivors.
    bool isRefined = false;
    /// In the notation. They take the first places of generation 0.
    std::vector<std::string> starters;
};

/// TPOT's (μ + λ) genetic programming with NSGA-II survival. docs/methods.md lists where it departs from the original.
class TpotSearch final : public Search
{
public:
    TpotSearch(SearchSpace space, const TpotSettings& settings, Seed seed);

    Batch ask(const Population& population) override;
    std::vector<PipelineId> tell(std::span<const PipelineId> proposed, const Population& population) override;
    std::string save() const override;
    void restore(const std::string& state) override;

private:
    /// Calls `make` until it gives a viable pipeline that the run has not seen. Nothing if it keeps failing.
    std::optional<Proposal> novel(const Population& population, const std::function<Proposal()>& make);
    std::optional<Proposal> mutant(const Population& population, const Individual& parent);
    std::optional<Proposal> crossbreed(const Population& population, std::span<const PipelineId> parents);
    Proposal finished(Proposal proposal) const;
    PipelineId parentAmong(std::span<const PipelineId> parents, const Population& population);
    Proposal child(const Population& population, std::span<const PipelineId> parents);

    SearchSpace m_space;
    TpotSettings m_settings;
    Breeder m_breeder;
    Random m_random;
    /// The texts in the batch being made.
    std::unordered_set<std::string> m_brood;
};

} // namespace cambium
