// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/ui/support/driving.h"
#include "tests/ui/tour/phrase_book.h"
#include "ui/shell/main_window.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace cambium {

/// Goes through every page as a user would. At each stop it prints the time taken, looks for blemishes, and may take a
/// picture.
class Tour
{
public:
    struct Options
    {
        QString table;
        QString language;
        QSize size;
        /// A folder, or empty.
        QString pictures;
        /// The least work that fills each view.
        bool quick = false;
    };

    explicit Tour(const Options& options);

    /// Returns the blemishes. Throws if something is not where it should be.
    QStringList run();

private:
    void visitData();
    void visitSearch();
    void visitResults();
    void visitPredict();
    void visitSavedRun();
    void visitComparison();
    void visitStudy();
    void visitLessons();
    void visitHelp();

    void go(PageId page) { m_window.workspace().showPage(page); }
    void press(const QString& english) { click(*m_window.currentPage(), m_said(english)); }
    void trigger(QWidget& owner, const QString& english);
    void openTab(const QString& english);
    void waitForSearch();
    /// Waits for the background work, unless a search is going.
    void stop(const QString& name, QWidget* dialog = nullptr);
    void stopAtModalDialog(const QString& name, const std::function<void()>& open);

    Options m_options;
    PhraseBook m_said;
    QTemporaryDir m_scratch;
    MainWindow m_window;
    QElapsedTimer m_clock;
    QStringList m_blemishes;
};

} // namespace cambium
