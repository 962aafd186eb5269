// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/prediction.h"

#include "core/data/checks.h"
#include "core/data/csv_writer.h"
#include "core/data/wording.h"

#include <QIODevice>
#include <QLocale>

namespace cambium {
namespace {

/// Predicts batch after batch, and keeps only counts.
class Predictor
{
public:
    Predictor(const Model& model, ReadOptions options) : m_model(model), m_options(std::move(options)) {}

    Matrix predict(const Sheet& batch, const StopToken& stop)
    {
        if (!m_reader)
            m_reader.emplace(m_model.schema, batch, m_options);
        m_cells = m_reader->read(batch, stop);
        Matrix probabilities = m_model.probabilities(m_cells, stop);
        const std::vector<Label> truth = m_reader->labels(batch, stop);
        m_tallies.resize(m_reader->classes().size());
        for (Index row = 0; row < batch.rows(); ++row) {
            if (truth[row] < 0)
                continue;
            const Label predicted = m_model.decide(probabilities.row(row));
            ++m_tallies[truth[row]].actual;
            ++m_tallies[predicted].predicted;
            m_tallies[predicted].correct += predicted == truth[row] ? 1 : 0;
        }
        m_rows += batch.rows();
        return probabilities;
    }

    /// The last batch's.
    Matrix takeCells() { return std::move(m_cells); }

    /// After at least one batch.
    PredictionReport report(const Sheet& sheet) const
    {
        PredictionReport report{.rows = m_rows, .warnings = m_reader->warnings()};
        for (const Tally& tally : m_tallies)
            report.scoredRows += tally.actual;
        for (const Tally& tally : m_tallies) {
            if (tally.correct == 0)
                continue;
            const double share = double(tally.correct) / double(report.scoredRows);
            report.accuracy += share;
            report.weightedF1 += share * 2 * double(tally.actual) / double(tally.actual + tally.predicted);
        }
        if (const QStringList unseen = m_reader->classes().mid(m_model.schema.classes.size()); !unseen.isEmpty())
            report.warnings.push_back(describeUnseenClasses(unseen));
        if (const std::optional<DataWarning> repairs = describeRepairs(sheet))
            report.warnings.push_back(*repairs);
        return report;
    }

private:
    struct Tally
    {
        qint64 actual = 0;
        qint64 predicted = 0;
        qint64 correct = 0;
    };

    const Model& m_model;
    ReadOptions m_options;
    std::optional<SchemaReader> m_reader;
    Matrix m_cells;
    std::vector<Tally> m_tallies;
    qint64 m_rows = 0;
};

class PredictionWriter
{
public:
    PredictionWriter(const Model& model, QIODevice& output) : m_model(model), m_output(output)
    {
        for (const QString& name : model.schema.classes)
            m_classes.push_back(name.toStdString());
    }

    void writeHeader(const Sheet& sheet)
    {
        // Not translated: scripts look these up.
        QStringList added = {"prediction"};
        for (const QString& name : m_model.schema.classes)
            added << "probability_" + name;
        for (const Heading& heading : sheet.headings) {
            const QString& name = sheet.hasHeader ? heading.typed : heading.name;
            m_csv.addText(added.contains(name) ? name + " (input)" : name);
        }
        for (const QString& name : added)
            m_csv.addText(name);
        m_csv.endRow();
        write(m_csv.take());
    }

    /// Calls `take(row, line)` for each row in turn.
    void format(const Sheet& sheet, const Matrix& probabilities, const StopToken& stop,
                const std::function<void(Index, const QByteArray&)>& take)
    {
        std::vector<const char*> next(sheet.columns());
        for (const CellBlock& block : sheet.blocks) {
            throwIfStopped(stop);
            for (std::size_t column = 0; column < next.size(); ++column)
                next[column] = block.text.data() + block.columnStarts[column];
            for (Index row = block.firstRow; row < block.firstRow + block.rows(); ++row) {
                for (const char*& at : next) {
                    const std::string_view cell(at);
                    m_csv.addText(cell);
                    at += cell.size() + 1;
                }
                m_csv.addText(std::string_view(m_classes[m_model.decide(probabilities.row(row))]));
                for (const float probability : probabilities.row(row))
                    m_csv.addNumber(probability);
                m_csv.endRow();
                take(row, m_csv.take());
            }
        }
    }

