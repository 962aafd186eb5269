// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <string_view>
#include <utility>

namespace cambium {

/// Builds comma-separated text that is the same in every locale, and that a spreadsheet will not run.
class CsvWriter
{
public:
    /// Quoted if need be. Text that a spreadsheet would take for a formula gets an apostrophe in front; numbers do not.
    void addText(std::string_view utf8);
    void addText(const QString& text) { addText(std::string_view(text.toStdString())); }
    /// The shortest digits that read back as the same value; nothing for NaN.
    void addNumber(float value);
    void addNumber(double value);
    void endRow();

    /// What was written since the last call.
    QByteArray take() { return std::exchange(m_text, {}); }
    /// The cells that got an apostrophe.
    qint64 escapedCells() const { return m_escapedCells; }

private:
    void startCell();

    QByteArray m_text;
    bool m_inRow = false;
    qint64 m_escapedCells = 0;
};

} // namespace cambium
