// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/niaaml/niaaml_search.h"

#include "core/optimise/optimiser.h"
#include "core/search/niaaml/components.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace cambium {
namespace {

using nlohmann::json;

/// The library would cast a real number, whatever its size.
template <class Whole>
Whole wholeNumber(const json& value)
{
    if (!value.is_number_integer())
        throw std::invalid_argument("not a whole number");
    return value.get<Whole>();
}

/// Costs are left out: they follow from the tags and the population, and are renewed before every use.
json stateToJson(const Optimiser& optimiser)
{
    const OptimiserState& state = optimiser.state();
    json memory = json::array();
    for (const RatedPoint& point : state.memory)
        memory.push_back({{"genes", point.genes}, {"tag", point.rating.tag}});
    return {{"random", state.random.state()},
            {"round", state.round},
            {"positions", state.positions},
            {"traits", state.traits},
            {"memory", memory}};
}

void restoreFromJson(Optimiser& optimiser, const json& saved)
{
    OptimiserState state{Random(wholeNumber<Seed>(saved.at("random"))), wholeNumber<int>(saved.at("round")),
                         saved.at("positions").get<std::vector<Genes>>(), saved.at("traits").get<std::vector<Genes>>()};
    for (const json& point : saved.at("memory"))
        state.memory.push_back({point.at("genes").get<Genes>(), {.tag = wholeNumber<int>(point.at("tag"))}});
    optimiser.restore(std::move(state));
}

// An optimiser whose points stand for pipelines tags each point with the pipeline's id.

void rateByFitness(Optimiser& optimiser, const Population& population)
{
    optimiser.rerate([&](PipelineId id) { return -population.meritOf(id); });
}

void appendRemembered(const Optimiser& optimiser, std::vector<PipelineId>& ids)
{
    for (const RatedPoint& point : optimiser.state().memory)
        ids.push_back(point.rating.tag);
}

/// Where a swarm starts if a head start came before it: at the founders' combinations, fittest first.
std::vector<Genes> hintsFor(const Optimiser& optimiser, const Population& population, const Components& components)
{
    std::vector<Genes> hints;
    if (optimiser.state().round > 0)
        return hints;
    for (const Individual* founder : population.founders()) {
        if (Genes genes = components.genesPicking(founder->pipeline); std::ranges::count(hints, genes) == 0)
            hints.push_back(std::move(genes));
    }
    return hints;
}

void askForPipelines(Optimiser& optimiser, const Population& population, std::span<const Genes> hints, Batch& batch,
                     const std::function<Pipeline(std::span<const double>)>& decode)
{
    rateByFitness(optimiser, population);
    appendRemembered(optimiser, batch.survivors);
    int member = 0;
    for (const Genes& genes : optimiser.ask(hints)) {
        Proposal& proposal = batch.proposals.emplace_back(Proposal{decode(genes)});
        if (const PipelineId parent = optimiser.originOf(member++); parent > 0 && parent < population.nextId()) {
            proposal.variation = Variation::Move;
            proposal.parents = {parent};
        }
    }
}

void tellFitness(Optimiser& optimiser, std::span<const PipelineId> proposed, const Population& population)
{
    rateByFitness(optimiser, population);
    std::vector<Rating> ratings;
    for (const PipelineId id : proposed)
        ratings.push_back({-population.meritOf(id), id});
    optimiser.tell(ratings);
}

std::vector<Combination> combinationsUnder(const Optimiser& optimiser, const Components& components)
{
    std::vector<Combination> positions;
    for (const Genes& genes : optimiser.state().positions)
        positions.push_back(components.namesOf(components.combinationAt(genes)));
    return positions;
}

class NiaAml final : public Search
{
public:
    NiaAml(SearchSpace space, const NiaAmlSettings& settings, Seed seed)
        : m_components(std::move(space), settings.selectorIsOptional),
          m_optimiser(makeOptimiser({settings.optimiser, Components::stages + m_components.largestGeneCount(),
                                     settings.population, settings.horizon},
                                    seed))
    {}

    Batch ask(const Population& population) override
    {
        Batch batch;
        askForPipelines(*m_optimiser, population, hintsFor(*m_optimiser, population, m_components), batch,
                        [&](std::span<const double> genes) {
                            return m_components.decode(m_components.combinationAt(genes),
                                                       genes.subspan(Components::stages));
                        });
        batch.swarm = combinationsUnder(*m_optimiser, m_components);
        return batch;
    }

    std::vector<PipelineId> tell(std::span<const PipelineId> proposed, const Population& population) override
    {
        tellFitness(*m_optimiser, proposed, population);
        std::vector<PipelineId> remembered;
        appendRemembered(*m_optimiser, remembered);
        return remembered;
    }

