// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCborValue>
#include <QString>

#include <functional>
#include <memory>

struct sqlite3;

namespace cambium {

/// The SQLite container of a run file: named parts and a log, all of sealed CBOR. Every failure throws Error.
class RunDatabase
{
public:
    /// Makes the tables in a new or empty file. Messages call it `name`.
    static RunDatabase create(const QString& path, const QString& name);
    static RunDatabase open(const QString& path);

    /// Everything that `work` reads or writes is one state of the file.
    void transaction(const std::function<void()>& work);

    /// Refuses a file whose tables or pages are not as we write them. Call it before reading one from elsewhere.
    void verify();

    void setPart(const char* name, const QCborValue& value);
    /// Undefined if there is no such part.
    QCborValue part(const char* name);
    void appendToLog(const QCborValue& value);
    void readLog(const std::function<void(const QCborValue&)>& use);

    [[noreturn]] void failAsDamaged() const;

private:
    class Statement;

    RunDatabase(const QString& path, QString name, int flags);
    void execute(const char* sql);
    void check(int status) const;
    QCborValue unsealed(const QByteArray& bytes) const;

    QString m_name;
    std::shared_ptr<sqlite3> m_connection;
};

} // namespace cambium
