// SPDX-License-Identifier: GPL-3.0-only
// A random walk through the whole window. CAMBIUM_WALK=SEED,STEPS takes another one, and prints each action.
#include "core/base/files.h"
#include "tests/ui/support/driving.h"
#include "tests/ui/walk/walker.h"
#include "ui/shell/main_window.h"

#include <gmock/gmock.h>

#include <QTimer>

#include <iostream>

namespace cambium {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    // The offscreen platform says so of keyboard grabs and the like.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support"))
        ADD_FAILURE() << message.toStdString();
}

TEST(RandomWalk, EndsWithNoCrashAndNoWarning)
{
    const QStringList asked = qEnvironmentVariable("CAMBIUM_WALK").split(',', Qt::SkipEmptyParts);
    const int steps = asked.value(1, "400").toInt();
    const QDir folder = QDir::home();
    ASSERT_TRUE(QDir::setCurrent(folder.path()));
    saveFile(folder.filePath("wine.csv"), readFile(":/samples/wine.csv", 1 << 20));
    saveFile(folder.filePath("tiny.csv"), "x,y,class\n" + QByteArray("1,2,a\n2,,b\n3,1,a\n4,5,b\n").repeated(8));
    qInstallMessageHandler(failOnWarning);
    QApplication::setQuitOnLastWindowClosed(false);

    MainWindow window;
    window.show();
    window.open(folder.filePath("wine.csv"));
    click(window, "Continue to the search");
    click(window, "Start");
    ASSERT_TRUE(waitUntil([&] { return window.workspace().isSearching(); }));

    Walker walker(window, folder, asked.value(0, "1").toULongLong());
    if (!asked.isEmpty())
        walker.tell = [](const QString& action) { std::cerr << action.toStdString() << '\n'; };
    int taken = 0;
    int whileSearching = 0;
    QEventLoop loop;
    std::function<void()> next = [&] {
        // Set first, as the step may block in a dialog's own event loop.
        QTimer::singleShot(5, &loop, next);
        if (taken < steps) {
            ++taken;
            whileSearching += window.workspace().isSearching();
            walker.step();
        } else if (!Walker::dismiss()) {
            loop.quit();
        }
    };
    QTimer::singleShot(0, &loop, next);
    loop.exec();
    std::cout << whileSearching << " of " << taken << " actions came during a search.\n";
    EXPECT_GT(whileSearching, 0);
}

} // namespace
} // namespace cambium

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    const cambium::TestApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
