// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/welcome.h"

#include "core/base/error.h"
#include "ui/runs/kept_runs.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/recent_files.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cambium {
namespace {

constexpr int welcomeWidth = 960;
constexpr qsizetype mostFilesListed = 5;

/// A fixed width, as wrapped text gets the height that it needs only if its width is known.
void addEqualCard(QBoxLayout& row, QWidget* card, int cardsInRow)
{
    card->setFixedWidth((welcomeWidth + theme::gap) / cardsInRow - theme::gap);
    row.addWidget(card);
}

} // namespace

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

Welcome::Welcome(Workspace& workspace, const std::function<void()>& onOpen, const std::function<void()>& onPaste)
    : m_workspace(workspace), m_lowerCards(new QHBoxLayout)
{
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeButton(tr("Open a table…"), ButtonRole::Primary, onOpen));
    buttons->addWidget(makeButton(tr("Paste"), ButtonRole::Plain, onPaste));
    buttons->addStretch();

    auto* choices = new QWidget;
    choices->setFixedWidth(welcomeWidth);
    auto* layout = new QVBoxLayout(choices);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addLayout(buttons);
    layout->addWidget(makeLabel(tr("CSV and other text, Excel, OpenDocument, ARFF, Orange or LIBSVM"), TextRole::Muted),
                      0, Qt::AlignHCenter);
    layout->addSpacing(18);
    layout->addWidget(makeLabel(tr("Or try a sample"), TextRole::Heading), 0, Qt::AlignHCenter);
    layout->addLayout(makeSamples());
    layout->addLayout(m_lowerCards);
    (new QVBoxLayout(this))
        ->addWidget(makePlaceholder(tr("Start with a table"),
                                    tr("It needs a row for each example, and a column with the class to predict.\n"
                                       "Drop a file anywhere in this window."),
                                    choices));
    this->layout()->setContentsMargins({});
    connect(&workspace, &Workspace::recentsDropped, this, &Welcome::fillLowerCards);
}

QLayout* Welcome::makeSamples()
{
    auto* cards = new QHBoxLayout;
    for (const Sample& sample : samples()) {
        auto* card = new Card;
        QPushButton* link =
            makeButton(sample.title, ButtonRole::Link, [this, sample] { m_workspace.open(sample.path); });
        link->setFont(theme::font(14, QFont::DemiBold));
        card->body()->addWidget(link, 0, Qt::AlignLeft);
        card->body()->addWidget(makeParagraph(sample.description, TextRole::Muted));
        card->body()->addStretch();
        addEqualCard(*cards, card, int(samples().size()));
    }
    return cards;
}

QWidget* Welcome::makeFileCard(const QString& title, const QFileInfoList& files, const QString& ifNone)
{
    auto* card = new Card(title);
    card->body()->setSpacing(3);
    for (const QFileInfo& file : files.mid(0, mostFilesListed)) {
        QString name = fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, welcomeWidth / 3 - 40);
        QPushButton* link =
            makeButton(name.replace('&', "&&"), ButtonRole::Link, [this, file] { m_workspace.open(file.filePath()); });
        link->setToolTip(plainToolTip(file.filePath()));
        card->body()->addWidget(link, 0, Qt::AlignLeft);
    }
    if (files.isEmpty())
        card->body()->addWidget(makeParagraph(ifNone, TextRole::Muted));
    card->body()->addStretch();
    return card;
}

QWidget* Welcome::makeLearningCard()
{
    auto* card = new Card(tr("New here?"));
    card->body()->setSpacing(3);
    const auto offer = [card](const QString& text, const std::function<void()>& action) {
        card->body()->addWidget(makeButton(text, ButtonRole::Link, action), 0, Qt::AlignLeft);
    };
    offer(tr("The ten-minute tutorial"), [this] { m_workspace.showHelp("docs/tutorial.md"); });
    offer(tr("Six lessons on how the search works"), [this] { m_workspace.showPage(PageId::Learn); });
    card->body()->addWidget(makeParagraph(tr("F1 explains any page."), TextRole::Muted));
    card->body()->addStretch();
    return card;
}

void Welcome::showEvent(QShowEvent* /*event*/)
{
    fillLowerCards();
}

void Welcome::fillLowerCards()
{
    while (const std::unique_ptr<QLayoutItem> old{m_lowerCards->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (QWidget* card :
         {makeFileCard(tr("Recent files"), recentFiles(), tr("What you open is listed here.")),
          makeFileCard(tr("Recent runs"), keptRuns(), tr("Every search is saved as it goes.")), makeLearningCard()})
        addEqualCard(*m_lowerCards, card, 3);
}

} // namespace cambium
