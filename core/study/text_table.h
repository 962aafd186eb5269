// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <vector>

namespace cambium {

struct TextCell
{
    QString text;
    bool bold = false;
    /// It holds numbers with decimal points, which the window shows in the user's own spelling.
    bool isFigure = false;
};

/// A table for people to read. All its text is plain, and stays so in every format.
struct TextTable
{
    QString title;
    QStringList headings;
    /// Each has a cell for every heading.
    std::vector<std::vector<TextCell>> rows;
};

QByteArray tableToCsv(const TextTable& table);
/// GitHub's dialect.
QByteArray tableToMarkdown(const TextTable& table);
/// A `table` environment that needs no package.
QByteArray tableToLatex(const TextTable& table);
/// In aligned columns, for a terminal.
QString tableToPlainText(const TextTable& table);

} // namespace cambium
