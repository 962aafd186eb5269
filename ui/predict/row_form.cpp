// SPDX-License-Identifier: GPL-3.0-only
#include "ui/predict/row_form.h"

#include "core/model/prediction.h"
#include "ui/data/class_bars.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

#include <charconv>

namespace cambium {
namespace {

constexpr int mostFields = 60;
constexpr int fieldsAcross = 3;

bool typesDecimalCommas()
{
    return QLocale().decimalPoint() == ",";
}

} // namespace

QString formText(float cell, const Feature& feature)
{
    if (std::isnan(cell))
        return {};
    if (feature.type == ColumnType::Categorical)
        return feature.levels[Index(cell)];
    if (feature.type == ColumnType::Date)
        return QString::fromStdString(dateText(cell));
    std::array<char, 64> digits{};
    const char* const end = std::to_chars(digits.begin(), digits.end(), cell, std::chars_format::fixed).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data()).replace('.', typesDecimalCommas() ? ',' : '.');
}

RowForm::RowForm()
    : m_filter(new QLineEdit), m_fields(static_cast<QScrollArea*>(makeScrolling(new QWidget))),
      m_answer(makeParagraph({}, TextRole::Title)), m_bars(new ClassBars), m_notes(makeParagraph({}, TextRole::Muted))
{
    m_filter->setPlaceholderText(tr("Find a column"));
    m_filter->setAccessibleName(tr("Find a column"));
    m_filter->setClearButtonEnabled(true);
    auto* form = new Card(tr("One row"));
    form->setNote(tr("a blank field counts as a gap"));
    form->addToHeader(makeButton(tr("Clear"), ButtonRole::Link, [this] { fill(QStringList(m_cells.size())); }));
    form->body()->addWidget(m_filter);
    form->body()->addWidget(m_fields, 1);

    auto* result = new Card(tr("Prediction"));
    result->setFixedWidth(300);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_answer, m_bars, m_notes})
        result->body()->addWidget(widget);
    result->body()->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(form, 1);
    layout->addWidget(result);
    connect(m_filter, &QLineEdit::textChanged, this, [this] { makeFields(); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_answer->clear();
        m_bars->present({});
        m_notes->setText(message);
    });
}

void RowForm::setModel(std::shared_ptr<const Model> model)
{
    m_model = std::move(model);
    const auto features = std::ssize(m_model->schema.features);
    const QSignalBlocker blocker(m_filter);
    m_filter->clear();
    m_filter->setVisible(features > mostFields);
    fill(QStringList(features));
}

void RowForm::fill(QStringList cells)
{
    m_cells = std::move(cells);
    makeFields();
    predict();
}

QWidget* RowForm::makeEditor(Index feature)
{
    const Feature& column = m_model->schema.features[feature];
    const auto take = [this, feature](const QString& text) {
        m_cells[feature] = text;
        predict();
    };
    if (column.type == ColumnType::Categorical) {
        QComboBox* combo = makeChoice();
        combo->addItems(QStringList{QString()} + column.levels);
        combo->setCurrentText(m_cells[feature]);
        connect(combo, &QComboBox::currentTextChanged, this, take);
        return combo;
    }
    auto* edit = new QLineEdit(m_cells[feature]);
    const auto shown = [&](float value) {
        return column.type == ColumnType::Date ? formText(std::floor(value), column) : formatNumber(value);
    };
    edit->setPlaceholderText(tr("%1 to %2").arg(shown(column.lowest), shown(column.highest)));
    connect(edit, &QLineEdit::textChanged, this, take);
    return edit;
}

void RowForm::makeFields()
{
    auto* fields = new QWidget;
    auto* grid = new QGridLayout(fields);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    int count = 0;
    for (Index feature = 0; feature < m_cells.size(); ++feature) {
        const QString& name = m_model->schema.features[feature].name;
        if (!name.contains(m_filter->text(), Qt::CaseInsensitive) || count++ >= mostFields)
            continue;
        QWidget* field = makeField(name, makeEditor(feature), name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(field, (count - 1) / fieldsAcross, (count - 1) % fieldsAcross);
    }
    if (count > mostFields) {
        const QString note = tr("These are the first %1 of %2 columns. Find the others by name.");
        grid->addWidget(makeLabel(note.arg(formatCount(mostFields), formatCount(count)), TextRole::Muted),
                        grid->rowCount(), 0, 1, fieldsAcross);
    }
    for (int column = 0; column < fieldsAcross; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    m_fields->setWidget(fields);
    fields->setAutoFillBackground(false);
}

void RowForm::predict()
{
    const ReadOptions options{.decimal = typesDecimalCommas() ? DecimalMark::Comma : DecimalMark::Point};
    m_job.start(
        {},
        [model = m_model, cells = m_cells, options](const JobContext& /*context*/) {
            return predictRow(*model, cells, options);
        },
        [this](const RowPrediction& prediction) {
            const QStringList& classes = m_model->schema.classes;
            std::vector<ClassBars::Bar> bars;
            for (const float probability : prediction.probabilities)
                bars.push_back({classes[std::ssize(bars)], probability, formatPercent(probability, 1)});
            m_answer->setText(classes[m_model->decide(prediction.probabilities)]);
            m_bars->present(bars);
            QStringList notes;
            if (const qsizetype blanks = m_cells.count(QString()); blanks > 0)
                notes << formatCount(blanks, tr("%1 field is blank."), tr("%1 fields are blank."));
            for (const DataWarning& warning : prediction.warnings)
                notes << warning.message;
            m_notes->setText(notes.join('\n'));
        });
}

} // namespace cambium
