// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/command.h"

#include "core/data/dataset.h"
#include "core/data/wording.h"

#include <QFileInfo>

namespace cambium {

QString shellCommand(const QStringList& words)
{
    QStringList quoted;
    for (const QString& word : words)
        quoted << asShellWord(word);
    return quoted.join(' ');
}

QString searchCommand(const Dataset& dataset, const RunSettings& settings, const QString& testPath,
                      const QString& spacePath)
{
    // An absolute path works from any folder, and is never taken for an option.
    const auto absolute = [](const QString& path) { return QFileInfo(path).absoluteFilePath(); };
    const bool isFile = !dataset.path.isEmpty() && !dataset.path.startsWith(':');
    QStringList words = {"cambium-cli", "search", isFile ? absolute(dataset.path) : "./" + dataset.name};
    words << toArguments(dataset.options) << toArguments(settings);
    if (!testPath.isEmpty())
        words << "--test" << absolute(testPath);
    if (!spacePath.isEmpty())
        words << "--space" << absolute(spacePath);
    return shellCommand(words);
}

} // namespace cambium
