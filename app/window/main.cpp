// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using cambium::Tr;

    const QApplication application(argc, argv);
    cambium::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Evolves classification pipelines for a table."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A table, a run or a model to open."), "[FILE]");
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        parser.showHelp(2);

    cambium::MainWindow window;
    window.show();
    if (!files.isEmpty())
        window.open(files.first());
    return QApplication::exec();
}
