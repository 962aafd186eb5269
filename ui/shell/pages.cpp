// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "ui/compare/compare_page.h"
#include "ui/data/data_page.h"
#include "ui/learn/learn_page.h"
#include "ui/predict/predict_page.h"
#include "ui/results/results_page.h"
#include "ui/search/search_page.h"
#include "ui/shell/page.h"

namespace cambium {

std::vector<PageEntry> makePages(Workspace& workspace)
{
    return {
        {PageId::Data, Tr::tr("&Data"), "docs/data.md", new DataPage(workspace)},
        {PageId::Search, Tr::tr("&Search"), "docs/window.md#search", new SearchPage(workspace)},
        {PageId::Results, Tr::tr("&Results"), "docs/results.md", new ResultsPage(workspace)},
        {PageId::Predict, Tr::tr("&Predict"), "docs/data.md#predicting", new PredictPage(workspace)},
        {PageId::Compare, Tr::tr("&Compare"), "docs/window.md#compare", new ComparePage(workspace)},
        {PageId::Learn, Tr::tr("&Learn"), "docs/window.md#learn", new LearnPage(workspace)},
    };
}

} // namespace cambium
