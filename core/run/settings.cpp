// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/settings.h"

#include "core/base/error.h"
#include "core/data/dataset.h"
#include "core/optimise/optimiser.h"
#include "core/run/setting_fields.h"
#include "core/run/sizing.h"
#include "core/search/presets.h"
#include "core/search/tpot/variation.h"

namespace cambium {
void checkSettings(const RunSettings& settings)
{
    // Every field's range is checked where its text is read.
    RunSettings scratch;
    for (const SettingField& field : settingFields()) {
        if (const std::optional<QString> text = field.read(settings))
            field.write(scratch, *text);
    }
    if (usesSwarm(settings.method) && settings.population && *settings.population < smallestSwarm)
        throw Error(Tr::tr("A swarm needs a population of at least %1.").arg(smallestSwarm));
    if (usesSwarm(settings.method) && !settings.pipelineTemplate.empty())
        throw Error(Tr::tr("NiaAML’s pipelines have a fixed shape already. Leave the template out, or use TPOT."));

    const SearchSpace space = chosenSpace(settings);
    if (space.ofKind(OperatorKind::Classifier).empty())
        throw Error(Tr::tr("Every classifier is switched off, and a pipeline needs one. Switch at least one on."));
    parseTemplate(settings.pipelineTemplate, space);
}

SearchSpace chosenSpace(const RunSettings& settings)
{
    return settings.space ? *settings.space : presetSpace(settings.method, settings.preset);
}

Ensembling ensemblingOf(const RunSettings& settings)
{
    if (settings.ensemble != Ensembling::Auto)
        return settings.ensemble;
    // A user who fixed the pipeline's shape wants that shape.
    return settings.preset == Preset::Best && settings.pipelineTemplate.empty() ? Ensembling::Greedy : Ensembling::None;
}

RunSettings resolve(RunSettings settings, const Dataset& dataset)
{
    checkSettings(settings);
    if (!settings.seconds && !settings.generations && !settings.evaluations && !settings.fits)
        settings.seconds = 60;
    fitToBudget(settings, dataset);
    return settings;
}

std::optional<std::int64_t> impliedEvaluations(const RunSettings& resolved)
{
    // NiaAMLv2's generations vary in size with how many members share a combination.
    if (resolved.method == Method::NiaAml2)
        return resolved.evaluations ? std::optional(*resolved.evaluations * *resolved.innerEvaluations) : std::nullopt;
    if (!resolved.generations)
        return resolved.evaluations;
    const std::int64_t inGenerations = (*resolved.generations + std::int64_t(1)) * *resolved.population;
    return std::min(inGenerations, resolved.evaluations.value_or(inGenerations));
}

QStringList toArguments(const RunSettings& settings)
{
    QStringList words;
    for (const SettingField& field : settingFields()) {
        if (const std::optional<QString> text = field.read(settings); text && text != field.read(RunSettings())) {
            words.append("--" + field.name);
            if (!field.isFlag)
                words.append(*text);
        }
    }
    return words;
}

} // namespace cambium
