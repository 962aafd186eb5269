// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QString>

namespace cambium {

/// Keeps other writers away from a file, through an empty `.lock` file beside it. The system holds the lock, so it ends
/// with its process however that dies. QLockFile's can outlive a process that was killed while taking it.
class WriteLock
{
public:
    /// Throws Error if another writer holds it.
    explicit WriteLock(const QString& path);
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;
    ~WriteLock();

    /// The file itself, behind any symbolic link. Throws Error if its folder did not take the lock.
    const QString& lockedFile() const;

private:
    QString m_file;
    QByteArray m_lockFile;
    int m_descriptor = -1;
    int m_problem = 0;
};

} // namespace cambium
