// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/space_dialog.h"

#include "core/base/error.h"
#include "core/search/presets.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/search/range_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace cambium {
namespace {

QString spaceFilter()
{
    return Tr::tr("Search spaces (*.json)");
}

class SpaceDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(cambium::SpaceDialog)

public:
    SpaceDialog(QWidget* parent, SearchSpace preset, const SearchSpace& current);

    SearchSpace space() const;

private:
    struct Entry
    {
        /// The most that the editors offer, and what the user has left of it.
        OperatorRange widest;
        OperatorRange chosen;
        QTreeWidgetItem* item = nullptr;
    };

    QBoxLayout* makeButtons();
    void present(const SearchSpace& space);
    void presentRanges();
    void finishTyping() const;
    void check();

    SearchSpace m_preset;
    std::vector<Entry> m_entries;
    QTreeWidget* m_list = new QTreeWidget;
    QScrollArea* m_ranges = static_cast<QScrollArea*>(makeScrolling(new QWidget));
    Banner* m_problem = new Banner;
    QPushButton* m_accept = makeButton(tr("Use these"), ButtonRole::Primary, [this] {
        finishTyping();
        accept();
    });
};

SpaceDialog::SpaceDialog(QWidget* parent, SearchSpace preset, const SearchSpace& current)
    : QDialog(parent), m_preset(std::move(preset))
{
    setWindowTitle(tr("Operators"));
    resize(1040, 620);
    m_list->setAccessibleName(tr("Operators"));
    m_list->setHeaderLabels({tr("Operator"), tr("What it does")});
    m_list->setColumnWidth(0, 250);
    m_ranges->setFixedWidth(310);

    // The preset's operators come first and in its order, so that an untouched space equals the preset.
    std::vector<OperatorRange> offered = m_preset.operators;
    const SearchSpace widest = presetSpace(Method::Tpot, Preset::Best);
    for (const OperatorRange& range : widest.operators) {
        if (!m_preset.find(*range.op))
            offered.push_back(range);
    }
    std::map<OperatorKind, QTreeWidgetItem*> groups;
    for (const OperatorKind kind : {OperatorKind::Classifier, OperatorKind::Transformer, OperatorKind::Selector}) {
        groups[kind] = new QTreeWidgetItem(m_list, {nameOf(kind)});
        groups[kind]->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
        groups[kind]->setFont(0, theme::font(13, QFont::DemiBold));
    }
    for (const OperatorRange& range : offered) {
        const QString explanation = range.op->explanation.translated();
        auto* item = new QTreeWidgetItem(groups[range.op->kind], {QString::fromStdString(range.op->name), explanation});
        item->setToolTip(1, plainToolTip(explanation));
        item->setForeground(1, theme::shade(theme::muted));
        m_entries.push_back({range, range, item});
    }
    for (const auto& [kind, group] : groups)
        group->sortChildren(0, Qt::AscendingOrder);
    m_list->expandAll();
    m_list->setCurrentItem(groups[OperatorKind::Classifier]->child(0));

    auto* cards = new QHBoxLayout;
    cards->addWidget(new Card({}, m_list), 1);
    cards->addWidget(new Card({}, m_ranges));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(theme::gap);
    layout->addLayout(cards, 1);
    layout->addWidget(m_problem);
    layout->addLayout(makeButtons());
    present(current);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &SpaceDialog::presentRanges);
    connect(m_list, &QTreeWidget::itemChanged, this, &SpaceDialog::check);
}

QBoxLayout* SpaceDialog::makeButtons()
{
    const auto load = [this] {
        const QString path = askOpenPath(this, tr("Load a search space"), spaceFilter());
        if (!path.isEmpty())
            showingErrors(this, [&] { present(readSpaceFile(path, m_preset)); });
    };
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(tr("Load…"), ButtonRole::Plain, load));
    buttons->addWidget(makeButton(tr("Save…"), ButtonRole::Plain, [this] { saveSpaceAs(this, space()); }));
    buttons->addWidget(makeButton(tr("Back to the preset"), ButtonRole::Plain, [this] { present(m_preset); }));
    buttons->addStretch();
    buttons->addWidget(makeButton(tr("Cancel"), ButtonRole::Plain, [this] { reject(); }));
    buttons->addWidget(m_accept);
    return buttons;
}

void SpaceDialog::finishTyping() const
{
    // A number is taken when its editor loses the focus, which a click on a button does not move.
    if (QWidget* editor = focusWidget())
        editor->clearFocus();
}

SearchSpace SpaceDialog::space() const
{
    finishTyping();
    SearchSpace space;
    for (const Entry& entry : m_entries) {
        if (entry.item->checkState(0) == Qt::Checked)
            space.operators.push_back(entry.chosen);
    }
    return space;
}

void SpaceDialog::present(const SearchSpace& space)
{
    finishTyping();
    for (Entry& entry : m_entries) {
        const OperatorRange* range = space.find(*entry.widest.op);
        entry.chosen = range ? *range : entry.widest;
        entry.item->setCheckState(0, range ? Qt::Checked : Qt::Unchecked);
    }
    presentRanges();
    check();
}

void SpaceDialog::presentRanges()
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 6, 0);
    if (const auto entry = std::ranges::find(m_entries, m_list->currentItem(), &Entry::item);
        entry != m_entries.end()) {
        const Operator& op = *entry->chosen.op;
        layout->addWidget(makeLabel(QString::fromStdString(op.name), TextRole::Heading));
        layout->addWidget(makeParagraph(op.explanation.translated()));
        for (Dimension& dimension : entry->chosen.dimensions) {
            const Parameter& parameter = op.parameters[dimension.parameter];
            const auto widest = std::ranges::find(entry->widest.dimensions, dimension.parameter, &Dimension::parameter);
            layout->addSpacing(8);
            layout->addWidget(makeLabel(QString::fromStdString(parameter.name)));
            layout->addWidget(makeParagraph(parameter.explanation.translated(), TextRole::Muted));
            layout->addWidget(
                makeRangeEditor(parameter, widest == entry->widest.dimensions.end() ? dimension : *widest, dimension));
        }
        if (entry->chosen.dimensions.empty())
            layout->addWidget(makeParagraph(tr("The search has nothing to tune here."), TextRole::Muted));
    }
    layout->addStretch();
    m_ranges->setWidget(panel);
}

void SpaceDialog::check()
{
    const bool usable = std::ranges::any_of(m_entries, [](const Entry& entry) {
        return entry.chosen.op->kind == OperatorKind::Classifier && entry.item->checkState(0) == Qt::Checked;
    });
    m_problem->warn(usable ? QString() : tr("Every pipeline ends in a classifier, so switch at least one on."));
    m_accept->setEnabled(usable);
}

} // namespace

std::optional<SearchSpace> editSpace(QWidget* parent, const SearchSpace& preset, const SearchSpace& current)
{
    SpaceDialog dialog(parent, preset, current);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.space()) : std::nullopt;
}

QString saveSpaceAs(QWidget* parent, const SearchSpace& space)
{
    const QString path = askSavePath(parent, Tr::tr("Save the search space"), "space.json", spaceFilter());
    return !path.isEmpty() && showingErrors(parent, [&] { saveSpaceFile(space, path); }) ? path : QString();
}

} // namespace cambium
