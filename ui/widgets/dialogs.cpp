// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/dialogs.h"

#include "core/base/error.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace cambium {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString lastFolder()
{
    return QSettings().value(lastFolderKey).toString();
}

QString chosenPath(QFileDialog& dialog)
{
    dialog.resize(860, 540);
    dialog.setViewMode(QFileDialog::List);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

enum class WayOut { CancelButton, FirstAction };

int askWith(QWidget* parent, const QString& question, const QString& detail, const QStringList& actions, WayOut wayOut)
{
    QMessageBox box(QMessageBox::NoIcon, question, question + "\n\n" + detail, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (QString action : actions) {
        buttons << makeButton(action.replace('&', "&&"), buttons.isEmpty() ? ButtonRole::Primary : ButtonRole::Plain);
        box.addButton(buttons.last(), QMessageBox::AcceptRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(wayOut == WayOut::FirstAction ? buttons.first() : box.addButton(QMessageBox::Cancel));
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

void showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& message)
{
    QMessageBox box(icon, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter, const QString& folder)
{
    QFileDialog dialog(parent, title, folder.isEmpty() ? lastFolder() : folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(suggestedName);
    return chosenPath(dialog);
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& actions)
{
    return askWith(parent, question, detail, actions, WayOut::CancelButton);
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action)
{
    return ask(parent, question, detail, {action}) == 0;
}

bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& keep,
                 const QString& lose)
{
    return askWith(parent, question, detail, {keep, lose}, WayOut::FirstAction) == 1;
}

bool mayInterrupt(QWidget* parent, bool isSaving)
{
    return !isSaving ||
           confirmLoss(parent, Tr::tr("A file is still being saved"), Tr::tr("If you go on now, it will not be saved."),
                       Tr::tr("Let it finish"), Tr::tr("Go on without it"));
}

void showNote(QWidget* parent, const QString& title, const QString& message)
{
    showMessage(parent, QMessageBox::NoIcon, title, message);
}

void showError(QWidget* parent, const QString& message)
{
    showMessage(parent, QMessageBox::Warning, Tr::tr("That did not work"), message);
}

bool showingErrors(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        showError(parent, error.message());
        return false;
    }
}

} // namespace cambium
