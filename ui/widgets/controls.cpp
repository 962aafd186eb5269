// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/controls.h"

#include "core/base/error.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QTableView>
#include <QToolTip>

#include <array>

namespace cambium {
namespace {

void setTextRole(QLabel& label, TextRole role)
{
    static constexpr std::array names = {"body", "muted", "heading", "title"};
    label.setProperty("role", names[std::size_t(role)]);
    label.setTextFormat(Qt::PlainText);
}

QWidget* stackOf(QWidget* top, QWidget* bottom)
{
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(top);
    layout->addWidget(bottom);
    return stack;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    setTextRole(*label, role);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(const QString& text, ButtonRole role, const std::function<void()>& onClick)
{
    static constexpr std::array names = {"plain", "primary", "link"};
    auto* button = new QPushButton(text);
    button->setProperty("role", names[std::size_t(role)]);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    if (role == ButtonRole::Link)
        button->setCursor(Qt::PointingHandCursor);
    if (onClick)
        QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* makeMenuButton(const QString& text, QMenu* menu)
{
    QPushButton* button = makeButton(text, ButtonRole::Link);
    button->setObjectName("menuButton");
    button->setMenu(menu);
    return button;
}

QTableView* makeTableView()
{
    auto* view = new QTableView;
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(25);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return view;
}

QWidget* makeField(const QString& caption, QWidget* editor, const QString& help)
{
    editor->setAccessibleName(caption);
    editor->setAccessibleDescription(help);
    QWidget* field = stackOf(makeLabel(caption, TextRole::Muted), editor);
    field->setToolTip(plainToolTip(help));
    return field;
}

QWidget* makeSection(const QString& title, QWidget* content)
{
    auto* heading = new QPushButton(QIcon(":/icons/right.svg"), title);
    heading->setProperty("role", "section");
    heading->setCheckable(true);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setIconSize({12, 12});
    QObject::connect(heading, &QPushButton::toggled, content, [=](bool open) {
        heading->setIcon(QIcon(open ? ":/icons/down.svg" : ":/icons/right.svg"));
        content->setVisible(open);
    });
    content->hide();
    return stackOf(heading, content);
}

QWidget* makeScrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
}

QWidget* makePlaceholder(const QString& title, const QString& text, QWidget* action)
{
    auto* placeholder = new QWidget;
    auto* layout = new QVBoxLayout(placeholder);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QLabel* label : {makeParagraph(title, TextRole::Title), makeParagraph(text)}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    if (action)
        layout->addWidget(action, 0, Qt::AlignCenter);
    layout->addStretch(3);
    return placeholder;
}

ElidedLabel::ElidedLabel(TextRole role, Qt::Alignment alignment)
{
    setTextRole(*this, role);
    setAlignment(alignment | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(rect(), int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

Card::Card(const QString& title, QWidget* content)
    : m_title(makeLabel(title, TextRole::Heading)), m_note(new ElidedLabel(TextRole::Muted, Qt::AlignRight)),
      m_header(new QHBoxLayout), m_body(new QVBoxLayout(this))
{
    setObjectName("card");
    m_body->setContentsMargins(13, 10, 13, 10);
    m_body->setSpacing(6);
    m_body->addLayout(m_header);
    m_header->setSpacing(12);
    m_header->addWidget(m_title);
    m_header->addWidget(m_note, 1);
    for (QLabel* label : {m_title, static_cast<QLabel*>(m_note)})
        label->setSizePolicy(label->sizePolicy().horizontalPolicy(), QSizePolicy::Fixed);
    setTitle(title);
    if (content)
        m_body->addWidget(content, 1);
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_note->setVisible(!title.isEmpty());
}

void Card::setNote(const QString& note)
{
    m_note->setText(note);
}

void Card::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

Card* makeSettingsCard(QWidget* settings)
{
    auto* card = new Card(Tr::tr("Settings"), makeScrolling(settings));
    card->setFixedWidth(244);
    card->body()->setContentsMargins(13, 10, 3, 10);
    return card;
}

Banner::Banner() : m_label(makeParagraph())
{
    setObjectName("banner");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(13, 8, 13, 8);
    layout->setSpacing(12);
    layout->addWidget(m_label, 1);
    hide();
}

void Banner::addWidget(QWidget* widget)
{
    layout()->addWidget(widget);
}

void Banner::present(const QString& text, const char* tone)
{
    m_label->setText(text);
    if (property("tone") != tone) {
        setProperty("tone", tone);
        style()->polish(this);
    }
    setVisible(!text.isEmpty());
}

} // namespace cambium
