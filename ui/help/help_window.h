// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QDialog>

class QLineEdit;
class QListWidget;

namespace cambium {

class ManualView;

/// The manual, with a list of its pages and a search through them.
class HelpWindow : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(cambium::HelpWindow)

public:
    explicit HelpWindow(QWidget* parent);

    /// `page` is as manualUrl() takes it.
    void showPage(const QString& page);

private:
    void listPages();
    void markPage(const QUrl& url);
    void hidePagesWithout(const QString& words);
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_contents;
    ManualView* m_view;
};

} // namespace cambium
