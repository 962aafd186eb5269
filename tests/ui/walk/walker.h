// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"

#include <QDir>

#include <functional>

class QFileDialog;
class QMenu;
class QWidget;

namespace cambium {

class MainWindow;

/// Uses a window at random. Every file that it opens or saves is in `folder`.
class Walker
{
public:
    Walker(MainWindow& window, const QDir& folder, Seed seed) : m_window(window), m_folder(folder), m_random(seed) {}

    /// Does one thing to whatever has the input. If that opens a dialog it blocks, and a later call must answer it.
    void step();
    /// Closes the topmost menu or dialog. False if there is none.
    static bool dismiss();

    /// Each action is told before it is done, so that a crash leaves a trail.
    std::function<void(const QString&)> tell = [](const QString&) {};

private:
    bool oneIn(int count) { return m_random.below(count) == 0; }

    void useWindow();
    void useMenu(QMenu& menu);
    void answer(QFileDialog& dialog);
    void useControlOf(QWidget& root);
    void use(QWidget& control);
    void poke(QWidget& surface);

    MainWindow& m_window;
    QDir m_folder;
    Random m_random;
    int m_filesSaved = 0;
};

} // namespace cambium
