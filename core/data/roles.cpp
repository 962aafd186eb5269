// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/roles.h"

#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace cambium {
namespace {

/// `PassengerId` and `passenger_id` are both `passenger`, `id`.
QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression boundary(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

double targetScoreOfName(const QString& name)
{
    static const std::vector<std::pair<double, QStringList>> known = {
        {5, {"target", "label", "labels"}},
        {3.5,
         {"outcome", "survived", "churn", "churned", "diagnosis", "species", "fraud", "attrition", "exited", "spam"}},
        {2.2, {"class", "y"}},
        {1, {"result", "status", "response", "default", "category", "type", "approved", "decision"}}};
    const QStringList words = wordsOfName(name);
    for (const auto& [score, names] : known) {
        for (const QString& word : words) {
            if (names.contains(word) && (words.size() == 1 || word.size() > 1))
                return words.size() == 1 ? score : score * 0.4;
        }
    }
    return 0;
}

std::optional<Levels> classesOf(const Table& table, Index column, const StopToken& stop)
{
    const Column& typed = table.columns[column];
    if (typed.levels)
        return typed.levels;
    return findLevels(*table.sheet, column, table.gaps(), table.options.keepCase, 2 * limits::classes, stop);
}

/// The number of classes, if the column could plausibly be a target; else 0.
qsizetype plausibleClassCount(const Table& table, Index column, const StopToken& stop)
{
    const Column& typed = table.columns[column];
    const ColumnType type = typed.feature.type;
    if (type == ColumnType::Date || type == ColumnType::Text)
        return 0;
    const std::optional<Levels> levels = classesOf(table, column, stop);
    const qsizetype count = levels ? levels->names.size() : 0;
    const qsizetype most = type == ColumnType::Categorical ? limits::classes : typed.survey.whole ? 100 : 5;
    const Index filled = table.sheet->rows() - typed.gaps;
    return count >= 2 && count <= most && (count * 2 <= filled || (count <= 3 && count < filled)) ? count : 0;
}

/// Weighs names, places and class counts. The last column wins if nothing else speaks, even if it is unfit.
Index guessTarget(Table& table, const std::vector<Index>& candidates, const StopToken& stop)
{
    Index best = candidates.back();
    double bestScore = 0;
    double bestName = 0;
    for (auto at = candidates.rbegin(); at != candidates.rend(); ++at) {
        const double name = targetScoreOfName(table.columns[*at].feature.name);
        const double place = *at == candidates.back() ? 2 : *at == candidates.front() ? 0.9 : 0.1;
        constexpr double twoClasses = 0.5;
        if (name + place + twoClasses <= bestScore)
            continue;
        const qsizetype classes = plausibleClassCount(table, *at, stop);
        // A column called `target` is the target even if it is unfit: the user must hear why.
        const double score = classes == 0 && name < 5 ? 0 : name + place + (classes == 2 ? twoClasses : 0);
        if (score > bestScore) {
            best = *at;
            bestScore = score;
            bestName = name;
        }
    }
    const bool isLast = best == candidates.back();
    table.columns[best].reason = bestName > 2 ? Tr::tr("guessed from its name")
                                 : isLast     ? Tr::tr("guessed: it is the last column")
                                              : Tr::tr("guessed from its few values");
    table.targetIsUnsure = !isLast && bestName <= 2;
    return best;
}

bool allDiffer(const Table& table, Index column, const StopToken& stop)
{
    std::vector<double> values;
    const GapSpellings gaps = table.gaps();
    table.sheet->forEachCell(column, stop, [&](Index /*row*/, std::string_view cell) {
        if (const double value = readValue(trimmed(cell), table.columns[column].feature, gaps); !std::isnan(value))
            values.push_back(value);
    });
    if (!std::ranges::is_sorted(values))
        std::ranges::sort(values);
    const auto distinct = std::size_t(std::unique(values.begin(), values.end()) - values.begin());
    return distinct * 10 >= values.size() * 9;
}

/// Measurements may all differ too, so numbers need a second sign: the name, or a first column that counts the rows.
bool isNumberedIdentifier(const Table& table, Index column, const StopToken& stop)
{
    const Column& typed = table.columns[column];
    const Survey& survey = typed.survey;
    if (typed.feature.type != ColumnType::Numeric || !survey.whole || survey.readable < 3)
        return false;
    const bool isUnnamed = table.sheet->hasHeader && table.sheet->headings[column].typed.isEmpty();
    const bool counts = survey.readable >= 20 && survey.highest - survey.lowest + 1 == double(survey.readable) &&
                        (survey.lowest == 0 || survey.lowest == 1);
    return (isNamedLikeIdentifier(typed.feature.name) || (column == 0 && (isUnnamed || counts))) &&
           allDiffer(table, column, stop);
}

void setAsideIfUnfit(Table& table, Index column, bool isOnlyFeature, const StopToken& stop)
{
    Column& typed = table.columns[column];
    if (typed.feature.type == ColumnType::Text) {
        const std::string_view sample = trimmed(table.sheet->cell(table.sheet->rows() / 2, column));
        typed.role = Role::Ignored;
        typed.isIdentifier = sample.find(' ') == std::string_view::npos;
        typed.reason = typed.isIdentifier ? Tr::tr("an identifier") : Tr::tr("free text");
    } else if (!isOnlyFeature && isNumberedIdentifier(table, column, stop)) {
        typed.role = Role::Ignored;
        typed.isIdentifier = true;
        typed.reason = Tr::tr("an identifier");
    }
}

/// The roles that the options ask for and, where they are silent, the file.
std::vector<std::optional<Role>> statedRoles(Table& table)
{
    const ReadOptions& options = table.options;
    std::vector<std::optional<Role>> roles(table.columns.size());
    for (const QString& name : options.used)
        roles[columnCalled(*table.sheet, name)] = Role::Feature;
    for (const QString& name : options.ignored)
        roles[columnCalled(*table.sheet, name)] = Role::Ignored;
    for (const auto& [name, role] :
         {std::pair(options.group, Role::Group), {options.time, Role::Time}, {options.target, Role::Target}}) {
        if (name.isEmpty())
            continue;
        std::optional<Role>& slot = roles[columnCalled(*table.sheet, name)];
        if (slot == Role::Group || slot == Role::Time)
            throw Error(Tr::tr("%1 can be only one of the target, the group and the time.").arg(inQuotes(name)));
        slot = role;
    }
    bool hasTarget = !options.target.isEmpty();
    for (std::size_t column = 0; column < roles.size(); ++column) {
        const std::optional<Role> declared = table.sheet->headings[column].role;
        if (roles[column] || !declared || (declared == Role::Target && std::exchange(hasTarget, true)))
            continue;
        roles[column] = declared;
        table.columns[column].reason = Tr::tr("the file says so");
    }
    return roles;
}

} // namespace

Index columnCalled(const Sheet& sheet, const QString& name)
{
    if (const std::optional<Index> found = sheet.find(name))
        return *found;
    if (const int number = name.toInt(); number >= 1 && number <= sheet.columns())
        return number - 1;
    throw Error(Tr::tr("%1 has no column %2. Choose from %3.")
                    .arg(inQuotes(sheet.source.name()), inQuotes(name), listInQuotes(sheet.names(), 30)));
}

bool isNamedLikeIdentifier(const QString& name)
{
    static const QStringList endings = {"id", "uuid", "guid", "key", "no", "nr"};
    static const QStringList wholes = {"index",    "idx",      "row",        "rownames", "rownumber",
                                       "rowid",    "unnamed0", "serial",     "patient",  "subject",
                                       "customer", "userid",   "customerid", "patientid"};
    const QStringList words = wordsOfName(name);
    return !words.isEmpty() &&
           (endings.contains(words.last()) || words.first() == "id" || wholes.contains(words.join("")));
}

void assignRoles(Table& table, const StopToken& stop)
{
    std::vector<std::optional<Role>> roles = statedRoles(table);
    if (std::ranges::find(roles, Role::Target) == roles.end()) {
        std::vector<Index> candidates;
        for (Index column = 0; column < Index(roles.size()); ++column) {
            const Column& typed = table.columns[column];
            if (!roles[column] && (typed.gaps < table.sheet->rows() || targetScoreOfName(typed.feature.name) > 2))
                candidates.push_back(column);
        }
        if (!candidates.empty())
            roles[guessTarget(table, candidates, stop)] = Role::Target;
    }
    for (Index column = 0; column < Index(roles.size()); ++column) {
        Column& typed = table.columns[column];
        typed.role = roles[column].value_or(Role::Feature);
        if (typed.role == Role::Target) {
            typed.levels = classesOf(table, column, stop);
            if (whyNotTarget(typed, table.sheet->rows()).isEmpty()) {
                typed.feature.type = ColumnType::Categorical;
                typed.feature.levels = typed.levels->names;
                typed.gaps = typed.levels->gaps;
                typed.question.reset();
            }
        } else if (typed.role == Role::Feature && (!roles[column] || typed.feature.type == ColumnType::Text)) {
            setAsideIfUnfit(table, column, roles.size() <= 2, stop);
        }
    }
}

QString whyNotTarget(const Column& column, Index rows)
{
    const QString name = inQuotes(column.feature.name);
    const qsizetype count = column.levels ? column.levels->names.size() : std::numeric_limits<Index>::max();
    const Index filled = rows - (column.levels ? column.levels->gaps : 0);
    if (count == 0)
        return Tr::tr("%1 is empty.").arg(name);
    if (count == 1) {
        return Tr::tr("%1 has a single class, %2, and a model needs at least two to tell apart.")
            .arg(name, inQuotes(column.levels->names.front()));
    }
    const bool fewRepeat = count > 3 && count * 2 > filled;
    if (column.feature.type == ColumnType::Numeric &&
        (count > limits::classes || (column.survey.whole ? fewRepeat && count > 10 : fewRepeat || count > 20)))
        return Tr::tr("%1 holds continuous numbers, and Cambium predicts classes, not quantities.").arg(name);
    if (column.feature.type == ColumnType::Date && (count > 20 || fewRepeat))
        return Tr::tr("%1 holds dates, not classes.").arg(name);
    if (count > limits::classes)
        return Tr::tr("%1 has more than %2 classes, which is the limit.").arg(name, grouped(limits::classes));
    if (count > 10 && count * 10 > qsizetype(filled) * 9)
        return Tr::tr("%1 differs in nearly every row, so it has no classes to learn.").arg(name);
    return {};
}

} // namespace cambium
