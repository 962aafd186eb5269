// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/levels.h"

#include "core/data/wording.h"

#include <QSet>

#include <algorithm>

namespace cambium {
namespace {

struct Spelling
{
    QString text;
    Index count = 0;
    double number = notReadable;
    /// Equal for spellings of one value.
    QString key;
};

QString tidySpelling(std::string_view cell)
{
    return toQString(cell).simplified().normalized(QString::NormalizationForm_C);
}

/// `+1` and `1.0` are 1. But `007` is not 7, nor `1.10` 1.1: codes are written so.
QString spellingKey(std::string_view typed)
{
    // From the tidy text, which names the level: otherwise a cell and its level's name could get different keys.
    const std::string tidy = tidySpelling(typed).toStdString();
    std::string_view cell = tidy;
    if (const double number = readNumber(cell).either(); number == std::floor(number)) {
        cell.remove_prefix(cell.starts_with('+') ? 1 : 0);
        const std::size_t mark = cell.find_first_of(".,");
        if (mark != std::string_view::npos && cell.size() - mark <= 3 &&
            cell.find_first_not_of('0', mark + 1) == std::string_view::npos)
            cell = cell.substr(0, mark);
    }
    return toQString(cell);
}

/// An alphabet of `a`, `A`, `b`, `B` and so on is not careless typing.
bool caseIsMeant(const std::vector<Spelling>& spellings)
{
    QSet<QString> letters;
    for (const Spelling& spelling : spellings) {
        if (spelling.text.size() == 1)
            letters << spelling.text;
    }
    return std::ranges::count_if(std::as_const(letters), [&](const QString& letter) {
               return letter[0].isUpper() && letters.contains(letter.toLower());
           }) > 5;
}

void unifyTruths(std::vector<Spelling>& spellings)
{
    const auto has = [&](const char* key) { return std::ranges::count(spellings, QString(key), &Spelling::key) > 0; };
    const auto truthOf = [](const Spelling& spelling) { return readTruth(spelling.key.toStdString()); };
    const auto countOf = [&](bool truth) { return std::ranges::count(spellings, std::optional(truth), truthOf); };
    if (spellings.size() > 30 || countOf(true) == 0 || countOf(false) == 0 ||
        countOf(true) + countOf(false) < std::ssize(spellings))
        return;
    // Letters such as f, n and t together are more likely codes.
    if ((has("f") && has("n")) || (has("t") && has("y")))
        return;
    for (Spelling& spelling : spellings)
        spelling.key = truthOf(spelling) == true ? "1" : "0";
}

Levels mergeSpellings(std::vector<Spelling> spellings, bool keepCase)
{
    if (!keepCase && !caseIsMeant(spellings)) {
        for (Spelling& spelling : spellings)
            spelling.key = spelling.key.toCaseFolded();
        unifyTruths(spellings);
    }
    std::ranges::sort(spellings, [](const Spelling& a, const Spelling& b) {
        return std::tie(a.key, b.count, a.text) < std::tie(b.key, a.count, b.text);
    });
    Levels levels;
    std::vector<Spelling> values;
    for (const Spelling& spelling : spellings) {
        if (values.empty() || values.back().key != spelling.key) {
            values.push_back(spelling);
            continue;
        }
        values.back().count += spelling.count;
        if (levels.merged.isEmpty() && spelling.text != values.back().text && std::isnan(spelling.number))
            levels.merged = QStringList{values.back().text, spelling.text};
    }
    levels.areNumbers = std::ranges::none_of(values, [](const Spelling& value) { return std::isnan(value.number); });
    std::ranges::sort(values, [&](const Spelling& a, const Spelling& b) {
        return levels.areNumbers && a.number != b.number ? a.number < b.number : a.text < b.text;
    });
    for (const Spelling& value : values) {
        levels.names << value.text;
        levels.counts.push_back(value.count);
    }
    return levels;
}

} // namespace

std::optional<Levels> findLevels(const Sheet& sheet, Index column, const GapSpellings& gaps, bool keepCase, Index most,
                                 const StopToken& stop)
{
    std::unordered_map<std::string_view, Index> counts;
    for (const CellBlock& block : sheet.blocks) {
        throwIfStopped(stop);
        block.forEachCell(column, [&](Index /*row*/, std::string_view cell) { ++counts[trimmed(cell)]; });
        if (std::ssize(counts) > most)
            return std::nullopt;
    }
    std::vector<Spelling> spellings;
    Index gapCount = 0;
    for (const auto& [cell, count] : counts) {
        throwIfStopped(stop);
        if (gaps.isGap(cell))
            gapCount += count;
        else
            spellings.push_back({tidySpelling(cell), count, readNumber(cell).either(), spellingKey(cell)});
    }
    Levels levels = mergeSpellings(std::move(spellings), keepCase);
    levels.gaps = gapCount;
    return levels;
}

LevelFinder::LevelFinder(const QStringList& levels)
{
    m_names.reserve(levels.size());
    for (const QString& level : levels) {
        const auto position = Index(m_names.size());
        const std::string_view name = m_names.emplace_back(level.toStdString());
        m_byName.emplace(name, position);
        const QString key = spellingKey(name);
        m_bySpelling.insert(key, position);
        m_byFoldedSpelling.insert(key.toCaseFolded(), position);
        // Beyond 15 digits, different codes are the same number.
        if (const double number = readNumber(name).either(); std::abs(number) < 1e15)
            m_byNumber.emplace(number, position);
        if (const std::optional<bool> truth = readTruth(key.toStdString()); truth && levels.size() == 2)
            m_byTruth[*truth ? 1 : 0] = position;
    }
    if (m_byTruth[0] < 0 || m_byTruth[1] < 0)
        m_byTruth = {-1, -1};
}

Index LevelFinder::findExactly(std::string_view cell) const
{
    const auto found = m_byName.find(cell);
    return found == m_byName.end() ? -1 : found->second;
}

Index LevelFinder::find(std::string_view cell) const
{
    if (const Index exact = findExactly(cell); exact >= 0)
        return exact;
    const QString key = spellingKey(cell);
    if (const Index spelled = m_bySpelling.value(key, m_byFoldedSpelling.value(key.toCaseFolded(), -1)); spelled >= 0)
        return spelled;
    // A spreadsheet strips the zeros from `007`.
    const double number = readNumber(cell).either();
    if (const auto found = std::isnan(number) ? m_byNumber.end() : m_byNumber.find(number); found != m_byNumber.end())
        return found->second;
    const std::optional<bool> truth = readTruth(key.toStdString());
    return truth ? m_byTruth[*truth ? 1 : 0] : -1;
}

} // namespace cambium
