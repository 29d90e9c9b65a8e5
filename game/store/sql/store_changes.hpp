// Copying a store a few runs at a time. Every change to a run gives it a new revision, so a copy is made, and
// later brought up to date, by taking the runs in the order of their revisions.

#pragma once

#include "game/store/sql/sql.hpp"

#include <span>
#include <vector>

namespace hopstone {

struct TableRows {
    struct Cell {
        std::variant<std::int64_t, std::string> value;
        bool is_blob = false;

        bool operator==(const Cell&) const = default;
    };

    std::string table;
    std::vector<std::string> columns{};
    std::vector<std::vector<Cell>> rows{};
};

/// Rows that have been read from a store and checked.
struct StoreChanges {
    std::int64_t store_id = 0;
    /// The last revision among these changes, and the last that the store has.
    std::int64_t revision = 0;
    std::int64_t latest_revision = 0;
    std::vector<std::int64_t> runs{};
    std::vector<TableRows> rows_of_runs{};
    // Only once a copy is up to date:
    std::vector<TableRows> whole_tables{};
    std::string totals{};

    [[nodiscard]] bool is_last() const { return revision >= latest_revision; }
    /// The runs, as a list in SQL.
    [[nodiscard]] std::string ids() const;
};

/// What a copy is to hold.
struct CopyPlan {
    /// The small tables that it takes, beside the runs. What the goals have counted is worked out again.
    std::span<const std::string_view> whole_tables;
    /// A run that is stored whole counts for more.
    std::int64_t runs_at_once = 0;
};

std::int64_t latest_revision_of(SQLite::Database& store);
bool has_more_changes_than(SQLite::Database& store, std::int64_t after_revision, std::int64_t runs);

/// Throws what throw_damage() does if any of them fails its checksum, or is missing from an index.
StoreChanges read_changes(SQLite::Database& store, std::int64_t after_revision, const CopyPlan& plan);

/// Call in a transaction. A copy of an older version takes the tables and columns that it has.
void write_changes(Statements& copy, const StoreChanges& changes);
/// Prepares the statements for that, which is half of its time, for a caller whose slices must be short.
void prepare_to_write(Statements& copy, const StoreChanges& changes);

/// Reads the changes back from the file, once they are committed. Throws what throw_damage() does.
void audit_changes(SQLite::Database& copy, const StoreChanges& changes);

/// Whether a copy that is up to date adds up to the same as its store.
bool has_same_totals(SQLite::Database& copy, const StoreChanges& last);

} // namespace hopstone
