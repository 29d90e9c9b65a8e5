#include "game/records/store_audit.hpp"

#include "game/records/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>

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

Definitions definitions_of(int version) {
    const auto fresh = connect(":memory:");
    migrate(*fresh, version);
    return definitions_in(*fresh);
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
    if (query(database, sql).executeStep()) {
        throw_damage(cause);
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

void audit_outline(SQLite::Database& database) {
    const int version = version_of(database);
    if (version < 1 || version > schema_version) {
        throw_damage("it is not a score store");
    }
    audit_header(database);
    // A player may add a view or an index of their own.
    if (!std::ranges::includes(definitions_in(database), definitions_of(version))) {
        throw_damage("its tables are not those of its version");
    }
}

void audit_whole(SQLite::Database& database) {
    // One view of it, whatever another copy of the game writes meanwhile.
    const SQLite::Transaction reading(database);
    audit_outline(database);
    if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
        throw_damage("its pages are inconsistent");
    }
    if (version_of(database) < first_version_with_checksums) {
        require_none(database, fmt::format("SELECT 1 FROM runs WHERE {}", disagrees_with_replay),
                     "a score is not its replay's");
        return;
    }
    require_none(database,
                 fmt::format("SELECT 1 FROM runs WHERE checksum IS NOT {} OR head_checksum IS NOT {}", run_checksum,
                             head_checksum),
                 "a run fails its checksum");
    require_none(database, fmt::format("SELECT 1 FROM replay_parts WHERE checksum IS NOT {}", part_checksum),
                 "a replay fails its checksum");
    require_none(database, fmt::format("{} EXCEPT SELECT * FROM totals", true_totals), "its totals are not its runs'");
    if (version_of(database) >= first_version_with_progress) {
        for (const auto& [table, checksum] :
             {std::pair{"ledger", ledger_checksum}, {"medals", medals_checksum}, {"races", race_checksum}}) {
            require_none(database, fmt::format("SELECT 1 FROM {} WHERE checksum IS NOT {}", table, checksum),
                         "its progress fails its checksum");
        }
    }
}

} // namespace hopstone
