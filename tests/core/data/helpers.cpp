// SPDX-License-Identifier: GPL-3.0-only
#include "tests/core/data/helpers.h"

#include "core/base/files.h"

namespace cambium {

Sheet sheetOf(const QByteArray& bytes, const ReadOptions& options)
{
    return readSheet({.bytes = bytes}, options);
}

Table tableOf(const QByteArray& bytes, const ReadOptions& options)
{
    return interpret(std::make_shared<const Sheet>(sheetOf(bytes, options)), options);
}

Dataset datasetOf(const QByteArray& bytes, const ReadOptions& options)
{
    return makeDataset(tableOf(bytes, options));
}

std::string textOf(const Sheet& sheet)
{
    std::string text = sheet.names().join('|').toStdString();
    for (Index row = 0; row < sheet.rows(); ++row) {
        for (Index column = 0; column < sheet.columns(); ++column)
            text.append(column == 0 ? "\n" : "|").append(sheet.cell(row, column));
    }
    return text;
}

std::vector<float> valuesIn(const Dataset& dataset, Index column)
{
    std::vector<float> values(dataset.cells.rows());
    for (Index row = 0; row < dataset.cells.rows(); ++row)
        values[row] = std::isnan(dataset.cells(row, column)) ? -999 : dataset.cells(row, column);
    return values;
}

std::string warningsOf(const Dataset& dataset, DataWarning::Kind kind)
{
    std::string text;
    for (const DataWarning& warning : dataset.warnings) {
        if (warning.kind == kind)
            text += warning.withRemedy().toStdString() + '\n';
    }
    return text;
}

std::string refusalOf(const QByteArray& bytes, const ReadOptions& options)
{
    try {
        datasetOf(bytes, options);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QByteArray makeCsv(const QByteArray& header, int rows, const std::function<QString(int)>& row)
{
    QByteArray text = header + '\n';
    for (int number = 0; number < rows; ++number)
        text += row(number).toUtf8() + '\n';
    return text;
}

QByteArray withTarget(const QStringList& cells)
{
    return makeCsv("x;label", int(cells.size()), [&](int row) { return cells[row] + (row % 2 == 0 ? ";a" : ";b"); });
}

QString saveIn(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    saveFile(folder.filePath(name), bytes);
    return folder.filePath(name);
}

} // namespace cambium
