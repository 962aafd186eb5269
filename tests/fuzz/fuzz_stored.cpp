// SPDX-License-Identifier: GPL-3.0-only
// Feeds bytes to the reader of stored files that CAMBIUM_FUZZ_FORMAT names, and then uses whatever it accepts.
// `model` and `run` are given as plain CBOR and sealed here, so that their changes get past the checksums.

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/export/export.h"
#include "core/pipeline/notation.h"
#include "core/run/history.h"
#include "core/run/run_database.h"
#include "core/run/run_file.h"
#include "core/search/presets.h"
#include "tests/fuzz/cbor_mutation.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <cstdlib>

using namespace cambium;

namespace {

const QString format = qEnvironmentVariable("CAMBIUM_FUZZ_FORMAT");
const QByteArray modelSignature = "Cambium model\n";
constexpr std::array partNames{"plan", "table", "outline", "checkpoint", "summary", "model"};

/// A run's file, in memory so that no save waits for a disk.
QString scratchRun()
{
    static const QTemporaryDir folder("/dev/shm/cambium-fuzz");
    return folder.filePath("run.cambium");
}

void require(bool holds)
{
    if (!holds)
        std::abort();
}

/// Unlike seal(), this takes bytes that are not CBOR too.
QByteArray withChecksum(const QByteArray& bytes)
{
    return bytes + QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

/// Undefined unless all of it parses, as Qt crashes on writing a value that it has only half read.
QCborValue parsed(const QByteArray& bytes)
{
    return unseal(withChecksum(bytes)).value_or(QCborValue());
}

void useNotation(const QByteArray& text)
{
    const Pipeline pipeline = parsePipeline(text.toStdString());
    [&]() noexcept { require(parsePipeline(toText(pipeline)) == pipeline); }();
}

void useSpace(const QByteArray& text)
{
    static const SearchSpace preset = presetSpace(Method::Tpot, Preset::Light);
    const SearchSpace space = spaceFromText(text.toStdString(), preset);
    // A run stores its space and its pipelines as text, and must be able to read both again.
    [&]() noexcept {
        spaceFromText(toJson(space).dump(), {});
        for (const OperatorRange& range : space.operators) {
            for (const double gene : {0.0, 0.4, 1.0}) {
                const Pipeline step = range.decode(std::vector(range.dimensions.size(), gene), {});
                if (!step.conflict())
                    parsePipeline("GaussianNB(" + toText(step) + ')');
            }
        }
    }();
}

void useModel(const Model& model)
{
    constexpr std::array cellValues{0.0F, 1.0F, -2.5F, 3e38F, NAN};
    // Trees take another path for rows without gaps, if there are enough of them.
    for (const std::size_t kinds : {cellValues.size() - 2, cellValues.size()}) {
        Matrix cells(16, Index(model.schema.features.size()));
        for (std::size_t at = 0; at < cells.size(); ++at)
            cells.data()[at] = cellValues[at % 7 % kinds];
        const Matrix probabilities = model.probabilities(cells);
        require(allFinite(probabilities));
        model.decideAll(probabilities);
    }
    toOnnx(model);
    toPython(model);
}

void replay(const StoredRun& run)
{
    History history(run.plan.settings.metric);
    for (const Event& event : run.events)
        history.add(event);
    const int generation = history.latestGeneration();
    for (const PipelineId id : history.population(generation))
        history.ancestors(id, 20);
    history.setbacks(generation);
    history.combinations(generation);
}

/// For one generation, or as much of it as is quick.
void carryOn(StoredRun run)
{
    RunSettings& settings = run.plan.settings;
    settings.generations.reset();
    settings.threads = 1;
    RunControl control;
    int scores = 0;
    const auto onEvent = [&](const Event& event) {
        scores += int(std::holds_alternative<Scored>(event));
        if (scores > 20 || std::holds_alternative<GenerationFinished>(event))
            control.cancel();
    };
    const std::optional<Checkpoint> checkpoint = run.checkpoint();
    executeRun(run.plan, control, {onEvent}, checkpoint ? &*checkpoint : nullptr);
}

void writeRun(const QCborValue& contents)
{
    QFile::remove(scratchRun());
    RunDatabase database = RunDatabase::create(scratchRun(), {});
    database.transaction([&] {
        for (const char* name : partNames) {
            if (!contents[name].isUndefined())
                database.setPart(name, contents[name]);
        }
        for (const QCborValue entry : contents["log"].toArray())
            database.appendToLog(entry);
    });
}

void use(const QByteArray& bytes)
{
    if (format == "notation") {
        useNotation(bytes);
    } else if (format == "space") {
        useSpace(bytes);
    } else if (format == "model") {
        useModel(modelFromBytes(modelSignature + withChecksum(bytes), {}));
    } else if (format == "sqlite") {
        saveFile(scratchRun(), bytes);
        loadRun(scratchRun());
    } else {
        writeRun(parsed(bytes));
        const StoredRun run = loadRun(scratchRun());
        replay(run);
        if (run.hasData && run.model)
            scoreOn(run.plan, *run.model, run.plan.testRows);
        if (run.hasData)
            carryOn(run);
    }
}

/// This format's inputs in one sample file.
QByteArrayList seedsIn(const QString& path)
{
    const QByteArray bytes = readFile(path, 1 << 20);
    if (path.endsWith("-model")) {
        if (format == "notation")
            return {QByteArray::fromStdString(modelFromBytes(bytes, path).pipeline)};
        return format == "model" ? QByteArrayList{unseal(bytes.sliced(modelSignature.size()))->toCbor()}
                                 : QByteArrayList();
    }
    saveFile(scratchRun(), bytes);
    QByteArrayList seeds;
    if (format == "sqlite") {
        seeds << bytes;
    } else if (format == "space") {
        seeds << QByteArray::fromStdString(toJson(chosenSpace(loadRun(scratchRun()).plan.settings)).dump());
    } else if (format == "notation") {
        for (const Event& event : loadRun(scratchRun()).events) {
            if (const auto* birth = std::get_if<Born>(&event))
                seeds << QByteArray::fromStdString(birth->pipeline);
        }
    } else if (format == "run") {
        RunDatabase database = RunDatabase::open(scratchRun());
        QCborArray log;
        database.readLog([&](const QCborValue& entry) { log << entry; });
        QCborMap contents{{"log", log}};
        for (const char* name : partNames)
            contents.insert(QString(name), database.part(name));
        seeds << contents.toCborValue().toCbor();
    }
    return seeds;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const QString corpus = qEnvironmentVariable("CAMBIUM_FUZZ_CORPUS");
    QDirIterator samples(CAMBIUM_SAMPLES, {"*.cambium", "*.cambium-model"}, QDir::Files, QDirIterator::Subdirectories);
    for (int number = 0; !corpus.isEmpty() && samples.hasNext();) {
        for (const QByteArray& seed : seedsIn(samples.next()))
            saveFile(corpus + "/sample" + QString::number(number++), seed);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t longest, unsigned seed)
{
    Random random(seed);
    QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    const bool keepsSyntax = (format == "model" || format == "run") && random.chance(0.9);
    bytes = (keepsSyntax ? mutated(parsed(bytes), random).toCbor() : mutated(bytes)).left(qsizetype(longest));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        use(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    } catch (const Error&) {
        // A clear refusal is a good outcome.
    } catch (const Stopped&) {
        // So is a run that went on until it was cancelled.
    }
    return 0;
}
