// SPDX-License-Identifier: GPL-3.0-only
// The test of every page in every language, the manual's screenshots, and the window's timings.
#include "core/base/translation.h"
#include "tests/ui/tour/tour.h"

#include <QCommandLineParser>
#include <QSettings>

#include <iostream>

int main(int argc, char** argv)
{
    const cambium::TestApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"table", "The table to search.", "FILE", ":/samples/breast-cancer.csv"},
                       {"language", "en, de or es.", "CODE", "en"},
                       {"theme", "light or dark.", "NAME", "light"},
                       {"size", "Of the window.", "WxH", "1280x720"},
                       {"pictures", "Save a picture of each stop here.", "FOLDER"},
                       {"quick", "Do the least work that fills each view."}});
    parser.process(QApplication::arguments());

    QSettings().setValue("theme", parser.value("theme"));
    QLocale::setDefault(QLocale(parser.value("language")));
    cambium::speak(parser.value("language"));
    const QStringList size = parser.value("size").split('x');
    try {
        cambium::Tour tour({parser.value("table"), parser.value("language"),
                            QSize(size.first().toInt(), size.last().toInt()), parser.value("pictures"),
                            parser.isSet("quick")});
        const QStringList blemishes = tour.run();
        for (const QString& blemish : blemishes)
            std::cerr << blemish.toStdString() << '\n';
        return blemishes.isEmpty() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
