// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QTextBrowser>

namespace cambium {

/// Such as "docs/data.md" or "docs/window.md#learn".
QUrl manualUrl(const QString& page);

/// Shows the manual's Markdown pages, which are built into the program.
class ManualView : public QTextBrowser
{
public:
    ManualView();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;

private:
    void scrollToHeading(const QString& anchor);
};

} // namespace cambium
