// SPDX-License-Identifier: GPL-3.0-only
#include "ui/help/help_window.h"

#include "core/base/files.h"
#include "ui/help/manual_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace cambium {
namespace {

QUrl urlOf(const QListWidgetItem& item)
{
    return item.data(Qt::UserRole).toUrl();
}

QString textAt(const QUrl& url)
{
    return QString::fromUtf8(readFile(':' + url.path(), 1 << 20));
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_contents(new QListWidget), m_view(new ManualView)
{
    setWindowTitle(tr("Manual"));
    resize(1130, 660);
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setToolTip(tr("Enter goes to the next match."));
    m_contents->setSpacing(1);
    m_contents->setAccessibleName(tr("Contents"));
    listPages();

    auto* contents = new Card(tr("Contents"));
    contents->setFixedWidth(270);
    QPushButton* back = makeButton(tr("Back"), ButtonRole::Link, [this] { m_view->backward(); });
    back->setEnabled(false);
    contents->addToHeader(back);
    contents->body()->addWidget(m_search);
    contents->body()->addWidget(m_contents, 1);
    contents->body()->addWidget(makeParagraph(tr("The manual is in English only."), TextRole::Muted));
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(theme::gap);
    layout->addWidget(contents);
    layout->addWidget(new Card({}, m_view), 1);

    addAction({}, QKeySequence::Find, this, [this] { m_search->setFocus(); });
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_view, &QTextBrowser::sourceChanged, this, &HelpWindow::markPage);
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::hidePagesWithout);
    connect(m_search, &QLineEdit::returnPressed, this, &HelpWindow::findNext);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_view->setSource(urlOf(*item));
        m_view->find(m_search->text());
    });
}

void HelpWindow::listPages()
{
    // The README's table of pages is the one list of them.
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    const QString readme = textAt(manualUrl("README.md"));
    for (const QRegularExpressionMatch& page : row.globalMatch(readme)) {
        auto* item = new QListWidgetItem(page.captured(1), m_contents);
        item->setData(Qt::UserRole, manualUrl(page.captured(2)));
        item->setSizeHint({0, 24});
    }
}

void HelpWindow::showPage(const QString& page)
{
    show();
    m_view->setSource(manualUrl(page));
    m_view->setFocus();
    raise();
    activateWindow();
}

void HelpWindow::markPage(const QUrl& url)
{
    const QSignalBlocker quiet(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (urlOf(*m_contents->item(row)).path() == url.path())
            m_contents->setCurrentRow(row);
    }
}

void HelpWindow::hidePagesWithout(const QString& words)
{
    for (int row = 0; row < m_contents->count(); ++row) {
        const QString text = textAt(urlOf(*m_contents->item(row))).simplified();
        m_contents->setRowHidden(row, !text.contains(words, Qt::CaseInsensitive));
    }
}

void HelpWindow::findNext()
{
    if (m_view->find(m_search->text()))
        return;
    for (int step = 1; step < m_contents->count(); ++step) {
        if (const int row = (m_contents->currentRow() + step) % m_contents->count(); !m_contents->isRowHidden(row))
            return m_contents->setCurrentRow(row);
    }
    m_view->moveCursor(QTextCursor::Start);
    m_view->find(m_search->text());
}

} // namespace cambium
