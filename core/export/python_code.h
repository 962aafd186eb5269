// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <vector>

namespace cambium::python {

/// A Python expression: `head`, its items with commas between, and `tail`.
struct Code
{
    Code(QString text) : head(std::move(text)) {}
    Code(const char* text) : head(text) {}
    Code(QString opening, std::vector<Code> parts, QString closing)
        : head(std::move(opening)), items(std::move(parts)), tail(std::move(closing))
    {}

    QString oneLine() const;
    /// On one line if that fits, else with each item on a line of its own. A list's plain values share lines.
    QString laidOut(qsizetype indent) const;

    QString head;
    std::vector<Code> items;
    QString tail;
    /// A comment for the line above. Never a user's text.
    QString remark;
};

/// A string literal that holds exactly `text`.
QString quoted(const QString& text);

/// `[items]`, after a keyword such as `gaps=` if one is given.
Code listOf(std::vector<Code> items, const QString& keyword = {});

} // namespace cambium::python
