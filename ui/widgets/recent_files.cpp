// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/recent_files.h"

#include <QSettings>

namespace cambium {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 10;

} // namespace

QFileInfoList recentFiles()
{
    QFileInfoList files;
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        if (QFileInfo::exists(path))
            files.emplace_back(path);
    }
    return files;
}

void noteRecentFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isNativePath() || !file.exists())
        return;
    QStringList paths = QStringList(file.absoluteFilePath()) + QSettings().value(recentFilesKey).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

void forgetRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace cambium
