// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace cambium {

/// A hash of everything that a result depends on.
using CacheKey = std::uint64_t;

/// Shared results under a byte budget; the least recently used go first. Safe on any thread.
/// Nobody waits for an entry that is being computed, as that could deadlock a parallel loop: it is computed twice.
template <class Result>
class Cache
{
public:
    explicit Cache(std::size_t budgetBytes) : m_budget(budgetBytes) {}

    /// Null if it is not held.
    std::shared_ptr<const Result> find(CacheKey key)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_positions.find(key);
        if (found == m_positions.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return found->second->result;
    }

    void insert(CacheKey key, std::shared_ptr<const Result> result, std::size_t bytes)
    {
        bytes += bookkeepingBytes;
        // Declared before the lock, so that their memory is freed after it.
        std::list<Entry> evicted;
        const std::scoped_lock lock(m_mutex);
        if (bytes > m_budget || m_positions.contains(key))
            return;
        m_entries.push_front({key, std::move(result), bytes});
        m_positions[key] = m_entries.begin();
        for (m_bytes += bytes; m_bytes > m_budget; m_bytes -= evicted.front().bytes) {
            m_positions.erase(m_entries.back().key);
            evicted.splice(evicted.begin(), m_entries, std::prev(m_entries.end()));
        }
    }

private:
    static constexpr std::size_t bookkeepingBytes = 256;

    struct Entry
    {
        CacheKey key;
        std::shared_ptr<const Result> result;
        std::size_t bytes;
    };

    std::mutex m_mutex;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
    /// Most recently used first.
    std::list<Entry> m_entries;
    std::unordered_map<CacheKey, typename std::list<Entry>::iterator> m_positions;
};

} // namespace cambium
