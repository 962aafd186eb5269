// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/scratch_file.h"

#include "core/base/error.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <cstring>

namespace cambium {

ScratchFile::ScratchFile(ScratchOptions options) : m_options(std::move(options)) {}

ScratchFile::~ScratchFile() = default;

void ScratchFile::write(qint64 position, const void* source, qint64 bytes)
{
    for (qint64 done = 0; done < bytes;) {
        const qint64 offset = (position + done) % pageBytes;
        const qint64 count = std::min(bytes - done, pageBytes - offset);
        Page& page = pageAt(position + done);
        std::memcpy(page.bytes.data() + offset, static_cast<const char*>(source) + done, count);
        page.isSaved = false;
        done += count;
    }
}

void ScratchFile::read(qint64 position, void* target, qint64 bytes)
{
    for (qint64 done = 0; done < bytes;) {
        const qint64 offset = (position + done) % pageBytes;
        const qint64 count = std::min(bytes - done, pageBytes - offset);
        std::memcpy(static_cast<char*>(target) + done, pageAt(position + done).bytes.data() + offset, count);
        done += count;
    }
}

ScratchFile::Page& ScratchFile::pageAt(qint64 position)
{
    ++m_lookUps;
    const qint64 number = position / pageBytes;
    if (!m_pages.empty() && m_pages.front().number == number)
        return m_pages.front();
    if (const auto found = m_pagesByNumber.find(number); found != m_pagesByNumber.end()) {
        m_pages.splice(m_pages.begin(), m_pages, found->second);
        return m_pages.front();
    }
    if (m_pages.size() * pageBytes > m_options.cacheBytes)
        evictOldest();
    Page page{number};
    // A page that was never saved is a hole, or lies past the end.
    if (m_file && (!m_file->seek(number * pageBytes) || m_file->read(page.bytes.data(), pageBytes) < 0))
        throw Error(Tr::tr("Cannot read a temporary file: %1. Check the disk.").arg(m_file->errorString()));
    m_pages.push_front(page);
    m_pagesByNumber[number] = m_pages.begin();
    return m_pages.front();
}

void ScratchFile::evictOldest()
{
    const auto oldest = std::prev(m_pages.end());
    if (oldest->isSaved || save(*oldest)) {
        m_pagesByNumber.erase(oldest->number);
        m_pages.erase(oldest);
    } else {
        m_pages.splice(m_pages.begin(), m_pages, oldest);
    }
}

bool ScratchFile::save(const Page& page)
{
    if (!m_file) {
        const QDir folder(m_options.folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation)
                                                     : m_options.folder);
        // On Linux it has no name, so even a crash leaves nothing behind.
        std::unique_ptr<QFile> file = std::make_unique<QTemporaryFile>(folder.filePath("cambium-scratch"));
        // Unbuffered, so that a write which fails says so at once.
        if (!folder.mkpath(".") || !file->open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return false;
        m_file = std::move(file);
    }
    return m_file->seek(page.number * pageBytes) && m_file->write(page.bytes.data(), pageBytes) == pageBytes;
}

} // namespace cambium
