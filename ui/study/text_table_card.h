// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/text_table.h"
#include "ui/widgets/controls.h"

class QStandardItemModel;

namespace cambium {

/// Shows a TextTable, and exports it as CSV, Markdown or LaTeX.
class TextTableCard : public Card
{
public:
    /// `name` is for screen readers, and suggests the exported file's.
    explicit TextTableCard(const QString& name);

    void present(TextTable table);

private:
    TextTable m_table;
    QStandardItemModel* m_model;
    QTableView* m_view;
};

} // namespace cambium
