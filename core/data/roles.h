// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/table.h"

namespace cambium {

/// The column of that name or, failing that, of that number from 1. Throws Error with the names that there are.
Index columnCalled(const Sheet& sheet, const QString& name);

/// Gives each typed column its role: as the options or the file say, else by guessing the target and the identifiers.
void assignRoles(Table& table, const StopToken& stop);

/// Why a column with the target's role cannot be one; empty if it can.
QString whyNotTarget(const Column& column, Index rows);

/// Such as `id`, `PassengerId` or `patient_no`.
bool isNamedLikeIdentifier(const QString& name);

} // namespace cambium
