// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/range_editor.h"

#include "core/base/error.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace cambium {
namespace {

bool contains(const std::vector<Value>& values, const Value& value)
{
    return std::ranges::find(values, value) != values.end();
}

QString textOf(const Value& value)
{
    return QString::fromStdString(toText(value));
}

QWidget* fromTo(const Parameter& parameter, QWidget* from, QWidget* to)
{
    const QString name = QString::fromStdString(parameter.name);
    from->setAccessibleName(Tr::tr("%1 from").arg(name));
    to->setAccessibleName(Tr::tr("%1 to").arg(name));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(from, 1);
    layout->addWidget(makeLabel(Tr::tr("to"), TextRole::Muted));
    layout->addWidget(to, 1);
    return row;
}

QWidget* makeTicks(const std::vector<Value>& offered, Dimension& chosen)
{
    auto* ticks = new QWidget;
    auto* layout = new QGridLayout(ticks);
    layout->setContentsMargins({});
    const bool wordy = std::ranges::any_of(offered, [](const Value& value) { return toText(value).size() > 8; });
    const int columns = wordy ? 2 : 3;
    for (const Value& value : offered) {
        auto* box = new QCheckBox(textOf(value));
        box->setChecked(contains(chosen.grid, value));
        layout->addWidget(box, layout->count() / columns, layout->count() % columns);
        QObject::connect(box, &QCheckBox::clicked, ticks, [=, &chosen](bool on) {
            std::vector<Value> grid = offered;
            std::erase_if(grid,
                          [&](const Value& other) { return other == value ? !on : !contains(chosen.grid, other); });
            if (grid.empty())
                box->setChecked(true);
            else
                chosen.grid = grid;
        });
    }
    return ticks;
}

QWidget* makeGridEnds(const Parameter& parameter, const std::vector<Value>& offered, Dimension& chosen)
{
    QComboBox* from = makeChoice();
    QComboBox* to = makeChoice();
    for (const Value& value : offered) {
        from->addItem(textOf(value));
        to->addItem(textOf(value));
    }
    from->setCurrentText(textOf(chosen.grid.front()));
    to->setCurrentText(textOf(chosen.grid.back()));
    for (QComboBox* moved : {from, to}) {
        QObject::connect(moved, &QComboBox::activated, moved, [=, &chosen](int index) {
            if (from->currentIndex() > to->currentIndex())
                (moved == from ? to : from)->setCurrentIndex(index);
            chosen.grid.assign(offered.begin() + from->currentIndex(), offered.begin() + to->currentIndex() + 1);
        });
    }
    return fromTo(parameter, from, to);
}

QWidget* makeIntervalEnds(const Parameter& parameter, Dimension& chosen)
{
    // A number that is out of range moves to the nearest that is in it.
    const auto makeEnd = [&](double& end, const double& floor, const double& ceiling) {
        const auto spell = [&end] { return QLocale().toString(end, 'g', QLocale::FloatingPointShortest); };
        auto* editor = new QLineEdit(spell());
        QObject::connect(editor, &QLineEdit::editingFinished, editor, [&, editor, spell] {
            bool read = false;
            const double typed = QLocale().toDouble(editor->text(), &read);
            const double number = parameter.type == Parameter::Type::Integer ? std::round(typed) : typed;
            if (read && std::isfinite(number) && (number > 0 || !chosen.logarithmic))
                end = std::clamp(number, floor, ceiling);
            editor->setText(spell());
        });
        return editor;
    };
    QWidget* from = makeEnd(chosen.lowest, parameter.lowest, chosen.highest);
    return fromTo(parameter, from, makeEnd(chosen.highest, chosen.lowest, parameter.highest));
}

} // namespace

QWidget* makeRangeEditor(const Parameter& parameter, const Dimension& widest, Dimension& chosen)
{
    constexpr std::size_t mostTicks = 12;
    if (chosen.grid.empty())
        return makeIntervalEnds(parameter, chosen);
    const bool within =
        std::ranges::all_of(chosen.grid, [&](const Value& value) { return contains(widest.grid, value); });
    const std::vector<Value> offered = within ? widest.grid : chosen.grid;
    const bool unbroken =
        std::search(offered.begin(), offered.end(), chosen.grid.begin(), chosen.grid.end()) != offered.end();
    return offered.size() > mostTicks && unbroken ? makeGridEnds(parameter, offered, chosen)
                                                  : makeTicks(offered, chosen);
}

} // namespace cambium
