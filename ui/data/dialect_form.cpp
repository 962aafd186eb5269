// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/dialect_form.h"

#include "ui/widgets/choice.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QWheelEvent>

namespace cambium {

DialectForm::DialectForm(OptionsHandler onChange) : m_onChange(std::move(onChange))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    addChoice(tr("Sheet"), "--sheet", {}, tr("Which of the workbook's sheets holds the table."));
    addChoice(tr("Encoding"), "--encoding",
              {{"UTF-8", "UTF-8"},
               {tr("Western (windows-1252)"), "windows-1252"},
               {tr("Central European (windows-1250)"), "windows-1250"},
               {tr("Cyrillic (windows-1251)"), "windows-1251"},
               {tr("Turkish (windows-1254)"), "windows-1254"},
               {tr("Japanese (Shift_JIS)"), "Shift_JIS"},
               {tr("Chinese (GB18030)"), "GB18030"},
               {tr("Chinese (Big5)"), "Big5"},
               {tr("Korean (EUC-KR)"), "EUC-KR"},
               {"UTF-16", "UTF-16LE"}},
              tr("How the file stores letters. Excel on Windows often saves Western text as windows-1252."));
    addChoice(tr("Format"), "--format",
              {{tr("Delimited text"), "csv"},
               {"Excel", "xlsx"},
               {"OpenDocument", "ods"},
               {"ARFF", "arff"},
               {"Orange", "tab"},
               {"LIBSVM", "libsvm"}},
              tr("The kind of file."));
    addChoice(tr("Separator"), "--separator",
              {{tr("Comma"), "comma"},
               {tr("Semicolon"), "semicolon"},
               {tr("Tab"), "tab"},
               {tr("Bar"), "bar"},
               {tr("Spaces"), "space"}},
              tr("What stands between the cells of a row."));
    addChoice(tr("First row"), "--header", {{tr("Column names"), "yes"}, {tr("Data"), "no"}},
              tr("Whether the table starts with the columns' names."));
    addText(tr("Lines above the table"), "--skip-lines", tr("Titles and remarks to pass over."));
    m_edits["--skip-lines"]->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    addChoice(tr("Decimal mark"), "--decimal", {{tr("Point: 1,234.5"), "point"}, {tr("Comma: 1.234,5"), "comma"}},
              tr("Left automatic, each column's own cells decide."));
    addChoice(tr("Dates"), "--date-order",
              {{tr("Day first"), "dmy"}, {tr("Month first"), "mdy"}, {tr("Year first"), "ymd"}},
              tr("How to read a date such as 01/02/03. Left automatic, each column's own cells decide."));
    addText(tr("Also a gap"), "--gap", tr("Other spellings of a gap, such as -999, with semicolons between them."));
    addText(tr("Not a gap"), "--not-gap",
            tr("Usual spellings of a gap, such as NA, that are real values in this table."));
}

void DialectForm::addChoice(const QString& caption, const char* option, const Choices& choices, const QString& help)
{
    QComboBox* combo = m_combos[option] = makeChoice();
    combo->addItem(tr("Automatic"));
    for (const auto& [label, value] : choices)
        combo->addItem(label, value);
    connect(combo, &QComboBox::activated, this,
            [this, combo, option] { change(option, combo->currentData().toStringList()); });
    layout()->addWidget(makeField(caption, combo, help));
}

void DialectForm::addText(const QString& caption, const char* option, const QString& help)
{
    auto* edit = m_edits[option] = new QLineEdit;
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, option] {
        QStringList values;
        for (const QString& value : edit->text().split(';'))
            values << value.trimmed();
        values.removeAll(QString());
        change(option, values);
    });
    layout()->addWidget(makeField(caption, edit, help));
}

void DialectForm::change(const QString& option, const QStringList& values)
{
    const ReadOptions options = withOption(m_options, option, values);
    if (options != m_options)
        m_onChange(options);
}

void DialectForm::unfold()
{
    if (auto* heading = parentWidget()->findChild<QPushButton*>(QString(), Qt::FindDirectChildrenOnly))
        heading->setChecked(true);
}

void DialectForm::present(const ReadOptions& options, const Sheet* sheet)
{
    m_options = options;
    QComboBox* sheets = m_combos["--sheet"];
    // If the chosen sheet cannot be read, the others must stay on offer.
    if (sheet || options.sheet.isEmpty()) {
        sheets->clear();
        sheets->addItem({});
        for (const QString& name : sheet ? sheet->sheetNames : QStringList())
            sheets->addItem(name, name);
    }
    sheets->parentWidget()->setVisible(sheets->count() > 1);

    const ReadOptions found = !sheet ? ReadOptions()
                                     : ReadOptions{.format = sheet->format,
                                                   .separator = sheet->separator,
                                                   .header = sheet->hasHeader,
                                                   .skipLines = sheet->skippedLines,
                                                   .sheet = sheet->sheetName};
    const auto automatic = [](const QString& result) {
        return result.isEmpty() ? tr("Automatic") : tr("%1 (found)").arg(result);
    };
    for (const auto& [option, combo] : m_combos) {
        const QStringList chosen = valuesOf(options, option);
        const QStringList result = chosen.isEmpty() ? valuesOf(found, option) : QStringList();
        combo->setItemText(0,
                           automatic(result.isEmpty() ? QString() : combo->itemText(combo->findData(result.front()))));
        combo->setCurrentIndex(chosen.isEmpty() ? 0 : combo->findData(chosen.front()));
    }
    for (const auto& [option, edit] : m_edits)
        edit->setText(valuesOf(options, option).join("; "));
    QLineEdit* skipped = m_edits["--skip-lines"];
    skipped->setPlaceholderText(automatic(valuesOf(found, "--skip-lines").value(0)));
}

} // namespace cambium
