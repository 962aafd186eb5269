// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/write_lock.h"

#include "core/base/error.h"

#include <QFileInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace cambium {

WriteLock::WriteLock(const QString& path)
    : m_file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path),
      m_lockFile(QFile::encodeName(m_file + ".lock"))
{
    constexpr mode_t anyone = 0666;
    while ((m_descriptor = open(m_lockFile.constData(), O_RDWR | O_CREAT | O_CLOEXEC, anyone)) >= 0) {
        if (flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            close(m_descriptor);
            throw Error(
                Tr::tr("Another search is writing “%1”. Wait for it to end, or choose another name.").arg(path));
        }
        // The last holder may have removed the file since we opened it, and then nobody else would see our lock.
        if (struct stat status{}; fstat(m_descriptor, &status) != 0 || status.st_nlink > 0)
            return;
        close(m_descriptor);
    }
    m_problem = errno;
}

WriteLock::~WriteLock()
{
    if (m_descriptor >= 0) {
        unlink(m_lockFile.constData());
        close(m_descriptor);
    }
}

const QString& WriteLock::lockedFile() const
{
    if (m_descriptor < 0)
        throw Error(
            Tr::tr("Cannot save “%1”: %2. Choose another folder or name.").arg(m_file, qt_error_string(m_problem)));
    return m_file;
}

} // namespace cambium
