// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/files.h"
#include "tests/support/synthetic.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace cambium {

/// Runs the real program, as a user's script would, in a folder that holds `pets.csv`.
class CommandLine : public testing::Test
{
protected:
    struct Answer
    {
        int status = 0;
        std::string output;
        std::string errors;

        QJsonObject json(int line = 0) const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(output).split('\n').value(line)).object();
        }
    };

    CommandLine()
    {
        const Dataset table = makeMixedTable(150, 2, 1);
        QByteArray text = "width,colour,kind\n";
        for (Index row = 0; row < table.cells.rows(); ++row) {
            const float width = table.cells(row, 0);
            const float colour = table.cells(row, 4);
            text += (std::isnan(width) ? "" : QByteArray::number(width)) + ',' + (colour == 0 ? "blue" : "red") + ',' +
                    (row % 2 == 0 ? "cat" : "dog") + '\n';
        }
        write("pets.csv", text);
    }

    void write(const QString& name, const QByteArray& text) const { saveFile(folder.filePath(name), text); }

    void start(QProcess& process, const QString& arguments) const
    {
        process.setWorkingDirectory(folder.path());
        process.start(CAMBIUM_CLI, arguments.split(' ', Qt::SkipEmptyParts));
    }

    Answer run(const QString& arguments) const
    {
        QProcess process;
        start(process, arguments);
        return answerOf(process);
    }

    static Answer answerOf(QProcess& process)
    {
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    QTemporaryDir folder;
    const QString search = "search pets.csv --preset light --population 8 --json ";
};

} // namespace cambium
