// SPDX-License-Identifier: GPL-3.0-only
#include "ui/report/report.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/pipeline/notation.h"
#include "core/run/finals/shortlist.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/picture.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/charts/tree_scene.h"
#include "ui/results/result_tables.h"
#include "ui/runs/command.h"
#include "ui/runs/open_run.h"
#include "ui/runs/run_charts.h"
#include "ui/widgets/format.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace cambium {
namespace {

/// Every piece of text reaches the page through this, and so stays text.
QString element(const char* name, const QString& text, const QString& attributes = {})
{
    return '<' + QString(name) + attributes + '>' + text.toHtmlEscaped() + "</" + name + ">\n";
}

/// An image cannot run scripts, whatever a column is called.
QString figureOf(QGraphicsScene& scene, const QString& title)
{
    return "<figure><img alt=\"" + title.toHtmlEscaped() + "\" src=\"data:image/svg+xml;base64," +
           toPicture(scene, PictureFormat::Svg).toBase64() + "\"></figure>\n";
}

QString tableHtml(const ResultTable& table)
{
    QString html = "<div>" + element("h3", table.title) + "<table>\n<tr>";
    for (const QString& header : table.headers)
        html += element("th", header);
    for (const std::vector<ResultTable::Cell>& row : table.rows) {
        html += "<tr>";
        for (const ResultTable::Cell& cell : row) {
            const QString tint =
                QString(" style=\"background:%1%2\"").arg(cell.tint.name()).arg(cell.tint.alpha(), 2, 16, QChar('0'));
            html += element("td", cell.text, cell.tint.isValid() ? tint : QString());
        }
    }
    return html + "</table></div>\n";
}

QString factsHtml(const QString& title, const std::vector<std::pair<QString, QString>>& facts)
{
    QString html = "<div>" + element("h3", title) + "<dl>";
    for (const auto& [name, value] : facts)
        html += element("dt", name) + element("dd", value);
    return html + "</dl></div>\n";
}

QString verdictHtml(const Verdict& verdict)
{
    QString html = element("p", verdict.headline, " class=\"lead\"") + "<div class=\"figures\">";
    for (const Verdict::Figure& figure : verdict.figures)
        html += "<div>" + element("small", figure.caption) + element("strong", figure.value) +
                element("small", figure.detail) + "</div>";
    html += "</div>";
    for (const QString& caution : verdict.cautions)
        html += element("p", caution, " class=\"caution\"");
    return html;
}

QString dataHtml(const RunPlan& plan)
{
    const Schema& schema = plan.dataset->schema;
    QStringList classes;
    const std::vector<Index> sizes = plan.dataset->targets.classSizes();
    for (Label label = 0; label < Label(sizes.size()); ++label)
        classes.append(schema.classes[label] + " (" + formatCount(sizes[label]) + ')');
    QStringList columns;
    for (const Feature& feature : schema.features)
        columns.append(feature.name);
    std::vector<std::pair<QString, QString>> facts{
        {Tr::tr("Table"), plan.dataset->name},
        {Tr::tr("Rows"), Tr::tr("%1 for training, %2 for the test")
                             .arg(formatCount(std::ssize(plan.trainingRows)), formatCount(std::ssize(plan.testRows)))},
        {Tr::tr("Target"), schema.target},
        {Tr::tr("Classes"), classes.join(", ")},
        {Tr::tr("Columns"), columns.join(", ")}};
    for (const DataWarning& warning : plan.dataset->warnings)
        facts.emplace_back(Tr::tr("Note"), warning.message);
    return factsHtml(Tr::tr("Data"), facts);
}

QString settingsHtml(const RunSettings& settings, const RunSummary& summary)
{
    return factsHtml(Tr::tr("Settings"), {{Tr::tr("Search"), optionFor(settings.method).title.translated()},
                                          {Tr::tr("Fitness"), optionFor(settings.fitness).title.translated()},
                                          {Tr::tr("Preset"), optionFor(settings.preset).title.translated()},
                                          {Tr::tr("Score"), infoOf(settings.metric).title.translated()},
                                          {Tr::tr("Population"), formatCount(*settings.population)},
                                          {Tr::tr("Folds"), formatCount(settings.folds)},
                                          {Tr::tr("Seed"), QString::number(settings.seed)},
                                          {Tr::tr("Last generation"), formatCount(summary.generations)},
                                          {Tr::tr("Evaluations"), formatCount(summary.evaluations)},
                                          {Tr::tr("Time"), formatSeconds(summary.seconds)}});
}

QString commandHtml(const OpenRun& run)
{
    const RunPlan& plan = run.plan();
    const History& history = run.history();
    bool isWhole = true;
    const int last = run.summary()->generations;
    for (PipelineId id = history.bornBy(last - 1) + 1; id <= history.bornBy(last); ++id)
        isWhole =
            isWhole && !(history.pipeline(id).death && history.pipeline(id).death->cause == DeathCause::Unfinished);

    // The generations reached take the place of the clock.
    RunSettings settings = plan.settings;
    settings.seconds.reset();
    settings.generations = run.summary()->generations;
    settings.threads = 0;
    QString html =
        element("h3", Tr::tr("To repeat this run")) +
        element("p", isWhole
                         ? Tr::tr("With the same version on the same kind of processor, this finds the same pipeline.")
                         : Tr::tr("The run ended within its first generation. This finishes that generation, and so "
                                  "may find a better pipeline."));
    if (plan.settings.seconds && holdsFinals(plan.settings))
        html += element(
            "p", Tr::tr("If the time limit cut the final choice short, the same search may end in another choice."));
    html += element("pre", searchCommand(*plan.dataset, settings, plan.testPath) +
                               (settings.space ? " --space space.json" : ""));
    if (settings.space)
        html += "<details>" + element("summary", "space.json") +
                element("pre", QString::fromStdString(toJson(*settings.space).dump())) + "</details>";
    return html;
}

class PageBuilder
{
public:
    void add(const QString& html)
    {
        parts.emplace_back([html] { return html; });
    }

