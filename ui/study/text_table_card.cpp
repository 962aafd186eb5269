// SPDX-License-Identifier: GPL-3.0-only
#include "ui/study/text_table_card.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace cambium {

TextTableCard::TextTableCard(const QString& name) : m_model(new QStandardItemModel(this)), m_view(makeTableView())
{
    m_view->setModel(m_model);
    m_view->setAccessibleName(name);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->horizontalHeader()->setDefaultSectionSize(70);
    m_view->horizontalHeader()->setStretchLastSection(true);
    body()->addWidget(m_view, 1);

    auto* menu = new QMenu(this);
    const auto addFormat = [&](const QString& text, const QString& suffix, QByteArray (*spell)(const TextTable&)) {
        menu->addAction(text, this, [this, name, suffix, spell] {
            const QByteArray bytes = spell(m_table);
            const QString path = askSavePath(this, Tr::tr("Export"), name.toLower() + '.' + suffix, "*." + suffix);
            if (!path.isEmpty())
                showingErrors(this, [&] { saveFile(path, bytes); });
        });
    };
    addFormat(Tr::tr("CSV…"), "csv", tableToCsv);
    addFormat(Tr::tr("Markdown…"), "md", tableToMarkdown);
    addFormat(Tr::tr("LaTeX…"), "tex", tableToLatex);
    addToHeader(makeMenuButton(Tr::tr("Export"), menu));
}

void TextTableCard::present(TextTable table)
{
    m_table = std::move(table);
    setTitle(fontMetrics().elidedText(m_table.title, Qt::ElideMiddle, 480));
    m_model->setRowCount(int(m_table.rows.size()));
    m_model->setColumnCount(int(m_table.headings.size()));
    m_model->setHorizontalHeaderLabels(m_table.headings);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const TextCell& cell = m_table.rows[row][column];
            const QString text = cell.isFigure ? QString(cell.text).replace('.', QLocale().decimalPoint()) : cell.text;
            auto* item = new QStandardItem(text.simplified());
            item->setToolTip(plainToolTip(text));
            item->setFont(theme::font(13, cell.bold ? QFont::Bold : QFont::Normal));
            m_model->setItem(row, column, item);
        }
    }
    // The last column takes what is left, so that a long message ends in an ellipsis and not in a scroll bar.
    for (int column = 0; column + 1 < m_model->columnCount(); ++column) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, m_view->columnWidth(column) + 10);
    }
}

} // namespace cambium
