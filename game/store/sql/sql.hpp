#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace SQLite { // NOLINT(readability-identifier-naming)
class Database;
class Exception;
class Statement;
class Transaction;
} // namespace SQLite

namespace hopstone {

/// Bytes that are not text.
struct SqlBlob {
    std::string_view bytes;
};

using SqlValue = std::variant<std::int64_t, std::string_view, SqlBlob>;

/// Opens or makes a database, with the SQL function checksum(…) defined. A write-protected file is
/// opened for reading.
std::unique_ptr<SQLite::Database> connect(const std::string& path);

/// Opens a file that comes from outside, read-only and restricted.
std::unique_ptr<SQLite::Database> connect_untrusted(const std::string& path);
/// Stops the database's triggers and views from running, and limits the size of its values.
void restrict_untrusted(SQLite::Database& database);

/// Values are always bound, never spliced into the text.
SQLite::Statement query(SQLite::Database& database, const std::string& sql,
                        std::initializer_list<SqlValue> values = {});

/// Runs a statement that gives no rows.
void execute(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values);
bool has_row(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values = {});

/// Like query(), but prepares each statement once. It must not outlive its transaction, unless it has been reset.
class Statements {
public:
    explicit Statements(SQLite::Database& database);
    Statements(const Statements&) = delete;
    Statements& operator=(const Statements&) = delete;
    ~Statements();

    SQLite::Statement& operator()(const std::string& sql, std::initializer_list<SqlValue> values = {});
    [[nodiscard]] SQLite::Database& database() const { return database_; }
    /// Ends every statement, since one that has rows left to give keeps the database locked.
    void reset();

private:
    SQLite::Database& database_;
    std::map<std::string, std::unique_ptr<SQLite::Statement>> prepared_;
};

/// Takes the write lock at once, so that the transaction waits its turn instead of failing half way.
SQLite::Transaction begin_write(SQLite::Database& database);
/// Does the work in a write transaction, which is rolled back if the work throws.
void in_transaction(SQLite::Database& database, const std::function<void(Statements&)>& work);
/// The same, with statements that are kept for the next transaction.
void in_transaction(Statements& sql, const std::function<void(Statements&)>& work);

/// Copies every page, in one transaction on the destination.
void copy_database(SQLite::Database& from, SQLite::Database& to);

[[noreturn]] void throw_damage(const std::string& cause);

/// Whether the fault may be in the file's content, and not the disk's, a lock's or a permission's.
bool suggests_damage(const SQLite::Exception& error);
/// Does the work, and returns whether damage stopped it. Any other fault is thrown.
bool hits_damage(const std::function<void()>& work);

} // namespace hopstone
