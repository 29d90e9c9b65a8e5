#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace SQLite { // NOLINT(readability-identifier-naming)
class Database;
class Exception;
class Statement;
} // namespace SQLite

namespace hopstone {

using SqlValue = std::variant<std::int64_t, std::string_view>;

/// Opens or makes a database, with the SQL function checksum(…) defined. A write-protected file is
/// opened for reading.
std::unique_ptr<SQLite::Database> connect(const std::string& path);

/// Values are always bound, never spliced into the text.
SQLite::Statement query(SQLite::Database& database, const std::string& sql,
                        std::initializer_list<SqlValue> values = {});

/// In one transaction on the destination.
void copy_database(SQLite::Database& from, SQLite::Database& to);

[[noreturn]] void throw_damage(const std::string& cause);

/// Whether the fault may be in the file's content, and not the disk's, a lock's or a permission's.
bool suggests_damage(const SQLite::Exception& error);

} // namespace hopstone
