#include "game/store/sql/store_audit.hpp"

#include "engine/core/hash.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <array>
#include <bit>
#include <fmt/format.h>
#include <set>
#include <sqlite3.h>
#include <vector>

namespace hopstone {
namespace {

using Definitions = std::set<std::string>;

Definitions definitions_in(SQLite::Database& database) {
    Definitions found;
    for (auto rows = query(database, "SELECT printf('%s %s %s %s', type, name, tbl_name, sql) FROM sqlite_master");
         rows.executeStep();) {
        found.insert(rows.getColumn(0).getString());
    }
    return found;
}

const Definitions& definitions_of(int version) {
    static const std::vector<Definitions> by_version = [] {
        std::vector<Definitions> all(1);
        const auto fresh = connect(":memory:");
        while (std::ssize(all) <= schema_version) {
            migrate(*fresh, static_cast<int>(all.size()));
            all.push_back(definitions_in(*fresh));
        }
        return all;
    }();
    return by_version.at(static_cast<std::size_t>(version));
}

/// SQLite takes some wrong bytes here for a later format of its own, and then only refuses to write.
/// The bytes are read through its own file, since closing another would drop its locks.
void audit_header(SQLite::Database& database) {
    constexpr std::size_t write_version = 18;
    constexpr std::size_t read_version = 19;
    constexpr std::size_t schema_format = 44;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (file == nullptr || file->pMethods == nullptr) {
        return;
    }
    std::array<char, 100> header{};
    if (const int status = file->pMethods->xRead(file, header.data(), header.size(), 0); status != SQLITE_OK) {
        throw SQLite::Exception("its header cannot be read", status);
    }
    const bool known_format = std::string_view(&header[schema_format], 4) == std::string_view("\0\0\0\4", 4);
    if (header[write_version] != header[read_version] || !known_format) {
        throw_damage("its header is wrong");
    }
}

void require_none(SQLite::Database& database, const std::string& sql, const char* cause) {
    if (has_row(database, sql)) {
        throw_damage(cause);
    }
}

/// `chosen` is what follows a run's id in a condition.
void audit_chosen_runs(SQLite::Database& database, const std::string& chosen) {
    const int version = version_of(database);
    require_none(database,
                 fmt::format("SELECT 1 FROM runs WHERE id {} AND (checksum IS NOT {} OR head_checksum IS NOT {})",
                             chosen, run_checksum_of(version), head_checksum),
                 "a run fails its checksum");
    require_none(database,
                 fmt::format("SELECT 1 FROM replay_parts WHERE run {} AND checksum IS NOT {}", chosen, part_checksum),
                 "a replay fails its checksum");
    if (version >= first_version_with_progress) {
        require_none(database,
                     fmt::format("SELECT 1 FROM races WHERE run {} AND checksum IS NOT {}", chosen, race_checksum),
                     "a race fails its checksum");
    }
    if (version > last_version_without_identities) {
        require_none(database,
                     fmt::format("SELECT 1 FROM runs WHERE id {} AND ("
                                 "parts != (SELECT count(*) FROM replay_parts WHERE run = id) OR "
                                 "NOT EXISTS (SELECT 1 FROM revisions WHERE run = id) OR "
                                 "(form = {}) != EXISTS (SELECT 1 FROM packed_runs WHERE run = id AND checksum IS {}))",
                                 chosen, packed_form, packed_checksum),
                     "a run is not whole");
    }
}

} // namespace

bool is_from_newer_version(SQLite::Database& database) {
    const int version = version_of(database);
    if (version <= schema_version) {
        return false;
    }
    for (int known = 1; known <= schema_version; ++known) {
        const bool one_bit_away = std::has_single_bit(static_cast<unsigned>(version ^ known));
        if (one_bit_away && definitions_in(database) == definitions_of(known)) {
            return false;
        }
    }
    return true;
}

std::uint64_t schema_hash(SQLite::Database& database) {
    engine::Hash hash;
    hash.add(version_of(database));
    for (const std::string& definition : definitions_in(database)) {
        hash.add(definition);
    }
    return hash.value();
}

void audit_tables(SQLite::Database& database) {
    // A player may add a view or an index of their own.
    if (!std::ranges::includes(definitions_in(database), definitions_of(version_of(database)))) {
        throw_damage("its tables are not those of its version");
    }
}

void audit_schema(SQLite::Database& database) {
    const int version = version_of(database);
    if (version < 1 || version > schema_version) {
        throw_damage("it is not a score store");
    }
    audit_header(database);
    if (schema_hash(database) != usual_schema_hash) {
        audit_tables(database);
    }
}

void audit_runs(SQLite::Database& database, const std::string& ids) {
    audit_chosen_runs(database, "IN " + ids);
}

void audit_indexes(SQLite::Database& database, const std::string& ids) {
    for (const auto& [index, same_key] :
         {std::pair{"runs_by_score", "mode = run.mode AND rules = run.rules AND score = run.score"},
          {"runs_by_day", "mode = run.mode AND rules = run.rules AND day = run.day AND score = run.score"},
          {"runs_by_time", "mode = run.mode AND rules = run.rules AND played_at = run.played_at"},
          {"runs_by_seed", "seed = run.seed AND score = run.score"},
          {"runs_by_identity", "identity = run.identity"}}) {
        require_none(database,
                     fmt::format("SELECT 1 FROM runs AS run NOT INDEXED WHERE id IN {} AND finished AND "
                                 "NOT EXISTS (SELECT 1 FROM runs INDEXED BY {} WHERE finished AND {} AND id = run.id)",
                                 ids, index, same_key),
                     "a run is missing from an index");
    }
}

void audit_whole(SQLite::Database& database) {
    // The transaction gives one view of the store, whatever another copy of the game writes meanwhile.
    const SQLite::Transaction reading(database);
    audit_schema(database);
    if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
        throw_damage("its pages are inconsistent");
    }
    if (version_of(database) < first_version_with_checksums) {
        require_none(database, fmt::format("SELECT 1 FROM runs WHERE {}", disagrees_with_replay),
                     "a score is not its replay's");
        return;
    }
    audit_chosen_runs(database, "NOT NULL");
    require_none(database, fmt::format("{} EXCEPT SELECT * FROM totals", true_totals), "its totals are not its runs'");
    if (version_of(database) >= first_version_with_progress) {
        for (const auto& [table, checksum] : {std::pair{"ledger", ledger_checksum}, {"medals", medals_checksum}}) {
            require_none(database, fmt::format("SELECT 1 FROM {} WHERE checksum IS NOT {}", table, checksum),
                         "its progress fails its checksum");
        }
    }
}

} // namespace hopstone
