// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/sheet.h"

#include "core/base/error.h"
#include "core/data/wording.h"

#include <QFileInfo>

#include <algorithm>

namespace cambium {
namespace {

const CellBlock& blockWith(const std::vector<CellBlock>& blocks, Index row)
{
    return *std::prev(std::ranges::upper_bound(blocks, row, {}, &CellBlock::firstRow));
}

} // namespace

QString Source::name() const
{
    return path.isEmpty() ? Tr::tr("Pasted table") : QFileInfo(path).fileName();
}

QString Repair::describe() const
{
    return line > 0 ? Tr::tr("Line %1: %2").arg(grouped(line), what) : what;
}

QStringList Sheet::names() const
{
    QStringList list;
    for (const Heading& heading : headings)
        list << heading.name;
    return list;
}

std::string_view Sheet::cell(Index row, Index column) const
{
    const CellBlock& block = blockWith(blocks, row);
    const char* at = block.text.data() + block.columnStarts[column];
    for (Index passed = block.firstRow; passed < row; ++passed)
        at += std::strlen(at) + 1;
    return at;
}

qint64 Sheet::line(Index row) const
{
    const CellBlock& block = blockWith(blocks, row);
    return block.lines[row - block.firstRow];
}

std::optional<Index> Sheet::find(const QString& name) const
{
    if (const auto exact = std::ranges::find(headings, name, &Heading::name); exact != headings.end())
        return Index(exact - headings.begin());
    const QString key = nameKey(name);
    std::optional<Index> found;
    for (Index column = 0; column < columns(); ++column) {
        if (nameKey(headings[column].name) != key)
            continue;
        if (found)
            return std::nullopt;
        found = column;
    }
    return found;
}

QString nameKey(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified().remove(' ').remove('_');
}

} // namespace cambium
