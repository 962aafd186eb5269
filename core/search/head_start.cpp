// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/head_start.h"

#include "core/pipeline/notation.h"

namespace cambium {
namespace {

class HeadStart final : public Search
{
public:
    HeadStart(std::unique_ptr<Search> search, std::vector<std::string> starters)
        : m_search(std::move(search)), m_starters(std::move(starters))
    {}

    Batch ask(const Population& population) override
    {
        m_isStarting = population.nextId() == 1;
        Batch batch = m_isStarting ? Batch() : m_search->ask(population);
        for (std::size_t at = 0; m_isStarting && at < m_starters.size(); ++at)
            batch.proposals.push_back({parsePipeline(m_starters[at])});
        appendFittestFounders(population, batch.survivors);
        return batch;
    }

    std::vector<PipelineId> tell(std::span<const PipelineId> proposed, const Population& population) override
    {
        std::vector<PipelineId> kept = m_isStarting ? std::vector<PipelineId>() : m_search->tell(proposed, population);
        appendFittestFounders(population, kept);
        return kept;
    }

    std::string save() const override { return m_search->save(); }
    void restore(const std::string& state) override { m_search->restore(state); }

private:
    static void appendFittestFounders(const Population& population, std::vector<PipelineId>& ids)
    {
        constexpr std::size_t kept = 3;
        const std::vector<const Individual*> founders = population.founders();
        for (std::size_t at = 0; at < std::min(kept, founders.size()); ++at)
            ids.push_back(founders[at]->id);
    }

    std::unique_ptr<Search> m_search;
    std::vector<std::string> m_starters;
    bool m_isStarting = false;
};

} // namespace

std::unique_ptr<Search> withHeadStart(std::unique_ptr<Search> search, std::vector<std::string> starters)
{
    return std::make_unique<HeadStart>(std::move(search), std::move(starters));
}

} // namespace cambium
