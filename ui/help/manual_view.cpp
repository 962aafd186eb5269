// SPDX-License-Identifier: GPL-3.0-only
#include "ui/help/manual_view.h"

#include "core/base/error.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace cambium {
namespace {

constexpr int pictureWidth = 760;

void styleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(theme::shade(theme::border));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(10);
    format.setBottomMargin(10);
    table.setFormat(format);
}

void styleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(theme::shade(theme::window));
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 0 ? 18 : 8);
        format.setBottomMargin(8);
    }
    cursor.setBlockFormat(format);
}

/// As GitHub derives it from a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

QUrl manualUrl(const QString& page)
{
    return {"qrc:/manual/" + page};
}

ManualView::ManualView()
{
    setAccessibleName(Tr::tr("Manual"));
    setFont(theme::font(14));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(14);
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    QVariant content = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return content;
    // The document would neither fit a picture to the page nor scale it smoothly.
    QImage picture = QImage::fromData(content.toByteArray())
                         .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/)
{
    // The licence has no suffix, and would be taken for HTML.
    QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
    QTextCursor change(document());
    change.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    change.endEditBlock();
    scrollToHeading(url.fragment());
}

void ManualView::scrollToHeading(const QString& anchor)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            // Asking for the size completes the layout, without which the scroll bar is too short.
            document()->documentLayout()->documentSize();
            return verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(block).top()) - 8);
        }
    }
}

void ManualView::changeEvent(QEvent* event)
{
    // Links and tables take their colours when the page is read.
    if (event->type() == QEvent::StyleChange && isVisible())
        reload();
    QTextBrowser::changeEvent(event);
}

} // namespace cambium
