// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "ui/data/data_page.h"
#include "ui/shell/page.h"

namespace cambium {

std::vector<PageEntry> makePages(Workspace& workspace)
{
    return {{PageId::Data, Tr::tr("Data"), new DataPage(workspace)}};
}

} // namespace cambium
