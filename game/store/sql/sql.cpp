#include "game/store/sql/sql.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/overloaded.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <chrono>
#include <span>
#include <sqlite3.h>
#include <thread>

namespace hopstone {
namespace {

/// Another copy of the game may be in the middle of a write.
constexpr std::chrono::seconds lock_timeout{20};
/// A limit on the values in an untrusted file, larger than any part of a replay.
constexpr int longest_untrusted_value = 32 * 1024 * 1024;

/// SQLite's own handler tries ever more seldom, and would miss the gaps between an import's writes.
int wait_for_lock(void* /*unused*/, int tries) {
    thread_local std::chrono::steady_clock::time_point began;
    if (tries == 0) {
        began = std::chrono::steady_clock::now();
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return std::chrono::steady_clock::now() - began < lock_timeout ? 1 : 0;
}

void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
    engine::Hash hash;
    for (sqlite3_value* value : std::span(values, static_cast<std::size_t>(count))) {
        if (sqlite3_value_type(value) == SQLITE_INTEGER) {
            hash.add(static_cast<std::int64_t>(sqlite3_value_int64(value)));
        } else {
            const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
            hash.add(std::string_view(bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))));
        }
    }
    sqlite3_result_int64(context, static_cast<sqlite3_int64>(hash.value()));
}

std::unique_ptr<SQLite::Database> open_database(const std::string& path, int flags) {
    auto database = std::make_unique<SQLite::Database>(path, flags);
    sqlite3_busy_handler(database->getHandle(), wait_for_lock, nullptr);
    database->createFunction("checksum", -1, true, nullptr, checksum);
    return database;
}

void bind_values(SQLite::Statement& statement, std::initializer_list<SqlValue> values) {
    int index = 0;
    for (const SqlValue& value : values) {
        ++index;
        std::visit(engine::Overloaded{[&](std::int64_t number) { statement.bind(index, number); },
                                      [&](std::string_view text) { statement.bind(index, std::string(text)); },
                                      [&](SqlBlob blob) {
                                          statement.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
                                      }},
                   value);
    }
}

} // namespace

std::unique_ptr<SQLite::Database> connect(const std::string& path) {
    return open_database(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

std::unique_ptr<SQLite::Database> connect_untrusted(const std::string& path) {
    auto database = open_database(path, SQLITE_OPEN_READONLY);
    restrict_untrusted(*database);
    return database;
}

void restrict_untrusted(SQLite::Database& database) {
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
        sqlite3_db_config(database.getHandle(), feature, 0, nullptr);
    }
    sqlite3_limit(database.getHandle(), SQLITE_LIMIT_LENGTH, longest_untrusted_value);
}

SQLite::Statement query(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values) {
    SQLite::Statement statement(database, sql);
    bind_values(statement, values);
    return statement;
}

void execute(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values) {
    query(database, sql, values).exec();
}

bool has_row(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values) {
    return query(database, sql, values).executeStep();
}

Statements::Statements(SQLite::Database& database) : database_(database) {}

Statements::~Statements() = default;

SQLite::Statement& Statements::operator()(const std::string& sql, std::initializer_list<SqlValue> values) {
    std::unique_ptr<SQLite::Statement>& statement = prepared_[sql];
    if (!statement) {
        statement = std::make_unique<SQLite::Statement>(database_, sql);
    }
    statement->reset();
    bind_values(*statement, values);
    return *statement;
}

void Statements::reset() {
    for (const auto& [text, statement] : prepared_) {
        // One that could not be prepared is null.
        if (statement) {
            statement->tryReset();
            statement->clearBindings();
        }
    }
}

SQLite::Transaction begin_write(SQLite::Database& database) {
    return SQLite::Transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
}

void in_transaction(SQLite::Database& database, const std::function<void(Statements&)>& work) {
    Statements sql(database);
    in_transaction(sql, work);
}

void in_transaction(Statements& sql, const std::function<void(Statements&)>& work) {
    SQLite::Transaction transaction = begin_write(sql.database());
    try {
        work(sql);
    } catch (...) {
        sql.reset();
        throw;
    }
    sql.reset();
    transaction.commit();
}

void copy_database(SQLite::Database& from, SQLite::Database& to) {
    if (SQLite::Backup(to, from).executeStep() != SQLITE_DONE) {
        throw SQLite::Exception("the database is busy", SQLITE_BUSY);
    }
}

void throw_damage(const std::string& cause) {
    throw SQLite::Exception(cause, SQLITE_CORRUPT);
}

bool suggests_damage(const SQLite::Exception& error) {
    constexpr int primary_code = 0xff;
    switch (error.getErrorCode() & primary_code) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_NOMEM: return false;
    default: return true;
    }
}

bool hits_damage(const std::function<void()>& work) {
    try {
        work();
        return false;
    } catch (const SQLite::Exception& error) {
        if (!suggests_damage(error)) {
            throw;
        }
        return true;
    }
}

} // namespace hopstone
