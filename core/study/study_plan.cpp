// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/study_plan.h"

#include "core/base/error.h"
#include "core/data/wording.h"
#include "core/run/setting_fields.h"

#include <QSet>

namespace cambium {
namespace {

constexpr int mostArms = 50;
constexpr int mostBudgets = 20;
constexpr qint64 mostJobs = 100'000;
constexpr int longestName = 200;

const SettingField& budgetField(const StudyPlan& plan)
{
    // A limit on evaluations shapes a swarm's course and cuts a generation short, so a search cannot go on from it.
    if (!QStringList{"time", "generations", "fits"}.contains(plan.budgetOption))
        throw Error(Tr::tr("Budgets can be in “time”, “generations” or “fits”, and not in %1.")
                        .arg(inQuotes(plan.budgetOption)));
    return *std::ranges::find(settingFields(), plan.budgetOption, &SettingField::name);
}

template <class Named>
void checkNames(const std::vector<Named>& items, const QString& ifRepeated)
{
    QSet<QString> seen;
    for (const Named& item : items) {
        const QString& name = item.name;
        const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
        if (name.trimmed().isEmpty() || name.size() > longestName || std::ranges::any_of(name, isControl))
            throw Error(Tr::tr("%1 cannot be a name. Use one line of 1 to %2 characters.")
                            .arg(inQuotes(name), grouped(longestName)));
        if (seen.contains(name))
            throw Error(ifRepeated.arg(inQuotes(name)));
        seen.insert(name);
    }
}

void checkBudgets(const StudyPlan& plan)
{
    if (plan.budgets.size() > mostBudgets ||
        std::ranges::adjacent_find(plan.budgets, std::greater_equal()) != plan.budgets.end())
        throw Error(Tr::tr("List at most %1 budgets, each larger than the one before.").arg(mostBudgets));
    for (int budget = 0; budget < plan.budgetCount(); ++budget)
        plan.limitedTo(budget, {});
}

void checkArm(const StudyPlan& plan, const RunSettings& settings)
{
    checkSettings(settings);
    if (settings.metric != plan.metric())
        throw Error(Tr::tr("Its metric differs from the first arm’s, so their scores could not be compared. Give every "
                           "arm the same metric."));
    if (settings.threads != plan.arms.front().settings.threads)
        throw Error(Tr::tr("Every search gets the same share of the machine. Give every arm the same threads."));
    if (!plan.budgets.empty() && budgetField(plan).read(settings))
        throw Error(
            Tr::tr("It sets “%1”, and so do the study’s budgets. Leave one of them out.").arg(plan.budgetOption));
}

} // namespace

StudyJob StudyPlan::jobAt(int number) const
{
    const int halves = number / armCount();
    return {halves / 2 / rounds, halves / 2 % rounds, halves % 2, number % armCount()};
}

int StudyPlan::numberOf(const StudyJob& job) const
{
    return ((job.table * rounds + job.round) * 2 + job.half) * armCount() + job.arm;
}

QString StudyPlan::budgetText(int budget) const
{
    return budgets.empty() ? QString() : QString::number(budgets[budget], 'g', 15);
}

RunSettings StudyPlan::limitedTo(int budget, RunSettings settings) const
{
    if (!budgets.empty())
        budgetField(*this).write(settings, budgetText(budget));
    return settings;
}

void checkStudyPlan(const StudyPlan& plan)
{
    if (plan.tables.empty() || plan.arms.empty())
        throw Error(Tr::tr("A study needs at least one table and one arm."));
    if (plan.arms.size() > mostArms || plan.rounds < 1 ||
        qint64(plan.tableCount()) * plan.rounds * 2 * plan.armCount() > mostJobs)
        throw Error(Tr::tr("A study can have at most %1 arms and %2 searches, in one round or more. Split it in two.")
                        .arg(grouped(mostArms), grouped(mostJobs)));
    checkNames(plan.tables, Tr::tr("Two tables are named %1. Remove one, or give it another name."));
    checkNames(plan.arms, Tr::tr("Two arms are named %1. Give one another name."));
    checkBudgets(plan);
    for (const StudyArm& arm : plan.arms) {
        try {
            checkArm(plan, arm.settings);
        } catch (const Error& error) {
            throw Error(Tr::tr("The arm %1: %2").arg(inQuotes(arm.name), error.message()));
        }
    }
}

} // namespace cambium
