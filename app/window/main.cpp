// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "ui/report/report.h"
#include "ui/shell/application.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <iostream>

namespace {

int writeReport(const QString& run, const QString& report)
{
    try {
        cambium::saveReportOfRun(run, report);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace

int main(int argc, char** argv)
{
    using cambium::Tr;

    // These need no display, and Qt picks its platform before any option is parsed.
    const auto needsNoWindow = [](std::string_view word) {
        return word.starts_with("--report") || word == "--help" || word == "--version";
    };
    if (std::any_of(argv, argv + argc, needsNoWindow))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // A limit on the size of files is then an error to report, like a full disk, and not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    cambium::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Evolves classification pipelines for a table."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"report", Tr::tr("Write the run’s report as HTML, and open no window."), "PAGE"});
    parser.addPositionalArgument("FILE", Tr::tr("A table, a run, a model or a study’s folder to open."), "[FILE]");
    if (!parser.parse(QApplication::arguments())) {
        std::cerr << parser.errorText().toStdString() << '\n';
        return 2;
    }
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1 || (parser.isSet("report") && files.isEmpty()))
        parser.showHelp(2);
    if (parser.isSet("report"))
        return writeReport(files.first(), parser.value("report"));

    cambium::MainWindow window;
    window.show();
    if (!files.isEmpty())
        window.open(files.first());
    return QApplication::exec();
}
