// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/settings.h"

#include <functional>

namespace cambium {

/// One setting as text. The command line, copied commands and run files all go through these.
struct SettingField
{
    /// The command-line option, without its dashes.
    QString name;
    Phrase help;
    /// What it accepts, as the command line's help shows it.
    QString accepts;
    /// Its text is `true` or `false`, and the option alone means true.
    bool isFlag = false;
    /// Nothing if it is not set.
    std::function<std::optional<QString>(const RunSettings&)> read;
    /// Throws Error, saying what it accepts.
    std::function<void(RunSettings&, const QString&)> write;
};

/// All but the search space.
const std::vector<SettingField>& settingFields();

} // namespace cambium
