// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/data/columns_view.h"

class QComboBox;
class QLineEdit;

namespace cambium {

/// The settings for how a file is written. Where one is left automatic, it shows what was found.
class DialectForm : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::DialectForm)

public:
    explicit DialectForm(OptionsHandler onChange);

    /// `sheet` is null if the file could not be read.
    void present(const ReadOptions& options, const Sheet* sheet);

    /// Opens the section that holds it.
    void unfold();

private:
    /// Each choice is a label and the option's value.
    using Choices = std::vector<std::pair<QString, QString>>;

    void addChoice(const QString& caption, const char* option, const Choices& choices, const QString& help);
    void addText(const QString& caption, const char* option, const QString& help);
    void change(const QString& option, const QStringList& values);

    OptionsHandler m_onChange;
    ReadOptions m_options;
    std::map<QString, QComboBox*> m_combos;
    std::map<QString, QLineEdit*> m_edits;
};

} // namespace cambium
