// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace cambium {

/// Both start in the folder last used, unless told another, and give an empty path if the user cancels.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, const QString& folder = {});
/// A name typed without a suffix gets that of `suggestedName`.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter);

/// Asks a question with a button for each action, the first the default. Gives the one chosen, or -1 for Cancel.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& actions);
/// Asks a question with the buttons `action` and Cancel.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action);

/// Asks before something is lost. `keep` is the default and the way out. True if the user chose `lose`.
bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& keep,
                 const QString& lose);
/// For an action that would cancel a save in progress: true if there is none, or the user gives it up.
bool mayInterrupt(QWidget* parent, bool isSaving);

void showNote(QWidget* parent, const QString& title, const QString& message);
void showError(QWidget* parent, const QString& message);

/// Runs something quick, and shows the Error that it may throw. True if it threw none.
bool showingErrors(QWidget* parent, const std::function<void()>& action);

} // namespace cambium
