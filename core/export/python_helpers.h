// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <span>

namespace cambium {

/// A class or function that an exported script defines if it needs it.
struct PythonHelper
{
    const char* name;
    /// Dotted names to import, and names of other helpers, with spaces between.
    const char* needs;
    const char* source;
};

/// Each comes after those that it needs. All run on scikit-learn 1.2 and later.
std::span<const PythonHelper> pythonHelpers();

} // namespace cambium
