// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/formats.h"

#include "core/base/error.h"
#include "core/data/formats/workbook.h"
#include "core/data/wording.h"

#include <QIODevice>

namespace cambium {
namespace {

FileFormat textFormat(Lines start)
{
    if (looksLikeArff(start))
        return FileFormat::Arff;
    if (looksLikeOrange(start))
        return FileFormat::Orange;
    return looksLikeLibsvm(start) ? FileFormat::Libsvm : FileFormat::Delimited;
}

void readText(QIODevice& device, const ReadOptions& options, const ReadControl& control, SheetBuilder& builder)
{
    Sheet& sheet = builder.sheet();
    LineReader lines(device, sheet.source.name(), options, control);
    if (!lines.member().isEmpty() && options.sheet.isEmpty())
        builder.noteRepair(0, Tr::tr("%1, the first table in the archive, was read.").arg(inQuotes(lines.member())));
    if (sheet.format == FileFormat::Unknown)
        sheet.format = options.separator ? FileFormat::Delimited : textFormat(lines.peek());
    switch (sheet.format) {
    case FileFormat::Arff:
        return readArff(lines, builder);
    case FileFormat::Orange:
        return readOrange(lines, builder);
    case FileFormat::Libsvm:
        return readLibsvm(lines, builder);
    default:
        return readDelimited(lines, options, builder);
    }
}

} // namespace

Sheet streamSheet(const Source& source, const ReadOptions& options, const ReadControl& control,
                  const QStringList& expected, const std::function<void(const Sheet&)>& take)
{
    const std::unique_ptr<QIODevice> device = openSource(source);
    SheetBuilder builder(source, options, expected, take);
    FileFormat& format = builder.sheet().format;
    format = options.format != FileFormat::Unknown ? options.format : workbookFormat(device->peek(4096), source.name());
    if (format == FileFormat::Xlsx || format == FileFormat::Ods)
        readWorkbook(*device, options, control, builder);
    else
        readText(*device, options, control, builder);
    return builder.finish();
}

Sheet readSheet(const Source& source, const ReadOptions& options, const ReadControl& control,
                const QStringList& expected)
{
    return streamSheet(source, options, control, expected, nullptr);
}

} // namespace cambium
