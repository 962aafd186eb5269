// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/random_pipelines.h"

#include "core/search/presets.h"
#include "core/search/tpot/variation.h"

namespace cambium {

std::vector<Pipeline> randomPipelines(Preset preset, int count, Seed seed)
{
    const SearchSpace space = presetSpace(Method::Tpot, preset);
    const Breeder breeder(space, {});
    Random random(seed);
    std::vector<Pipeline> pipelines;
    while (int(pipelines.size()) < count) {
        Pipeline pipeline = breeder.draw(random, 2).pipeline;
        for (int mutations = random.below(5); mutations > 0; --mutations)
            pipeline = breeder.mutate(random, pipeline, random.pick(breeder.mutationsFor(pipeline))).pipeline;
        if (Breeder::isViable(pipeline))
            pipelines.push_back(std::move(pipeline));
    }
    return pipelines;
}

} // namespace cambium
