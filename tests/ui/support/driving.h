// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Drives widgets as a user would: by what is written on them.

#include <QApplication>
#include <QTemporaryDir>
#include <QWidget>

#include <functional>

class QAbstractButton;
class QAbstractItemModel;

namespace cambium {

/// The application of a test: offscreen, in English, and with settings and runs in a folder that goes with it.
class TestApplication
{
public:
    TestApplication(int& argc, char** argv);

private:
    QTemporaryDir m_home;
    std::unique_ptr<QApplication> m_application;
};

/// Handles events until `condition` holds. False if it still does not after some minutes.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);

/// The visible button whose text starts so, or null.
QAbstractButton* findButton(const QWidget& root, const QString& text);
/// Waits for that button to be enabled, and clicks it. Throws if it never is.
void click(const QWidget& root, const QString& text);

/// The editor that makeField() put under `caption`. Throws if there is none.
QWidget& findField(const QWidget& root, const QString& caption);
/// Picks the item that starts with `text` in the combo box under `caption`. Throws if there is none.
void choose(const QWidget& root, const QString& caption, const QString& text);

/// The texts of all visible labels, a line each.
QString visibleText(const QWidget& root);
/// A model's cells, a row to a line with tabs between.
QString cellsOf(const QAbstractItemModel& model);

/// Offers each modal dialog to `answer` until it has taken one.
void whenDialogOpens(const std::function<bool(QWidget&)>& answer);
/// Call these before the action that opens the dialog, which blocks until it is answered.
void answerFileDialog(const QString& path);
void answerDialog(const QString& buttonText);

/// From now on, any breach of the item model contract by `model` ends the program.
void checkModel(QAbstractItemModel& model);

} // namespace cambium
