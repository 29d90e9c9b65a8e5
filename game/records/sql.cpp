#include "game/records/sql.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/overloaded.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <span>
#include <sqlite3.h>

namespace hopstone {

namespace {

/// Another copy of the game may be in the middle of a write.
constexpr int lock_patience_ms = 20000;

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

} // namespace

std::unique_ptr<SQLite::Database> connect(const std::string& path) {
    auto database =
        std::make_unique<SQLite::Database>(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, lock_patience_ms);
    database->createFunction("checksum", -1, true, nullptr, checksum);
    return database;
}

SQLite::Statement query(SQLite::Database& database, const std::string& sql, std::initializer_list<SqlValue> values) {
    SQLite::Statement statement(database, sql);
    int index = 0;
    for (const SqlValue& value : values) {
        std::visit(engine::Overloaded{[&](std::int64_t number) { statement.bind(++index, number); },
                                      [&](std::string_view text) { statement.bind(++index, std::string(text)); }},
                   value);
    }
    return statement;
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

} // namespace hopstone
