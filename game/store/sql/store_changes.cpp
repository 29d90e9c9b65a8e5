#include "game/store/sql/store_changes.hpp"

#include "game/store/sql/schema.hpp"
#include "game/store/sql/store_audit.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

namespace hopstone {
namespace {

/// This many parts of a whole replay are about as large as a packed run.
constexpr std::int64_t parts_for_each_run = 2;

TableRows read_rows(SQLite::Database& store, std::string_view table, const std::string& condition) {
    TableRows found{std::string(table)};
    auto row = query(store, fmt::format("SELECT * FROM {} WHERE {}", table, condition));
    for (int column = 0; column < row.getColumnCount(); ++column) {
        found.columns.emplace_back(row.getColumnName(column));
    }
    while (row.executeStep()) {
        std::vector<TableRows::Cell>& cells = found.rows.emplace_back();
        for (int column = 0; column < row.getColumnCount(); ++column) {
            const SQLite::Column value = row.getColumn(column);
            TableRows::Cell& cell = cells.emplace_back();
            cell.is_blob = value.isBlob();
            if (value.isInteger()) {
                cell.value = value.getInt64();
            } else {
                cell.value = value.getString();
            }
        }
    }
    return found;
}

void bind_cell(SQLite::Statement& statement, int index, const TableRows::Cell& cell) {
    if (const auto* number = std::get_if<std::int64_t>(&cell.value)) {
        statement.bind(index, *number);
    } else if (const auto& bytes = std::get<std::string>(cell.value); cell.is_blob) {
        statement.bindNoCopy(index, bytes.data(), static_cast<int>(bytes.size()));
    } else {
        statement.bindNoCopy(index, bytes);
    }
}

struct Insertion {
    SQLite::Statement& statement;
    /// Where each of its values is in a row.
    std::vector<std::size_t> places;
};

/// A run that is there already is updated, so that the triggers keep the totals.
Insertion insertion_for(Statements& copy, const TableRows& rows) {
    std::vector<std::size_t> places;
    std::vector<std::string> columns;
    const SQLite::Statement& table = copy("SELECT * FROM " + rows.table);
    for (int column = 0; column < table.getColumnCount(); ++column) {
        if (const auto found = std::ranges::find(rows.columns, table.getColumnName(column));
            found != rows.columns.end()) {
            places.push_back(static_cast<std::size_t>(found - rows.columns.begin()));
            columns.push_back(*found);
        }
    }
    const std::string names = fmt::to_string(fmt::join(columns, ", "));
    std::string sql = fmt::format("INSERT INTO {} ({}) VALUES ({})", rows.table, names,
                                  fmt::join(std::vector(columns.size(), '?'), ", "));
    if (rows.table == "runs") {
        sql += fmt::format(" ON CONFLICT (id) DO UPDATE SET ({}) = (excluded.{})", names,
                           fmt::join(columns, ", excluded."));
    }
    return {copy(sql), std::move(places)};
}

void write_rows(Statements& copy, const TableRows& rows) {
    if (rows.rows.empty()) {
        return;
    }
    const auto [insert, places] = insertion_for(copy, rows);
    for (const std::vector<TableRows::Cell>& cells : rows.rows) {
        int index = 0;
        for (const std::size_t place : places) {
            bind_cell(insert, ++index, cells[place]);
        }
        insert.exec();
        insert.reset();
    }
    // The cells were bound without being copied.
    insert.clearBindings();
}

bool has_table(Statements& copy, const std::string& table) {
    SQLite::Statement& row = copy("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", {table});
    const bool is_there = row.executeStep();
    row.reset();
    return is_there;
}

std::string totals_of(SQLite::Database& store) {
    return store
        .execAndGet("SELECT group_concat(printf('%s %d %d %d %d', mode, rules, runs, points, jumps)) "
                    "FROM (SELECT * FROM totals WHERE runs != 0 ORDER BY mode, rules)")
        .getString();
}

} // namespace

std::string StoreChanges::ids() const {
    return fmt::format("({})", fmt::join(runs, ","));
}

std::int64_t latest_revision_of(SQLite::Database& store) {
    return store.execAndGet("SELECT max(revision) FROM revisions").getInt64();
}

bool has_more_changes_than(SQLite::Database& store, std::int64_t after_revision, std::int64_t runs) {
    return has_row(store, "SELECT 1 FROM revisions WHERE revision > ? LIMIT 1 OFFSET ?", {after_revision, runs});
}

StoreChanges read_changes(SQLite::Database& store, std::int64_t after_revision, const CopyPlan& plan) {
    // The transaction gives one view of the store, whatever another copy of the game writes meanwhile.
    const SQLite::Transaction reading(store);
    StoreChanges changes{.store_id = read_fact(store, facts::id),
                         .revision = after_revision,
                         .latest_revision = latest_revision_of(store)};
    auto row = query(store,
                     "SELECT revision, run, parts FROM revisions LEFT JOIN runs ON id = run "
                     "WHERE revision > ? ORDER BY revision",
                     {after_revision});
    for (std::int64_t room = plan.runs_at_once; room > 0 && row.executeStep();) {
        changes.revision = row.getColumn(0).getInt64();
        changes.runs.push_back(row.getColumn(1).getInt64());
        room -= 1 + std::max(row.getColumn(2).getInt(), 0) / parts_for_each_run;
    }
    if (changes.revision <= after_revision && !changes.is_last()) {
        throw_damage("its revisions are out of order");
    }
    if (!changes.runs.empty()) {
        const std::string ids = changes.ids();
        audit_runs(store, ids);
        audit_indexes(store, ids);
        changes.rows_of_runs.push_back(read_rows(store, "runs", "id IN " + ids));
        for (const std::string_view table : {"replay_parts", "packed_runs", "races"}) {
            changes.rows_of_runs.push_back(read_rows(store, table, "run IN " + ids));
        }
    }
    if (changes.is_last()) {
        for (const std::string_view table : plan.whole_tables) {
            const std::string sound = table == "medals" ? fmt::format("checksum IS {}", medals_checksum) : "1";
            changes.whole_tables.push_back(read_rows(store, table, sound));
        }
        changes.totals = totals_of(store);
    }
    return changes;
}

void write_changes(Statements& copy, const StoreChanges& changes) {
    for (const TableRows& rows : changes.rows_of_runs) {
        if (!has_table(copy, rows.table)) {
            continue;
        }
        if (rows.table != "runs") {
            copy.database().exec(fmt::format("DELETE FROM {} WHERE run IN {}", rows.table, changes.ids()));
        }
        write_rows(copy, rows);
    }
    for (const TableRows& rows : changes.whole_tables) {
        // Most are as they were, and each page that is written costs a browser dearly.
        if (read_rows(copy.database(), rows.table, "1").rows != rows.rows) {
            copy.database().exec("DELETE FROM " + rows.table);
            write_rows(copy, rows);
        }
    }
}

void prepare_to_write(Statements& copy, const StoreChanges& changes) {
    for (const auto* tables : {&changes.rows_of_runs, &changes.whole_tables}) {
        for (const TableRows& rows : *tables) {
            if (!rows.rows.empty() && has_table(copy, rows.table)) {
                insertion_for(copy, rows);
            }
        }
    }
}

void audit_changes(SQLite::Database& copy, const StoreChanges& changes) {
    // Otherwise the pages would be read from memory.
    sqlite3_db_release_memory(copy.getHandle());
    audit_runs(copy, changes.ids());
}

bool has_same_totals(SQLite::Database& copy, const StoreChanges& last) {
    return totals_of(copy) == last.totals;
}

} // namespace hopstone
