// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <string>
#include <unordered_map>
#include <utility>

namespace cambium {

/// Remembers something about each of the latest texts, by their hashes, so that a long run's memory levels off.
/// It holds at least the last `span` texts and at most twice as many.
template <class Note>
class Recollection
{
public:
    explicit Recollection(std::size_t span) : m_span(span) {}

    /// Null if the text is new or forgotten.
    const Note* find(const std::string& text) const
    {
        const std::size_t key = std::hash<std::string>()(text);
        for (const Notes* notes : {&m_recent, &m_older}) {
            if (const auto found = notes->find(key); found != notes->end())
                return &found->second;
        }
        return nullptr;
    }

    void note(const std::string& text, Note note)
    {
        m_recent.insert_or_assign(std::hash<std::string>()(text), std::move(note));
        if (m_recent.size() >= m_span)
            m_older = std::exchange(m_recent, {});
    }

    std::size_t size() const { return m_recent.size() + m_older.size(); }

private:
    using Notes = std::unordered_map<std::size_t, Note>;

    std::size_t m_span;
    Notes m_recent;
    Notes m_older;
};

} // namespace cambium
