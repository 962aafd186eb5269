// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/kept_runs.h"

#include "core/base/error.h"
#include "core/run/write_lock.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTreeWidget>

namespace cambium {
namespace {

QString sizeOf(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

/// Asking also clears the lock that a dead program left.
bool isBeingWritten(const QString& path)
{
    try {
        const WriteLock lock(path);
        return false;
    } catch (const Error&) {
        return true;
    }
}

void deleteRun(const QString& path)
{
    if (isBeingWritten(path))
        throw Error(Tr::tr("A search is still writing “%1”. Stop it first.").arg(QFileInfo(path).fileName()));
    if (QFile file(path); !file.remove())
        throw Error(Tr::tr("Cannot delete “%1”: %2.").arg(path, file.errorString()));
    QFile::remove(path + "-journal");
}

void manageRuns(Workspace& workspace, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Recent runs"));
    dialog.resize(640, 440);
    auto* list = new QTreeWidget;
    list->setHeaderLabels({Tr::tr("Run"), Tr::tr("Size")});
    list->setAccessibleName(dialog.windowTitle());
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLabel* note = makeParagraph({}, TextRole::Muted);

    const auto pathOf = [](const QTreeWidgetItem* item) { return item->data(0, Qt::UserRole).toString(); };
    const auto fill = [&] {
        list->clear();
        qint64 total = 0;
        for (const QFileInfo& run : keptRuns()) {
            (new QTreeWidgetItem(list, {run.completeBaseName(), sizeOf(run.size())}))
                ->setData(0, Qt::UserRole, run.filePath());
            total += run.size();
        }
        note->setText(Tr::tr("Each run contains a copy of its table. Together they take %1 in %2.")
                          .arg(sizeOf(total), runsFolder().path()));
    };
    QPushButton* remove = makeButton(Tr::tr("Delete…"), ButtonRole::Plain, [&] {
        const QList<QTreeWidgetItem*> doomed = list->selectedItems();
        if (!confirm(&dialog, formatCount(doomed.size(), Tr::tr("Delete %1 run?"), Tr::tr("Delete %1 runs?")),
                     Tr::tr("This cannot be undone. Your tables and saved models stay."), Tr::tr("Delete for good")))
            return;
        for (const QTreeWidgetItem* item : doomed)
            showingErrors(&dialog, [&] { deleteRun(pathOf(item)); });
        fill();
        Q_EMIT workspace.recentsDropped();
    });
    QPushButton* open = makeButton(Tr::tr("Open"), ButtonRole::Primary, [&] { dialog.accept(); });
    const auto enable = [&] {
        remove->setEnabled(!list->selectedItems().isEmpty());
        open->setEnabled(list->selectedItems().size() == 1);
    };
    QObject::connect(list, &QTreeWidget::itemSelectionChanged, open, enable);
    QObject::connect(list, &QTreeWidget::itemActivated, open, &QPushButton::click);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(remove);
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), ButtonRole::Plain, [&] { dialog.reject(); }));
    buttons->addWidget(open);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new Card({}, list), 1);
    layout->addWidget(note);
    layout->addLayout(buttons);
    fill();
    enable();
    list->setCurrentItem(list->topLevelItem(0));
    const bool opens = dialog.exec() == QDialog::Accepted;
    list->disconnect(open);
    if (opens)
        workspace.open(pathOf(list->selectedItems().constFirst()));
}

} // namespace

QDir runsFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cambium/runs"};
}

QString newRunPath(const QString& tableName)
{
    static const QRegularExpression unsafe("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    const QDir folder = runsFolder();
    // The runs hold the user's tables, so nobody else may read them.
    if (!folder.exists() && folder.mkpath("."))
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString stem = QFileInfo(tableName).baseName().replace(unsafe, " ").left(50).trimmed() +
                         QDateTime::currentDateTime().toString(" yyyy-MM-dd HH.mm.ss");
    QString path = folder.filePath(stem + ".cambium");
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = folder.filePath(stem + QString(" (%1).cambium").arg(copy));
    return path;
}

QFileInfoList keptRuns()
{
    return runsFolder().entryInfoList({"*.cambium"}, QDir::Files, QDir::Time);
}

QString takeCrashedRun()
{
    QStringList crashed;
    for (const QFileInfo& run : keptRuns()) {
        if (QFileInfo::exists(run.filePath() + ".lock") && !isBeingWritten(run.filePath()))
            crashed << run.filePath();
    }
    return crashed.value(0);
}

QMenu* makeRecentRunsMenu(Workspace& workspace, QWidget* parent)
{
    auto* menu = new QMenu(Tr::tr("&Recent runs"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &workspace] {
        menu->clear();
        for (const QFileInfo& run : keptRuns().mid(0, 10)) {
            menu->addAction(run.completeBaseName().replace('&', "&&") + '\t' + sizeOf(run.size()), &workspace,
                            [&workspace, run] { workspace.open(run.filePath()); });
        }
        menu->addSeparator();
        menu->addAction(Tr::tr("Open or delete runs…"), parent, [=, &workspace] { manageRuns(workspace, parent); });
    });
    return menu;
}

} // namespace cambium
