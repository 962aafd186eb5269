// SPDX-License-Identifier: GPL-3.0-only
// Feeds bytes to the reader that CAMBIUM_FUZZ_FORMAT names, and on through types, roles and checks.
#include "core/data/schema_reader.h"
#include "core/data/table.h"

#include <QCborMap>

#include <archive.h>
#include <archive_entry.h>

#include <cstdlib>

using namespace cambium;

namespace {

/// Random changes to a zip file only break its checksums, so the input is the XML: the parts, between `~~~` lines.
QByteArray zipped(const QByteArray& input, std::initializer_list<const char*> names)
{
    const QByteArrayList parts = QByteArray(input).replace("~~~", "\x01").split('\x01');
    QByteArray bytes(input.size() + 4096, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_zip_set_compression_store(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    qsizetype number = 0;
    for (const char* name : names) {
        const QByteArray part = parts.value(number++);
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, part.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, part.data(), part.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(qsizetype(size));
}

/// A few bytes of a sparse format can rightly ask for gigabytes. Those runs end here, as they would find nothing new.
Sheet readSmallSheet(const Source& source, const ReadOptions& options)
{
    streamSheet(source, options, {}, {}, [](const Sheet& batch) {
        if (qint64(batch.rows()) * batch.columns() > 5000 || batch.blocks.front().text.size() > 100'000)
            throw Error("too large");
    });
    return readSheet(source, options);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // Left open, the format is worked out from the bytes, which tries every text format's detection too.
    static const QString format = qEnvironmentVariable("CAMBIUM_FUZZ_FORMAT");
    static const ReadOptions options =
        withOption({}, "--format", format == "csv" ? QStringList() : QStringList{format});
    Source source{.bytes = QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))};
    if (options.format == FileFormat::Ods)
        source.bytes = zipped(source.bytes, {"content.xml"});
    if (options.format == FileFormat::Xlsx)
        source.bytes = zipped(source.bytes, {"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/s", "xl/f", "xl/a"});

    std::optional<Dataset> dataset;
    try {
        const auto sheet = std::make_shared<const Sheet>(readSmallSheet(source, options));
        dataset = makeDataset(interpret(sheet, options));
        SchemaReader reader(dataset->schema, *sheet, options);
        reader.read(*sheet, {});
        reader.labels(*sheet, {});
    } catch (const Error&) {
        // A clear refusal is a good outcome.
    }
    // Whatever was accepted must pass the checks that a stored dataset gets, and have a row of every class.
    if (dataset && std::ranges::count(datasetFromCbor(toCbor(*dataset)).targets.classSizes(), 0) > 0)
        std::abort();
    return 0;
}
