// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/welcome.h"

#include "core/base/error.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cambium {

std::vector<Sample> samples()
{
    return {{Tr::tr("Iris flowers"), Tr::tr("Tell three species apart by four measurements. From R. A. Fisher."),
             ":/samples/iris.csv"},
            {Tr::tr("Wines"), Tr::tr("Tell three cultivars apart by a chemical analysis. From M. Forina and others."),
             ":/samples/wine.csv"},
            {Tr::tr("Breast cancer"),
             Tr::tr("Benign or malignant, by the cells' shape. From Wolberg, Street and Mangasarian."),
             ":/samples/breast-cancer.csv"},
            {Tr::tr("House votes"),
             Tr::tr("A member's party by 16 votes, with gaps. From Congressional Quarterly, 1984."),
             ":/samples/house-votes.csv"}};
}

QWidget* makeWelcome(const std::function<void()>& onOpen, const std::function<void()>& onPaste,
                     const std::function<void(const QString&)>& onSample)
{
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Open a table…"), ButtonRole::Primary, onOpen));
    buttons->addWidget(makeButton(Tr::tr("Paste"), ButtonRole::Plain, onPaste));
    buttons->addStretch();

    auto* cards = new QHBoxLayout;
    cards->setSpacing(theme::gap);
    for (const Sample& sample : samples()) {
        auto* card = new Card;
        card->setFixedWidth(210);
        QPushButton* link = makeButton(sample.title, ButtonRole::Link, [=] { onSample(sample.path); });
        link->setFont(theme::font(14, QFont::DemiBold));
        card->body()->addWidget(link, 0, Qt::AlignLeft);
        card->body()->addWidget(makeParagraph(sample.description, TextRole::Muted));
        card->body()->addStretch();
        cards->addWidget(card);
    }

    auto* choices = new QWidget;
    auto* layout = new QVBoxLayout(choices);
    layout->setSpacing(12);
    layout->addLayout(buttons);
    layout->addWidget(
        makeLabel(Tr::tr("CSV and other text, Excel, OpenDocument, ARFF, Orange or LIBSVM"), TextRole::Muted), 0,
        Qt::AlignHCenter);
    layout->addSpacing(36);
    layout->addWidget(makeLabel(Tr::tr("Or try a sample"), TextRole::Heading), 0, Qt::AlignHCenter);
    layout->addLayout(cards);
    return makePlaceholder(Tr::tr("Start with a table"),
                           Tr::tr("It needs a row for each example, and a column with the class to predict.\n"
                                  "Drop a file anywhere in this window."),
                           choices);
}

} // namespace cambium
