// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run_database.h"

#include "core/base/error.h"
#include "core/base/packing.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace cambium {
namespace {

/// "Camb", in the header field that SQLite keeps for naming a file's application.
constexpr int runApplicationId = 0x43616d62;
constexpr int runVersion = 2;
/// SQLite holds at most 1 GB in a value, and copies it whole.
constexpr qsizetype pieceBytes = 32 << 20;
constexpr const char* runTables = "CREATE TABLE parts (piece INTEGER PRIMARY KEY, name TEXT, bytes BLOB);"
                                  "CREATE TABLE log (entry INTEGER PRIMARY KEY, bytes BLOB)";

} // namespace

class RunDatabase::Statement
{
public:
    Statement(const RunDatabase& database, const char* sql) : m_database(database)
    {
        sqlite3_stmt* statement = nullptr;
        database.check(sqlite3_prepare_v2(database.m_connection.get(), sql, -1, &statement, nullptr));
        m_statement.reset(statement, sqlite3_finalize);
    }

    // What is bound must outlive the stepping.
    Statement& bindText(const char* text)
    {
        m_database.check(sqlite3_bind_text(m_statement.get(), ++m_bound, text, -1, SQLITE_STATIC));
        return *this;
    }

    Statement& bindBytes(QByteArrayView bytes)
    {
        m_database.check(sqlite3_bind_blob64(m_statement.get(), ++m_bound, bytes.data(), bytes.size(), SQLITE_STATIC));
        return *this;
    }

    /// True if a row is ready.
    bool step()
    {
        const int status = sqlite3_step(m_statement.get());
        m_database.check(status);
        return status == SQLITE_ROW;
    }

    int integer() const { return sqlite3_column_int(m_statement.get(), 0); }

    QByteArray bytes() const
    {
        const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), 0));
        return {data, sqlite3_column_bytes(m_statement.get(), 0)};
    }

private:
    const RunDatabase& m_database;
    std::shared_ptr<sqlite3_stmt> m_statement;
    int m_bound = 0;
};

RunDatabase::RunDatabase(const QString& path, QString name, int flags) : m_name(std::move(name))
{
    sqlite3* connection = nullptr;
    // Absolute, or SQLite would give names such as `:memory:` and `file:x` its own meanings.
    const int status = sqlite3_open_v2(qUtf8Printable(QFileInfo(path).absoluteFilePath()), &connection, flags, nullptr);
    m_connection.reset(connection, sqlite3_close);
    check(status);
    // A stranger's file could otherwise hide an endless query behind a table's name.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    constexpr int patienceMilliseconds = 10'000;
    sqlite3_busy_timeout(connection, patienceMilliseconds);
}

RunDatabase RunDatabase::create(const QString& path, const QString& name)
{
    RunDatabase database(path, name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    database.execute(qPrintable(QString("BEGIN; PRAGMA application_id = %1; PRAGMA user_version = %2; %3; COMMIT")
                                    .arg(runApplicationId)
                                    .arg(runVersion)
                                    .arg(runTables)));
    return database;
}

RunDatabase RunDatabase::open(const QString& path)
{
    // Writable where it can be, because undoing a transaction that a crash cut short takes a write.
    RunDatabase database(path, path, SQLITE_OPEN_READWRITE);
    const auto header = [&](const char* pragma) {
        Statement statement(database, pragma);
        return statement.step() ? statement.integer() : 0;
    };
    if (header("PRAGMA application_id") != runApplicationId)
        database.check(SQLITE_NOTADB);
    if (header("PRAGMA user_version") > runVersion)
        throw Error(Tr::tr("“%1” was saved by a newer Cambium. Update Cambium to open it.").arg(path));
    return database;
}

void RunDatabase::transaction(const std::function<void()>& work)
{
    execute("BEGIN");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void RunDatabase::verify()
{
    const auto answers = [&](const char* sql, const char* expected) {
        Statement statement(*this, sql);
        return statement.step() && statement.bytes() == expected;
    };
    // A computed column can make gigabytes from nothing, and pages that are linked twice can make endless rows.
    if (!answers("SELECT group_concat(sql, ';') FROM sqlite_schema", runTables) ||
        !answers("PRAGMA quick_check(1)", "ok"))
        failAsDamaged();
}

void RunDatabase::setPart(const char* name, const QCborValue& value)
{
    Statement(*this, "DELETE FROM parts WHERE name = ?").bindText(name).step();
    const QByteArray bytes = seal(value);
    for (qsizetype first = 0; first < bytes.size(); first += pieceBytes) {
        const QByteArrayView piece = QByteArrayView(bytes).sliced(first, std::min(pieceBytes, bytes.size() - first));
        Statement(*this, "INSERT INTO parts (name, bytes) VALUES (?, ?)").bindText(name).bindBytes(piece).step();
    }
}

QCborValue RunDatabase::part(const char* name)
{
    Statement pieces(*this, "SELECT bytes FROM parts WHERE name = ? ORDER BY piece");
    pieces.bindText(name);
    QByteArray bytes;
    while (pieces.step())
        bytes += pieces.bytes();
    return bytes.isEmpty() ? QCborValue() : unsealed(bytes);
}

void RunDatabase::appendToLog(const QCborValue& value)
{
    Statement(*this, "INSERT INTO log (bytes) VALUES (?)").bindBytes(seal(value)).step();
}

void RunDatabase::readLog(const std::function<void(const QCborValue&)>& use)
{
    for (Statement entries(*this, "SELECT bytes FROM log ORDER BY entry"); entries.step();)
        use(unsealed(entries.bytes()));
}

void RunDatabase::failAsDamaged() const
{
    throw Error(Tr::tr("The run “%1” is damaged or incomplete. Use another copy.").arg(m_name));
}

void RunDatabase::execute(const char* sql)
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void RunDatabase::check(int status) const
{
    if (status == SQLITE_NOTADB)
        throw Error(Tr::tr("“%1” is not a Cambium run. Choose a file that ends in .cambium.").arg(m_name));
    if (status == SQLITE_CORRUPT || status == SQLITE_ERROR)
        failAsDamaged();
    if (status == SQLITE_FULL || status == SQLITE_IOERR)
        throw Error(Tr::tr("Cannot use the run file “%1”: its disk is full or failing, or a limit on the size of files "
                           "was reached. Make room, or choose another folder.")
                        .arg(m_name));
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        throw Error(Tr::tr("Cannot use the run file “%1”: %2.").arg(m_name, sqlite3_errstr(status)));
}

QCborValue RunDatabase::unsealed(const QByteArray& bytes) const
{
    const std::optional<QCborValue> value = unseal(bytes);
    if (!value)
        failAsDamaged();
    return *value;
}

} // namespace cambium
