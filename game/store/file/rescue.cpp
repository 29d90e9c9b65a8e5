#include "game/store/file/rescue.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/store/file/incremental_copy.hpp"
#include "game/store/rows/outbox_rows.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <optional>

namespace hopstone {
namespace {

using SQLite::Database;

/// Stands for the head of a replay that could not be rescued.
constexpr std::string_view lost_head = "# lost\n";

std::optional<RunEntry> sound_entry(Database& database, std::int64_t id) {
    const auto found = read_entries(database, fmt::format("WHERE id = ? AND checksum IS {}", run_checksum), {id});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::string> first_text(Database& database, const std::string& sql,
                                      std::initializer_list<SqlValue> values) {
    auto row = query(database, sql, values);
    return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

/// A part never changes once it is written, so either store's will do.
std::vector<std::string> sound_parts(Database& salvage, Database& store, std::int64_t id) {
    const std::string sql =
        fmt::format("SELECT text FROM replay_parts WHERE run = ? AND number = ? AND checksum IS {}", part_checksum);
    std::vector<std::string> parts;
    while (true) {
        auto part = first_text(salvage, sql, {id, std::ssize(parts)});
        part = part ? part : first_text(store, sql, {id, std::ssize(parts)});
        if (!part) {
            return parts;
        }
        parts.push_back(*part);
    }
}

/// What is not in a replay is taken from the damaged row.
std::optional<RunEntry> entry_from_replay(const RunDraft& draft, SQLite::Statement& damaged_row, const Clock& clock) {
    try {
        const Replay replay = draft.replay();
        const auto flag = [&](const char* column) { return damaged_row.getColumn(column).getInt() == 1; };
        const Timestamp played_at =
            std::clamp<Timestamp>(damaged_row.getColumn("played_at").getInt64(), 0, clock.now());
        RunEntry entry{.id = draft.entry.id,
                       .table = replay.table,
                       .rules = replay.rules,
                       .seed = replay.seed,
                       .name = draft.packed.empty() ? parse_replay_head(draft.replay_head, {}).name
                                                    : packed_run_from(draft.packed).inputs.name,
                       .score = {.points = replay.score},
                       .played_at = played_at,
                       .day = clock.local_day(played_at),
                       .finished = true,
                       .is_seed_chosen = flag("chosen"),
                       .identity = damaged_row.getColumn("identity").getInt64(),
                       .origin = flag("origin") ? RunOrigin::finished_in_old_store : RunOrigin::own,
                       .is_open_elsewhere = flag("open_elsewhere")};
        if (const auto* log = std::get_if<JumpLog>(&replay.log); log != nullptr && !log->jumps.empty()) {
            entry.score = scores_of(*log).back();
            entry.platform = log->jumps.back().outcome.platform;
        }
        return entry.score.points == replay.score ? std::optional(entry) : std::nullopt;
    } catch (const engine::BadInput&) {
        return std::nullopt;
    }
}

/// Nothing if the run is beyond rescue.
std::optional<RunDraft> rescued_run(Database& salvage, Database& store, SQLite::Statement& row, const Clock& clock) {
    const std::int64_t id = row.getColumn("id").getInt64();
    const bool has_head = row.getColumn("sound_head").getInt() != 0;
    Statements sql(salvage);
    RunDraft draft{.entry = {.id = id}, .packed = read_packed_bytes(sql, id)};
    if (draft.packed.empty()) {
        draft.replay_head = row.getColumn("replay_head").getString();
        draft.replay_parts = sound_parts(salvage, store, id);
    }
    const std::optional<RunEntry> sound = sound_entry(salvage, id);
    if (!sound) {
        const auto made = has_head || !draft.packed.empty() ? entry_from_replay(draft, row, clock) : std::nullopt;
        if (!made) {
            return std::nullopt;
        }
        draft.entry = *made;
        return draft;
    }
    draft.entry = *sound;
    const bool has_whole_replay = has_head && row.getColumn("form").getInt() != packed_form &&
                                  std::ssize(draft.replay_parts) == row.getColumn("parts").getInt64();
    if (draft.packed.empty() && !has_whole_replay) {
        draft.replay_head = lost_head;
        draft.replay_parts.clear();
        draft.entry.finished = true;
    }
    return draft;
}

void rescue_run(Database& salvage, Database& store, SQLite::Statement& row, const Clock& clock) {
    const std::int64_t id = row.getColumn("id").getInt64();
    Statements sql(store);
    const std::optional<RunEntry> kept = sound_entry(store, id);
    if (kept && kept->finished) {
        // Unless a merge has brought more of it, the backup has its replay, and at most its name is new.
        const RunEntry later = sound_entry(salvage, id).value_or(*kept);
        if (later == *kept || later.identity != kept->identity || !later.finished) {
            return;
        }
        if (later.score == kept->score && later.table == kept->table) {
            write_entry(sql, later);
            return;
        }
    }
    const std::optional<RunDraft> draft = rescued_run(salvage, store, row, clock);
    if (draft && read_entries(sql, "WHERE identity = ? AND id != ?", {draft->entry.identity, id}).empty()) {
        write_run(sql, *draft);
    }
}

void rescue_runs(Database& salvage, Database& store, const Clock& clock) {
    for (auto row = query(salvage, fmt::format("SELECT *, head_checksum IS {} AS sound_head FROM runs", head_checksum));
         row.executeStep();) {
        rescue_run(salvage, store, row, clock);
    }
    store.exec(fmt::format("DELETE FROM totals; INSERT INTO totals {}", true_totals));
}

/// The ledger and the medals are worked out again, but who was raced is known from nothing else.
void rescue_progress(Database& salvage, Database& store) {
    Statements sql(store);
    for (auto row = query(salvage, fmt::format("SELECT * FROM races WHERE checksum IS {}", race_checksum));
         row.executeStep();) {
        if (const std::int64_t id = row.getColumn("run").getInt64(); sound_entry(store, id)) {
            write_race(sql, id, race_from(row));
        }
    }
    forget_ledger(store);
}

/// The outbox, hints and timing have no checksums, and nothing is ranked by them.
void rescue_unchecked_tables(Database& salvage, Database& store) {
    rescue_outbox(salvage, store);
    for (auto row = query(salvage, "SELECT name FROM hints_seen"); row.executeStep();) {
        execute(store, "INSERT OR IGNORE INTO hints_seen VALUES (?)", {row.getColumn(0).getString()});
    }
    for (auto row = query(salvage, "SELECT * FROM timing"); row.executeStep();) {
        execute(store, "INSERT OR REPLACE INTO timing VALUES (?, ?, ?, ?)",
                {row.getColumn(0).getString(), row.getColumn(1).getInt(), row.getColumn(2).getInt(),
                 row.getColumn(3).getInt()});
    }
}

} // namespace

void rescue_from(const std::string& damaged, Database& store, const Clock& clock) {
    const TempDatabaseFile copy(damaged + ".rescue");
    std::filesystem::copy_file(damaged, copy.path());
    std::filesystem::permissions(copy.path(), std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
    // If nothing can be made of it, the store stays as it was.
    hits_damage([&] {
        const auto salvage = read_salvage(copy.path());
        SQLite::Transaction transaction(store);
        rescue_runs(*salvage, store, clock);
        rescue_progress(*salvage, store);
        rescue_unchecked_tables(*salvage, store);
        transaction.commit();
    });
}

} // namespace hopstone
