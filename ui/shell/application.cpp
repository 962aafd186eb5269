// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/application.h"

#include "core/base/translation.h"
#include "ui/shell/appearance.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QIcon>
#include <QThreadPool>

namespace cambium {

void setUpApplication()
{
    QApplication::setOrganizationName("cambium");
    QApplication::setApplicationName("cambium");
    QApplication::setApplicationDisplayName("Cambium");
    QApplication::setApplicationVersion(CAMBIUM_VERSION);
    QApplication::setDesktopFileName("org.cambium.Cambium");
    QApplication::setWindowIcon(QIcon(":/icons/cambium.svg"));
    // A job may last as long as a search, and no other should have to queue behind it.
    QThreadPool::globalInstance()->setMaxThreadCount(64);
    speak(chosenLanguage());
    theme::install();
}

} // namespace cambium
