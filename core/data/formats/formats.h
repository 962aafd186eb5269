// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Each format turns a file into rows of text for the builder, and decides nothing about their values.

#include "core/data/formats/line_reader.h"
#include "core/data/formats/sheet_builder.h"

namespace cambium {

using Lines = std::span<const std::string_view>;

void readDelimited(LineReader& lines, const ReadOptions& options, SheetBuilder& builder);

bool looksLikeArff(Lines start);
void readArff(LineReader& lines, SheetBuilder& builder);

bool looksLikeOrange(Lines start);
void readOrange(LineReader& lines, SheetBuilder& builder);

bool looksLikeLibsvm(Lines start);
void readLibsvm(LineReader& lines, SheetBuilder& builder);

/// Splits at every separator, with no regard to quotation marks.
void splitAt(std::string_view line, char separator, std::vector<std::string_view>& cells);
/// Splits at runs of spaces and tabs. A word in double quotation marks may hold spaces.
void splitAtSpaces(std::string_view line, std::vector<std::string_view>& cells);

} // namespace cambium
