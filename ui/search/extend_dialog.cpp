// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/extend_dialog.h"

#include "core/base/error.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace cambium {

std::optional<NewTotal> askNewTotal(QWidget* parent, const OpenRun& run)
{
    const int generations = run.summary()->generations;
    const double seconds = run.summary()->seconds;
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Extend the run"));

    QComboBox* limit = makeChoice();
    limit->addItems({Tr::tr("Time"), Tr::tr("Generations")});
    limit->setCurrentIndex(run.plan().settings.seconds ? 0 : 1);
    auto* total = new QDoubleSpinBox;
    total->setDecimals(0);
    const auto isTimed = [limit] { return limit->currentIndex() == 0; };
    const auto suggest = [=] {
        const double reached = isTimed() ? std::round(seconds) : generations;
        total->setSuffix(isTimed() ? Tr::tr(" s") : QString());
        total->setRange(reached + 1, isTimed() ? 1e7 : 1e6);
        total->setValue(std::max(2 * reached, 10.0));
    };
    suggest();
    QObject::connect(limit, &QComboBox::currentIndexChanged, total, suggest);

    auto* fields = new QHBoxLayout;
    fields->addWidget(makeField(Tr::tr("Limit"), limit), 1);
    fields->addWidget(makeField(Tr::tr("New total"), total), 1);
    QPushButton* extend = makeButton(Tr::tr("Extend"), ButtonRole::Primary, [&] { dialog.accept(); });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Cancel"), ButtonRole::Plain, [&] { dialog.reject(); }));
    buttons->addWidget(extend);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(14);
    layout->addWidget(makeParagraph(Tr::tr("This run reached generation %1 in %2. It will go on from there until the "
                                           "new total, and its new result will replace this one.")
                                        .arg(formatCount(generations), formatSeconds(seconds))));
    layout->addLayout(fields);
    layout->addLayout(buttons);
    extend->setDefault(true);
    total->setFocus();
    dialog.resize(420, dialog.heightForWidth(420));

    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return isTimed() ? NewTotal{.seconds = total->value()} : NewTotal{.generations = int(total->value())};
}

} // namespace cambium
