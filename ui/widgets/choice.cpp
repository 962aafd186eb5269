// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/choice.h"

#include "ui/widgets/format.h"

#include <QEvent>
#include <QStyledItemDelegate>

namespace cambium {
namespace {

class WheelFilter : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QComboBox* makeChoice()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(16);
    // The style sheet reaches only this delegate's items.
    box->setItemDelegate(new QStyledItemDelegate(box));
    ignoreWheel(*box);
    return box;
}

void addChoice(QComboBox& box, const QString& title, const QVariant& value, const QString& explanation)
{
    box.addItem(title, value);
    box.setItemData(box.count() - 1, plainToolTip(explanation), Qt::ToolTipRole);
}

void ignoreWheel(QWidget& editor)
{
    editor.setFocusPolicy(Qt::StrongFocus);
    editor.installEventFilter(new WheelFilter(&editor));
}

} // namespace cambium