    void write(QByteArrayView bytes)
    {
        if (m_output.write(bytes.data(), bytes.size()) != bytes.size())
            throw Error(Tr::tr("Cannot write the predictions: %1.").arg(m_output.errorString()));
    }

    std::optional<DataWarning> warning() const
    {
        if (m_csv.escapedCells() == 0)
            return std::nullopt;
        return DataWarning{
            DataWarning::Kind::Repair,
            counted(
                m_csv.escapedCells(),
                Tr::tr("%1 cell was escaped with an apostrophe in front, or a spreadsheet would run it as a formula."),
                Tr::tr("%1 cells were escaped with an apostrophe in front, or a spreadsheet would run them as "
                       "formulas."))};
    }

private:
    const Model& m_model;
    QIODevice& m_output;
    std::vector<std::string> m_classes;
    CsvWriter m_csv;
};

} // namespace

QString PredictionReport::describeScore() const
{
    if (scoredRows == 0)
        return {};
    return Tr::tr("On the %1 with a known class: accuracy %2, weighted F1 %3.")
        .arg(counted(scoredRows, Tr::tr("%1 row"), Tr::tr("%1 rows")), QLocale().toString(accuracy, 'f', 3),
             QLocale().toString(weightedF1, 'f', 3));
}

Predictions predictTable(std::shared_ptr<const Model> model, const Source& source, const ReadOptions& options,
                         const ReadControl& control)
{
    Sheet sheet = readSheet(source, options, control, SchemaReader::featureNames(model->schema));
    Predictor predictor(*model, options);
    Matrix probabilities = predictor.predict(sheet, control.stop);
    PredictionReport report = predictor.report(sheet);
    return {std::move(model), std::move(sheet), predictor.takeCells(), std::move(probabilities), std::move(report)};
}

std::optional<DataWarning> writePredictions(const Predictions& predictions, std::span<const Index> rows,
                                            QIODevice& output, const StopToken& stop)
{
    PredictionWriter writer(*predictions.model, output);
    writer.writeHeader(predictions.sheet);
    QByteArray text;
    std::vector<qsizetype> starts = {0};
    writer.format(predictions.sheet, predictions.probabilities, stop,
                  [&](Index /*row*/, const QByteArray& line) { starts.push_back(text.append(line).size()); });
    for (const Index row : rows) {
        throwIfStopped(stop);
        writer.write(QByteArrayView(text).sliced(starts[row], starts[row + 1] - starts[row]));
    }
    return writer.warning();
}

PredictionReport streamPredictions(const Model& model, const Source& source, const ReadOptions& options,
                                   QIODevice& output)
{
    Predictor predictor(model, options);
    PredictionWriter writer(model, output);
    bool isFirst = true;
    const Sheet sheet =
        streamSheet(source, options, {}, SchemaReader::featureNames(model.schema), [&](const Sheet& batch) {
            const Matrix probabilities = predictor.predict(batch, {});
            if (std::exchange(isFirst, false))
                writer.writeHeader(batch);
            writer.format(batch, probabilities, {}, [&](Index /*row*/, const QByteArray& line) { writer.write(line); });
        });
    PredictionReport report = predictor.report(sheet);
    if (const std::optional<DataWarning> escaped = writer.warning())
        report.warnings.push_back(*escaped);
    return report;
}

RowPrediction predictRow(const Model& model, const QStringList& cells, const ReadOptions& options)
{
    Sheet sheet{.blocks = {{.lines = {0}}}, .format = FileFormat::Delimited};
    CellBlock& block = sheet.blocks.front();
    for (const Feature& feature : model.schema.features) {
        block.columnStarts.push_back(std::uint32_t(block.text.size()));
        block.text.append(cells.value(sheet.columns()).toStdString()).push_back('\0');
        sheet.headings.push_back({feature.name});
    }
    SchemaReader reader(model.schema, sheet, options);
    const Matrix probabilities = model.probabilities(reader.read(sheet, {}));
    return {{probabilities.row(0).begin(), probabilities.row(0).end()}, reader.cellWarnings()};
}

} // namespace cambium
