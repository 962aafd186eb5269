// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/table_panel.h"

#include "ui/data/class_bars.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

namespace cambium {

TablePanel::TablePanel(OptionsHandler onChange, std::function<void(const QString&)> onTestPath)
    : m_onChange(std::move(onChange)), m_onTestPath(std::move(onTestPath)), m_target(makeRoleCombo(Role::Target)),
      m_reason(makeParagraph({}, TextRole::Muted)), m_classes(new ClassBars), m_positive(makeChoice()),
      m_restore(makeButton(tr("Restore the classes left out"), ButtonRole::Link,
                           [this] { m_onChange(withOption(m_open.request.options, "--drop-class", {})); })),
      m_group(makeRoleCombo(Role::Group)), m_time(makeRoleCombo(Role::Time)), m_test(makeChoice()),
      m_dropRepeats(makeSwitch(tr("Drop repeated rows"), &ReadOptions::dropRepeats)),
      m_keepCase(makeSwitch(tr("Letter case matters"), &ReadOptions::keepCase)), m_dialect(new DialectForm(m_onChange))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(
        makeField(tr("Column to predict"), m_target, tr("The target: the column whose class the model learns.")));
    layout->addWidget(m_reason);
    layout->addWidget(makeField(tr("Classes"), m_classes));
    layout->addWidget(m_restore, 0, Qt::AlignLeft);
    layout->addWidget(makeField(tr("Class of interest"), m_positive,
                                tr("The class that you want to find. Precision, recall and thresholds refer to it.")));
    layout->addSpacing(4);
    layout->addWidget(makeSection(tr("Groups, time and test rows"), makeRowSettings()));
    m_dialect->layout()->addWidget(m_keepCase);
    layout->addWidget(makeSection(tr("How the file is written"), m_dialect));
    layout->addStretch();

    connect(m_positive, &QComboBox::activated, this,
            [this] { m_onChange(withOption(m_open.request.options, "--positive", {m_positive->currentText()})); });
    connect(m_test, &QComboBox::activated, this, [this](int item) {
        if (item == 0)
            return m_onTestPath({});
        const QString path = item == m_test->count() - 1 ? askOpenPath(this, tr("Open a test table"), {}) : QString();
        if (path.isEmpty())
            m_test->setCurrentIndex(m_test->count() - 2);
        else
            m_onTestPath(path);
    });
}

QWidget* TablePanel::makeRowSettings()
{
    auto* settings = new QWidget;
    auto* layout = new QVBoxLayout(settings);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(
        makeField(tr("Keep together by"), m_group,
                  tr("Rows that share this column's value, such as one patient's visits, stay on one side of "
                     "every split. Scores then hold for new patients.")));
    layout->addWidget(makeField(tr("Order in time by"), m_time,
                                tr("Models always learn from earlier rows and are scored on later ones.")));
    layout->addWidget(
        makeField(tr("Test rows"), m_test, tr("The rows for the final test. The search never sees them.")));
    layout->addWidget(m_dropRepeats);
    return settings;
}

QComboBox* TablePanel::makeRoleCombo(Role role)
{
    QComboBox* combo = makeChoice();
    connect(combo, &QComboBox::activated, this, [this, combo, role](int item) {
        const int column = item - (combo->count() - m_open.sheet->columns());
        if (column >= 0)
            m_onChange(withRole(*m_open.table, column, role));
        else if (role != Role::Target)
            m_onChange(withOption(m_open.request.options, role == Role::Group ? "--group" : "--time-column", {}));
    });
    return combo;
}

QCheckBox* TablePanel::makeSwitch(const QString& text, bool ReadOptions::*member)
{
    auto* box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this, [this, member](bool isOn) {
        ReadOptions options = m_open.request.options;
        options.*member = isOn;
        m_onChange(options);
    });
    return box;
}

void TablePanel::presentRole(QComboBox& combo, Role role, const QString& none)
{
    combo.clear();
    combo.setEnabled(m_open.table != nullptr);
    if (!m_open.table)
        return;
    const std::optional<Index> column = m_open.table->columnWith(role);
    if (role != Role::Target || !column)
        combo.addItem(none);
    const int first = combo.count();
    combo.addItems(m_open.sheet->names());
    combo.setCurrentIndex(column ? first + *column : 0);
}

void TablePanel::presentClasses()
{
    const Dataset* dataset = m_open.dataset.get();
    m_classes->parentWidget()->setVisible(dataset != nullptr);
    m_positive->parentWidget()->setVisible(dataset && dataset->targets.classCount == 2);
    if (!dataset)
        return;
    const std::vector<Index> sizes = dataset->targets.classSizes();
    std::vector<ClassBars::Bar> bars;
    for (Label label = 0; label < dataset->targets.classCount; ++label) {
        const double share = double(sizes[label]) / dataset->targets.rows();
        bars.push_back({dataset->schema.classes[label], share,
                        joinFacts({formatCount(sizes[label]), formatPercent(share, share < 0.01 ? 1 : 0)})});
    }
    m_classes->present(bars);
    m_positive->clear();
    m_positive->addItems(dataset->schema.classes);
    m_positive->setCurrentIndex(dataset->schema.classOfInterest);
}

void TablePanel::present(const OpenTable& open)
{
    m_open = open;
    const ReadOptions& options = open.request.options;
    presentRole(*m_target, Role::Target, tr("Choose a column"));
    presentRole(*m_group, Role::Group, tr("Nothing"));
    presentRole(*m_time, Role::Time, tr("Nothing"));
    const std::optional<Index> target = open.table ? open.table->columnWith(Role::Target) : std::nullopt;
    const QString reason = target ? open.table->columns[*target].reason : QString();
    m_reason->setText(reason.left(1).toUpper() + reason.mid(1));
    m_reason->setVisible(!reason.isEmpty());
    presentClasses();
    m_restore->setVisible(!options.droppedClasses.isEmpty());

    m_test->clear();
    m_test->addItem(tr("A share of this table"));
    if (!open.request.testPath.isEmpty())
        m_test->addItem(QFileInfo(open.request.testPath).fileName());
    m_test->setCurrentIndex(m_test->count() - 1);
    m_test->addItem(tr("Another file…"));
    m_dropRepeats->setChecked(options.dropRepeats);
    m_keepCase->setChecked(options.keepCase);
    m_dialect->present(options, open.sheet.get());
    if (!open.sheet)
        m_dialect->unfold();
}

} // namespace cambium
