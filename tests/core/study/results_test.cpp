// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/result_files.h"
#include "core/study/study_tables.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

/// Three arms on six tables, halved once. Arm b scores higher than a everywhere, with more steps on the first two
/// tables, and c is a's twin.
StudyResults workedResults()
{
    StudyResults results{{.arms = {{"a"}, {"b"}, {"c"}}, .rounds = 1}};
    for (int table = 0; table < 6; ++table)
        results.plan.tables.push_back({QString("t%1").arg(table)});
    for (int number = 0; number < results.plan.jobCount(); ++number) {
        const StudyJob job = results.plan.jobAt(number);
        const bool isB = job.arm == 1;
        const RunSummary summary{.fitness = 0.75,
                                 .age = 2,
                                 .testScore = 0.5 + 0.25 * job.half + (isB ? 0.01 * (job.table + 1) : 0),
                                 .generations = 8,
                                 .fits = 100'000,
                                 .seconds = isB ? 3.0 : 2.0};
        results.outcomes.emplace_back(JobOutcome{number, {summary}, {isB && job.table < 2 ? 3 : 2}});
    }
    return results;
}

std::string resultFile(std::string_view name, const StudyResults& results)
{
    return std::ranges::find(resultFiles(), name, &ResultFile::name)->write(results).toStdString();
}

TEST(StudyResults, ComparesArmsTableByTable)
{
    StudyResults results = workedResults();
    const StudySlice slice(results, 0);
    EXPECT_EQ(slice.test(StudyQuantity::Complexity, 1).count, (WinCount{0, 2, 4}));
    EXPECT_EQ(slice.dominance(1), (WinCount{4, 0, 2}));
    EXPECT_THAT(slice.meanRanks(StudyQuantity::TestScore), testing::ElementsAre(2.5, 1, 2.5));
    EXPECT_EQ(slice.timeRatio(0, 1), 1.5);
    EXPECT_THAT(slice.values(StudyQuantity::Gap, 0, 0), testing::ElementsAre(0.25, 0));
    EXPECT_THAT(slice.values(StudyQuantity::RelativeAge, 0, 0), testing::Each(0.25));
    EXPECT_THAT(resultFile("tests.csv", results),
                testing::StartsWith("arm,quantity,budget,wins,losses,ties,p,p_adjusted\n"
                                    "b,test_score,,6,0,0,0.03125,0.0625\nb,age,,0,0,6,1,1\n"));
    EXPECT_THAT(resultFile("means.csv", results), testing::HasSubstr("\na,test_score,,t0,2,0.625,0.125\n"));
    EXPECT_THAT(resultFile("ranks.csv", results), testing::HasSubstr("\nc,test_score,,2.5\n"));
    EXPECT_THAT(resultFile("tables.md", results),
                testing::HasSubstr("| t0 | 0.6250 ± 0.1250 | **0.6350 ± 0.1250** | 0.6250 ± 0.1250 |\n"));

    for (StudyArm& arm : results.plan.arms)
        arm.settings.metric = Metric::LogLoss;
    EXPECT_EQ(slice.test(StudyQuantity::TestScore, 1).count, (WinCount{0, 6, 0}));
}

TEST(StudyResults, ScoresTheEnsembleAndMeasuresTheSinglePipelinesGap)
{
    const RunSummary summary{.fitness = 0.75, .testScore = 0.5, .ensemble = "Vote", .ensembleTestScore = 0.625};
    const JobOutcome outcome{0, {summary}, {7}};
    EXPECT_EQ(measure(StudyQuantity::Complexity, outcome, 0), 7);
    EXPECT_EQ(measure(StudyQuantity::TestScore, outcome, 0), 0.625);
    EXPECT_EQ(measure(StudyQuantity::Gap, outcome, 0), 0.25);
}

TEST(StudyResults, AFailedHalfIsShownAndCountsForNeitherArm)
{
    StudyResults results = workedResults();
    // The easier half: comparing b's other half with both of a's would turn a win into a loss.
    const int number = results.plan.numberOf({0, 0, 1, 1});
    results.outcomes[number] = JobOutcome{.number = number, .error = "No\nluck."};
    EXPECT_EQ(StudySlice(results, 0).test(StudyQuantity::TestScore, 1).count, (WinCount{6, 0, 0}));
    EXPECT_THAT(resultFile("tables.md", results), testing::HasSubstr("0.5100 ± 0.0000 (1 of 2)"));
    EXPECT_THAT(resultFile("tables.md", results), testing::HasSubstr("| **t0, b, round 1, half 2** | No luck. |"));

    const QByteArray runs = QByteArray::fromStdString(resultFile("runs.csv", results)).trimmed();
    EXPECT_TRUE(runs.contains("\nt0,b,1,2,,No luck.,,") && runs.contains(",100000,"));
    for (const QByteArray& line : runs.split('\n'))
        EXPECT_EQ(line.count(','), 24);
}

TEST(TextTable, KeepsUsersTextAsText)
{
    const TextTable table{
        "50% <b>", {"=1+1", "a|b"}, {{TextCell{"[x](y)_\\input{z}"}, TextCell{"1 ± $2 & ~#^", true}}}};
    EXPECT_EQ(tableToCsv(table).toStdString(), "'=1+1,a|b\n[x](y)_\\input{z},1 ± $2 & ~#^\n");
    EXPECT_EQ(tableToMarkdown(table).toStdString(), R"(## 50% \<b\>

| =1+1 | a\|b |
| --- | --- |
| \[x\](y)\_\\input{z} | **1 ± \$2 \& \~\#^** |
)");
    EXPECT_EQ(tableToLatex(table).toStdString(), R"(\begin{table}
\centering
\caption{50\% \textless{}b\textgreater{}}
\begin{tabular}{ll}
\hline
=1+1 & a\textbar{}b \\
\hline
{[}x{]}(y)\_\textbackslash{}input\{z\} & \textbf{1 $\pm$ \$2 \& \textasciitilde{}\#\textasciicircum{}} \\
\hline
\end{tabular}
\end{table}
)");

    StudyResults results = workedResults();
    results.plan.arms[1].name = "=A1,%2";
    results.plan.tables[0].name = "@t";
    EXPECT_THAT(resultFile("runs.csv", results), testing::HasSubstr("\n'@t,\"'=A1,%2\",1,1,"));
}

} // namespace
} // namespace cambium