    void addSection(const QString& title, const QString& note) { add(element("h2", title) + element("p", note)); }

    void addCharts(const std::vector<Chart>& charts, QSizeF size = {520, 320})
    {
        add("<div class=\"pairs\">");
        for (const Chart& chart : charts) {
            parts.emplace_back([chart, size] {
                ChartScene scene(chart, size);
                return figureOf(scene, chart.title);
            });
        }
        add("</div>");
    }

    ReportParts parts;
};

} // namespace

ReportParts reportParts(const Findings& findings, const OpenRun& run)
{
    const Candidate& candidate = findings.request.candidate;
    const Assessment& assessment = findings.request.assessment;
    const Schema& schema = assessment.model.schema;
    const History& history = run.history();
    const QString title = Tr::tr("Predicting %1 in %2").arg(schema.target, run.plan().dataset->name);

    PageBuilder page;
    page.add("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n" +
             element("title", title) + "<style>" + readFile(":/report.css", 1 << 16) + "</style>\n" +
             element("h1", title) + verdictHtml(findings.verdict));

    page.add(element("h2", titleOf(candidate)) + element("pre", QString::fromStdString(candidate.pipeline)));
    if (assessment.model.threshold)
        page.add(
            element("p", Tr::tr("It predicts “%1” from a probability of %2 upwards.")
                             .arg(schema.classes[schema.classOfInterest], formatScore(*assessment.model.threshold))));
    page.parts.emplace_back([tree = candidate.id != 0 ? treeOf(history.pipeline(candidate.id), schema)
                                                      : treeOf(parsePipeline(candidate.pipeline))] {
        TreeScene scene(tree);
        return figureOf(scene, Tr::tr("The pipeline as a tree"));
    });

    page.addSection(Tr::tr("Mistakes"), Tr::tr("On %1.").arg(describeRows(assessment)));
    page.add("<div class=\"tables\">" + tableHtml(confusionTable(assessment)) + tableHtml(classScoreTable(assessment)) +
             "</div>");
    page.addSection(Tr::tr("Curves"), Tr::tr("For “%1” against the rest.").arg(schema.classes[schema.classOfInterest]));
    page.addCharts(findings.curves);
    page.addSection(Tr::tr("Columns"), Tr::tr("What the model relies on, which need not be what causes what."));
    page.addCharts(findings.columns, {520, 380});
    if (!findings.tenFolds.empty()) {
        page.addSection(Tr::tr("Ten folds"), Tr::tr("Scores on ten new folds of the training rows."));
        page.addCharts(findings.tenFolds, {520, 240});
        for (const Candidate& compared : findings.request.compared)
            page.add(element("pre", compared.name + "  " + QString::fromStdString(compared.pipeline)));
    }

    const int last = run.summary()->generations;
    page.add(element("h2", Tr::tr("The search")));
    const PipelineId marked = candidate.scores == 0 ? run.summary()->winner : candidate.id;
    page.addCharts({fitnessChart(history, last), lifetimeChart(history, last, marked), sizeChart(history, last, marked),
                    operatorChart(history, last)});
    page.add("<div class=\"pairs\">" + dataHtml(run.plan()) + settingsHtml(run.plan().settings, *run.summary()) +
             "</div>" + commandHtml(run) + element("footer", Tr::tr("Made by Cambium %1.").arg(CAMBIUM_VERSION)));
    return std::move(page.parts);
}

void writeReport(QObject* owner, ReportParts parts, std::function<void(const QByteArray&)> done, QByteArray page)
{
    if (parts.empty()) {
        done(page);
        return;
    }
    page += parts.front()().toUtf8();
    parts.erase(parts.begin());
    QTimer::singleShot(0, owner, [owner, parts = std::move(parts), done = std::move(done), page] {
        writeReport(owner, parts, done, page);
    });
}

void saveReportOfRun(const QString& runPath, const QString& reportPath)
{
    if (QFileInfo(runPath) == QFileInfo(reportPath))
        throw Error(Tr::tr("The report would replace the run. Choose another name."));
    const OpenRun run{OpenRun::Loaded(runPath)};
    if (!run.hasData())
        throw Error(Tr::tr("This run was saved without its data, which a report needs."));
    if (!run.summary())
        throw Error(Tr::tr("This run never ended. Finish it with “cambium-cli resume” first."));

    constexpr std::size_t pipelinesCompared = 3;
    std::vector<Candidate> leaders = leaderboardOf(run.history(), *run.summary(), run.model());
    leaders.resize(std::min(leaders.size(), pipelinesCompared));
    const Assessment assessment = assess(run.plan(), parsePipeline(leaders.front().pipeline), run.model(), {});
    const Findings findings = gatherFindings(run.plan(), {leaders.front(), assessment, leaders}, {{}, [](double) {}});
    QByteArray page;
    for (const auto& part : reportParts(findings, run))
        page += part().toUtf8();
    saveFile(reportPath, page);
}

} // namespace cambium