    std::string save() const override { return stateToJson(*m_optimiser).dump(); }
    void restore(const std::string& state) override { restoreFromJson(*m_optimiser, json::parse(state)); }

private:
    Components m_components;
    std::unique_ptr<Optimiser> m_optimiser;
};

class NiaAml2 final : public Search
{
public:
    NiaAml2(SearchSpace space, const NiaAmlSettings& settings, Seed seed)
        : m_components(std::move(space), settings.selectorIsOptional), m_settings(settings), m_seed(seed),
          m_outer(makeOptimiser({settings.optimiser, Components::stages, settings.population, settings.horizon}, seed))
    {}

    Batch ask(const Population& population) override
    {
        Batch batch;
        if (m_roundsOwed.empty()) {
            rateCombinations(population);
            for (const Genes& genes : m_outer->ask(hintsFor(*m_outer, population, m_components)))
                m_roundsOwed[m_components.combinationAt(genes)] += m_settings.innerRounds;
            batch.swarm = combinationsUnder(*m_outer, m_components);
        }
        for (const auto& owed : m_roundsOwed) {
            askForPipelines(innerFor(owed.first), population, {}, batch,
                            [&](std::span<const double> genes) { return m_components.decode(owed.first, genes); });
        }
        return batch;
    }

    std::vector<PipelineId> tell(std::span<const PipelineId> proposed, const Population& population) override
    {
        for (auto& [combination, rounds] : m_roundsOwed) {
            tellFitness(innerFor(combination), proposed.first(m_settings.population), population);
            proposed = proposed.subspan(m_settings.population);
            --rounds;
        }
        std::erase_if(m_roundsOwed, [](const auto& owed) { return owed.second <= 0; });
        if (m_roundsOwed.empty())
            finishOuterRound(population);

        std::vector<PipelineId> remembered;
        for (const auto& [combination, inner] : m_inner)
            appendRemembered(*inner, remembered);
        return remembered;
    }

    std::string save() const override
    {
        json inners = json::array();
        for (const auto& [combination, inner] : m_inner) {
            const int owed = m_roundsOwed.contains(combination) ? m_roundsOwed.at(combination) : 0;
            inners.push_back({{"combination", combination}, {"owed", owed}, {"state", stateToJson(*inner)}});
        }
        return json{{"outer", stateToJson(*m_outer)}, {"inner", inners}}.dump();
    }

    void restore(const std::string& state) override
    {
        const json saved = json::parse(state);
        restoreFromJson(*m_outer, saved.at("outer"));
        for (const json& inner : saved.at("inner")) {
            const int combination = wholeNumber<int>(inner.at("combination"));
            if (combination < 0 || combination >= m_components.combinationCount())
                throw std::invalid_argument("no such combination");
            restoreFromJson(innerFor(combination), inner.at("state"));
            if (const int owed = wholeNumber<int>(inner.at("owed")); owed > 0)
                m_roundsOwed[combination] = owed;
        }
        for (const RatedPoint& point : m_outer->state().memory) {
            if (!m_inner.contains(point.rating.tag))
                throw std::invalid_argument("a combination that was never visited");
        }
    }

private:
    Optimiser& innerFor(int combination)
    {
        std::unique_ptr<Optimiser>& inner = m_inner[combination];
        if (!inner) {
            // A visit of one round is too short for wolves to close in, so theirs spans several visits.
            constexpr int shortestHorizon = 10;
            inner = makeOptimiser({m_settings.innerOptimiser, m_components.geneCount(combination),
                                   m_settings.population, std::max(m_settings.innerRounds, shortestHorizon)},
                                  deriveSeed(m_seed, combination));
        }
        return *inner;
    }

    /// A combination is as good as the best pipeline that its inner optimiser remembers.
    double costOf(int combination, const Population& population) const
    {
        double cost = Rating().cost;
        for (const RatedPoint& point : m_inner.at(combination)->state().memory)
            cost = std::min(cost, -population.meritOf(point.rating.tag));
        return cost;
    }

    void rateCombinations(const Population& population)
    {
        m_outer->rerate([&](int combination) { return costOf(combination, population); });
    }

    void finishOuterRound(const Population& population)
    {
        rateCombinations(population);
        std::vector<Rating> ratings;
        for (const Genes& genes : m_outer->state().positions) {
            const int combination = m_components.combinationAt(genes);
            ratings.push_back({costOf(combination, population), combination});
        }
        m_outer->tell(ratings);
    }

    Components m_components;
    NiaAmlSettings m_settings;
    Seed m_seed;
    /// Its points are tagged with their combinations.
    std::unique_ptr<Optimiser> m_outer;
    std::map<int, std::unique_ptr<Optimiser>> m_inner;
    /// The inner rounds left in this outer round. Members that share a combination take turns, so theirs add up.
    std::map<int, int> m_roundsOwed;
};

} // namespace

std::unique_ptr<Search> makeNiaAml(SearchSpace space, const NiaAmlSettings& settings, Seed seed)
{
    return std::make_unique<NiaAml>(std::move(space), settings, seed);
}

std::unique_ptr<Search> makeNiaAml2(SearchSpace space, const NiaAmlSettings& settings, Seed seed)
{
    return std::make_unique<NiaAml2>(std::move(space), settings, seed);
}

} // namespace cambium
