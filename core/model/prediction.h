// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/schema_reader.h"
#include "core/model/model.h"

class QIODevice;

namespace cambium {

/// What there is to say about some predictions.
struct PredictionReport
{
    qint64 rows = 0;
    /// The rows whose class the table gives, and the scores on them.
    qint64 scoredRows = 0;
    double accuracy = 0;
    double weightedF1 = 0;
    std::vector<DataWarning> warnings;

    /// A sentence; empty if no row was scored.
    QString describeScore() const;
};

/// A whole table's predictions, for showing.
struct Predictions
{
    std::shared_ptr<const Model> model;
    Sheet sheet;
    /// As in Dataset.
    Matrix cells;
    Matrix probabilities;
    PredictionReport report;
};

/// Throws Error, AmbiguityError and Stopped, as do the functions below.
Predictions predictTable(std::shared_ptr<const Model> model, const Source& source, const ReadOptions& options,
                         const ReadControl& control = {});

/// Writes CSV: the cells as they were typed, the prediction and a probability per class, for `rows` in that order.
/// Returns a warning if some cells had to be kept from running as formulas.
std::optional<DataWarning> writePredictions(const Predictions& predictions, std::span<const Index> rows,
                                            QIODevice& output, const StopToken& stop = {});

/// Predicts and writes in one pass, holding only a batch of rows at a time.
PredictionReport streamPredictions(const Model& model, const Source& source, const ReadOptions& options,
                                   QIODevice& output);

struct RowPrediction
{
    std::vector<float> probabilities;
    /// What is unusual about the row.
    std::vector<DataWarning> warnings;
};

/// `cells` holds the text of each feature.
RowPrediction predictRow(const Model& model, const QStringList& cells, const ReadOptions& options);

} // namespace cambium
