// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/text_table.h"

#include "core/data/csv_writer.h"

#include <QHash>

namespace cambium {
namespace {

QString markdownText(const QString& text)
{
    QString escaped;
    for (const QChar letter : text.simplified()) {
        if (QStringView(u"\\`*_[]<>|&~#$").contains(letter))
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

QString latexText(const QString& text)
{
    // A bracket or a star that starts a row would be taken as an argument of the line break before it.
    static const QHash<QChar, QString> spellings{{u'\\', "\\textbackslash{}"},
                                                 {u'~', "\\textasciitilde{}"},
                                                 {u'^', "\\textasciicircum{}"},
                                                 {u'<', "\\textless{}"},
                                                 {u'>', "\\textgreater{}"},
                                                 {u'|', "\\textbar{}"},
                                                 {u'[', "{[}"},
                                                 {u']', "{]}"},
                                                 {u'*', "{*}"},
                                                 {u'±', "$\\pm$"}};
    QString escaped;
    for (const QChar letter : text.simplified()) {
        if (QStringView(u"{}$&#_%").contains(letter))
            escaped += '\\';
        escaped += spellings.value(letter, letter);
    }
    return escaped;
}

/// The headings and then the rows, with each cell as `spell` gives it.
template <class Spell>
QList<QStringList> spelledRows(const TextTable& table, const Spell& spell)
{
    QList<QStringList> rows(1);
    for (const QString& heading : table.headings)
        rows.last() << spell(TextCell{heading});
    for (const std::vector<TextCell>& cells : table.rows) {
        rows.emplace_back();
        for (const TextCell& cell : cells)
            rows.last() << spell(cell);
    }
    return rows;
}

} // namespace

QByteArray tableToCsv(const TextTable& table)
{
    CsvWriter csv;
    for (const QStringList& row : spelledRows(table, [](const TextCell& cell) { return cell.text; })) {
        for (const QString& cell : row)
            csv.addText(cell);
        csv.endRow();
    }
    return csv.take();
}

QByteArray tableToMarkdown(const TextTable& table)
{
    QList<QStringList> rows = spelledRows(table, [](const TextCell& cell) {
        return cell.bold ? QString("**%1**").arg(markdownText(cell.text)) : markdownText(cell.text);
    });
    rows.insert(1, QStringList(table.headings.size(), "---"));
    QString text = "## " + markdownText(table.title) + "\n\n";
    for (const QStringList& row : rows)
        text += "| " + row.join(" | ") + " |\n";
    return text.toUtf8();
}

QByteArray tableToLatex(const TextTable& table)
{
    const QList<QStringList> rows = spelledRows(table, [](const TextCell& cell) {
        return cell.bold ? QString("\\textbf{%1}").arg(latexText(cell.text)) : latexText(cell.text);
    });
    QString text = QString("\\begin{table}\n\\centering\n\\caption{%1}\n\\begin{tabular}{%2}\n\\hline\n")
                       .arg(latexText(table.title), QString(table.headings.size(), 'l'));
    for (qsizetype row = 0; row < rows.size(); ++row)
        text += rows[row].join(" & ") + (row == 0 ? " \\\\\n\\hline\n" : " \\\\\n");
    return (text + "\\hline\n\\end{tabular}\n\\end{table}\n").toUtf8();
}

QString tableToPlainText(const TextTable& table)
{
    const QList<QStringList> rows = spelledRows(table, [](const TextCell& cell) { return cell.text.simplified(); });
    std::vector<qsizetype> widths(table.headings.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QString text = table.title + '\n';
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += row[column].leftJustified(widths[column]);
        text += '\n';
    }
    return text;
}

} // namespace cambium
