// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <array>
#include <list>
#include <memory>
#include <unordered_map>
#include <utility>

class QFile;

namespace cambium {

struct ScratchOptions
{
    /// The user's cache folder if empty. The system's temporary folder would not do, as it is often kept in memory.
    QString folder;
    std::size_t cacheBytes = 8 << 20;
};

/// Bytes in a temporary file, behind a cache of pages. The file is made when the cache first overflows. Pages that it
/// cannot take, as on a full disk, stay in memory. Reading moves pages too, so only one thread may use it at a time.
class ScratchFile
{
public:
    explicit ScratchFile(ScratchOptions options);
    ~ScratchFile();

    /// Gives the position of that many new bytes at the end.
    qint64 reserve(qint64 bytes) { return std::exchange(m_size, m_size + bytes); }
    void write(qint64 position, const void* source, qint64 bytes);
    /// Throws Error if the disk does not give back what it took.
    void read(qint64 position, void* target, qint64 bytes);

    /// How often a page was looked up: the measure of a reader's work.
    qint64 lookUps() const { return m_lookUps; }

private:
    static constexpr qint64 pageBytes = 4096;

    struct Page
    {
        qint64 number = 0;
        bool isSaved = true;
        std::array<char, pageBytes> bytes{};
    };

    Page& pageAt(qint64 position);
    void evictOldest();
    bool save(const Page& page);

    ScratchOptions m_options;
    std::unique_ptr<QFile> m_file;
    qint64 m_size = 0;
    qint64 m_lookUps = 0;
    /// The most recently used first.
    std::list<Page> m_pages;
    std::unordered_map<qint64, std::list<Page>::iterator> m_pagesByNumber;
};

} // namespace cambium
