// SPDX-License-Identifier: GPL-3.0-only
#include "ui/help/about.h"

#include "core/base/error.h"
#include "ui/help/manual_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace cambium {

void showAbout(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("About Cambium"));
    dialog->resize(780, 620);

    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(QSize(64, 64), dialog->devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->addWidget(makeLabel("Cambium " + QApplication::applicationVersion(), TextRole::Title));
    words->addWidget(
        makeParagraph(Tr::tr("Finds a model that predicts a column of your table, and shows how it got "
                             "there. It is free software under the GNU General Public License, version 3.")));
    words->addWidget(makeParagraph(Tr::tr("The German and Spanish texts are machine translations."), TextRole::Muted));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(16);
    heading->addWidget(icon, 0, Qt::AlignTop);
    heading->addLayout(words, 1);

    auto* credits = new ManualView;
    credits->setSource(manualUrl("docs/credits.md"));
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(theme::gap);
    layout->addLayout(heading);
    layout->addWidget(new Card({}, credits), 1);
    layout->addWidget(makeButton(Tr::tr("Close"), ButtonRole::Plain, [dialog] { dialog->close(); }), 0, Qt::AlignRight);
    dialog->open();
}

} // namespace cambium
