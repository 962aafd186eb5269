// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/model.h"
#include "ui/widgets/job.h"

#include <QCoreApplication>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace cambium {

class ClassBars;

/// A field for each of a model's columns, and the probabilities as they are typed.
class RowForm : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::RowForm)

public:
    RowForm();

    void setModel(std::shared_ptr<const Model> model);
    /// A text for each feature.
    void fill(QStringList cells);

private:
    void makeFields();
    QWidget* makeEditor(Index feature);
    void predict();

    std::shared_ptr<const Model> m_model;
    QStringList m_cells;
    Job m_job;
    QLineEdit* m_filter;
    QScrollArea* m_fields;
    QLabel* m_answer;
    ClassBars* m_bars;
    QLabel* m_notes;
};

/// A dataset's cell as the form shows it.
QString formText(float cell, const Feature& feature);

} // namespace cambium
