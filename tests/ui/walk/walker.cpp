// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/walk/walker.h"

#include "tests/ui/support/driving.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace cambium {
namespace {

template <class... Kinds>
bool isOneOf(const QWidget* widget)
{
    return (qobject_cast<const Kinds*>(widget) || ...);
}

bool isControl(const QWidget* widget)
{
    return widget->isVisible() && widget->isEnabled() &&
           isOneOf<QAbstractButton, QComboBox, QAbstractSpinBox, QAbstractSlider, QTabBar, QLineEdit, QPlainTextEdit,
                   QAbstractItemView, QGraphicsView>(widget);
}

/// Unlike QTest's, it does not warn if the widget ignores the key.
void pressKey(QWidget& widget, Qt::Key key, const QString& text = {})
{
    QKeyEvent press(QEvent::KeyPress, key, {}, text);
    QApplication::sendEvent(&widget, &press);
}

} // namespace

bool Walker::dismiss()
{
    QWidget* top = QApplication::activePopupWidget();
    if (!top)
        top = QApplication::activeModalWidget();
    if (top)
        top->close();
    return top != nullptr;
}

void Walker::step()
{
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* popup = QApplication::activePopupWidget();
    auto* menu = qobject_cast<QMenu*>(popup);
    if ((popup && !menu) || ((menu || dialog) && oneIn(6))) {
        tell("dismiss");
        dismiss();
    } else if (menu) {
        useMenu(*menu);
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        answer(*files);
    } else if (dialog) {
        useControlOf(*dialog);
    } else {
        useWindow();
    }
}

void Walker::useWindow()
{
    // Quit only hides it.
    m_window.show();
    if (!m_window.workspace().isSearching() && oneIn(10)) {
        tell("start a search");
        if (!m_window.workspace().dataset())
            m_window.open(":/samples/iris.csv");
        m_window.workspace().showPage(PageId::Search);
        if (QAbstractButton* start = findButton(m_window, "Start"))
            start->click();
    } else if (oneIn(20)) {
        tell("switch pages");
        m_window.workspace().showPage(PageId(m_random.below(int(PageId::Learn) + 1)));
    } else if (oneIn(10)) {
        const QList<QAction*> titles = m_window.menuBar()->actions();
        QMenu* menu = m_random.pick(titles)->menu();
        tell("menu " + menu->title());
        menu->popup(m_window.pos());
    } else if (oneIn(60)) {
        tell("resize");
        m_window.resize(900 + m_random.below(700), 560 + m_random.below(400));
    } else {
        useControlOf(m_window);
    }
}

void Walker::useMenu(QMenu& menu)
{
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) { return action->isSeparator() || !action->isEnabled(); });
    if (actions.isEmpty()) {
        menu.close();
        return;
    }
    QAction* action = m_random.pick(actions);
    tell("choose " + action->text());
    menu.setActiveAction(action);
    pressKey(menu, Qt::Key_Return);
}

void Walker::answer(QFileDialog& dialog)
{
    // Any file may be offered to any dialog, so that the wrong kind is tried too.
    const QStringList files = m_folder.entryList(QDir::Files, QDir::Name);
    const QString name =
        dialog.acceptMode() == QFileDialog::AcceptSave ? QString("saved %1").arg(++m_filesSaved) : m_random.pick(files);
    tell("file " + name);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void Walker::useControlOf(QWidget& root)
{
    QList<QWidget*> controls = root.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) { return widget->window() != &root || !isControl(widget); });
    if (!controls.isEmpty())
        use(*m_random.pick(controls));
}

void Walker::use(QWidget& control)
{
    tell(QStringList{control.metaObject()->className(), control.accessibleName(), control.property("text").toString()}
             .join(' '));
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        button->click();
    } else if (auto* tabs = qobject_cast<QTabBar*>(&control)) {
        if (const int tab = m_random.below(tabs->count()); tabs->isTabVisible(tab))
            tabs->setCurrentIndex(tab);
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        if (const int item = m_random.below(box->count()); item < box->count()) {
            box->setCurrentIndex(item);
            Q_EMIT box->activated(item);
        }
    } else if (auto* number = qobject_cast<QAbstractSpinBox*>(&control)) {
        number->stepBy(m_random.below(9) - 4);
    } else if (auto* slider = qobject_cast<QAbstractSlider*>(&control)) {
        slider->setValue(slider->minimum() + m_random.below(slider->maximum() - slider->minimum() + 1));
    } else if (isOneOf<QLineEdit, QPlainTextEdit>(&control)) {
        const QStringList texts{"", "", "3", "-1", "<b>&", "Classifier", "DecisionTree(data)"};
        QMetaObject::invokeMethod(&control, "selectAll");
        pressKey(control, Qt::Key_Backspace);
        pressKey(control, Qt::Key_unknown, m_random.pick(texts));
    } else {
        poke(*static_cast<QAbstractScrollArea&>(control).viewport());
    }
}

void Walker::poke(QWidget& surface)
{
    // It may go while it is being clicked.
    const QPointer<QWidget> target(&surface);
    const QPoint point(m_random.below(surface.width()), m_random.below(surface.height()));
    const QPoint onScreen = surface.mapToGlobal(point);
    QHelpEvent help(QEvent::ToolTip, point, onScreen);
    QApplication::sendEvent(target, &help);
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, point, onScreen, Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
        if (target)
            QApplication::sendEvent(target, &event);
    }
    const std::array keys{Qt::Key_Down, Qt::Key_Up, Qt::Key_End, Qt::Key_Space, Qt::Key_Plus, Qt::Key_Minus};
    if (target && oneIn(2))
        pressKey(*target->parentWidget(), m_random.pick(keys));
}

} // namespace cambium
