#include "game/store/file/rescue.hpp"
#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fstream>
#include <vector>

namespace hopstone {
namespace {

/// More rows than a lost page holds.
constexpr int most_misses_in_a_row = 2000;

struct TableDefinition {
    std::string name;
    std::string sql;
};

std::vector<TableDefinition> tables_of(int version) {
    const auto fresh = connect(":memory:");
    migrate(*fresh, version);
    std::vector<TableDefinition> tables;
    for (auto rows =
             query(*fresh, "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
         rows.executeStep();) {
        tables.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString()});
    }
    return tables;
}

/// Gives the file the header of any store: pages of 4,096 bytes, as many as the file holds and none of
/// them free, schema format 4, and UTF-8. The version number, at byte 60, is left.
void repair_header(const std::string& path) {
    std::string header(100, '\0');
    header.replace(0, 24, std::string_view("SQLite format 3\0\x10\0\1\1\0\x40\x20\x20", 24));
    header[47] = 4;
    header[59] = 1;
    std::fstream file(path, std::ios::binary | std::ios::in | std::ios::out);
    file.write(header.data(), 60).seekp(64).write(&header[64], 36);
}

/// The latest version whose tables the store has most of, word for word. Its number may be what is damaged.
int version_by_tables(SQLite::Database& damaged) {
    int best = schema_version;
    int most_alike = 0;
    for (int version = 1; version <= schema_version; ++version) {
        int alike = version == version_of(damaged) ? 1 : 0;
        for (const TableDefinition& table : tables_of(version)) {
            alike += has_row(damaged, "SELECT 1 FROM sqlite_master WHERE sql = ?", {table.sql}) ? 1 : 0;
        }
        if (alike >= most_alike) {
            best = version;
            most_alike = alike;
        }
    }
    return best;
}

/// Leaves the file with its version's tables and no indexes, and returns the version.
int repair_schema(const std::string& path) {
    const auto damaged = connect(path);
    // This also has SQLite pass over a schema that it can't parse.
    damaged->exec("PRAGMA writable_schema = ON");
    damaged->exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    const int version = version_by_tables(*damaged);
    std::vector<std::pair<TableDefinition, std::int64_t>> roots;
    for (const TableDefinition& table : tables_of(version)) {
        auto row =
            query(*damaged, "SELECT rootpage FROM sqlite_master WHERE name = ? OR sql = ?", {table.name, table.sql});
        if (row.executeStep()) {
            roots.emplace_back(table, row.getColumn(0).getInt64());
        }
    }
    damaged->exec("DELETE FROM sqlite_master");
    for (const auto& [table, root] : roots) {
        execute(*damaged, "INSERT INTO sqlite_master VALUES ('table', ?1, ?1, ?2, ?3)", {table.name, root, table.sql});
    }
    return version;
}

/// Copies rows from `next` on, which it keeps past the last one copied. Throws at a bad page.
void copy_rows(SQLite::Database& damaged, SQLite::Database& salvage, const std::string& table, std::int64_t& next) {
    auto rows = query(damaged, fmt::format("SELECT rowid, * FROM {} NOT INDEXED WHERE rowid >= ?", table), {next});
    const std::vector marks(static_cast<std::size_t>(rows.getColumnCount() - 1), '?');
    auto insert = query(salvage, fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table, fmt::join(marks, ",")));
    while (rows.executeStep()) {
        for (int column = 1; column < rows.getColumnCount(); ++column) {
            const SQLite::Column value = rows.getColumn(column);
            if (value.isInteger()) {
                insert.bind(column, value.getInt64());
            } else {
                insert.bind(column, value.getString());
            }
        }
        insert.exec();
        insert.reset();
        // A damaged number must not send the search past the rest.
        next = std::clamp(rows.getColumn(0).getInt64(), next, next + most_misses_in_a_row) + 1;
    }
}

void copy_table(SQLite::Database& damaged, SQLite::Database& salvage, const std::string& table) {
    std::int64_t next = 0;
    for (int misses = 0; misses < most_misses_in_a_row;) {
        const std::int64_t from = next;
        const bool hit_bad_page = hits_damage([&] { copy_rows(damaged, salvage, table, next); });
        if (!hit_bad_page) {
            return;
        }
        if (next == from) {
            ++next;
            ++misses;
        } else {
            misses = 0;
        }
    }
}

} // namespace

std::unique_ptr<SQLite::Database> read_salvage(const std::string& path) {
    repair_header(path);
    const int version = repair_schema(path);
    const auto damaged = connect(path);
    damaged->exec("PRAGMA writable_schema = ON");

    // A database with no name is kept in memory until it grows large.
    auto salvage = connect("");
    migrate(*salvage, version);
    for (const TableDefinition& table : tables_of(version)) {
        copy_table(*damaged, *salvage, table.name);
    }
    migrate(*salvage);
    if (version < first_version_with_checksums) {
        salvage->exec(fmt::format("UPDATE runs SET checksum = 0 WHERE {}", disagrees_with_replay));
    }
    return salvage;
}

} // namespace hopstone
