// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/dialogs.h"

#include "core/base/error.h"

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
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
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

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action)
{
    QMessageBox box(QMessageBox::NoIcon, question, question + "\n\n" + detail, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* accept = box.addButton(action, QMessageBox::AcceptRole);
    accept->setProperty("role", "primary");
    box.setDefaultButton(accept);
    box.exec();
    return box.clickedButton() == accept;
}

void showError(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("That did not work"), message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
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
