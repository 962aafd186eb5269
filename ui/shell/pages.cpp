// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "ui/shell/page.h"

namespace cambium {

std::vector<PageEntry> makePages([[maybe_unused]] Workspace& workspace)
{
    return {};
}

} // namespace cambium
