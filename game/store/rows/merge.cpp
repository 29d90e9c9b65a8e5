#include "game/store/rows/merge.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <algorithm>
#include <fmt/format.h>
#include <tuple>

namespace hopstone {
namespace {

/// How far a run has got. Each element only grows as the run goes on.
auto progress_of(const RunEntry& run) {
    const bool is_assisted = mode_ranked_in(run.table).assisted_table == run.table;
    return std::tuple(run.score.points, run.score.jumps, is_assisted);
}

/// Of two copies of a run, the greater is kept. A name and a course's fingerprint may each be given later.
auto precedence_of(const RunEntry& run) {
    return std::tuple(progress_of(run), run.finished && !run.is_open_elsewhere, run.played_at, run.name, run.seed);
}

bool is_prefix_of(const RunDraft& early, const RunDraft& late) {
    if (early.entry.origin != RunOrigin::unfinished_in_old_store || late.entry.origin == RunOrigin::own ||
        early.entry.score.jumps > late.entry.score.jumps) {
        return false;
    }
    try {
        const std::vector<Jump> first = early.challenge().jumps;
        const std::vector<Jump> second = late.challenge().jumps;
        return !first.empty() && std::ranges::mismatch(first, second).in1 == first.end();
    } catch (const engine::BadInput&) {
        return false;
    }
}

/// An old store's run takes its identity from its result, so two copies that were made at different moments of it
/// have different ones. Their jumps show that they are one run.
std::optional<RunEntry> find_by_jumps(Statements& store, const RunDraft& run) {
    const RunEntry& entry = run.entry;
    const std::initializer_list<SqlValue> course{static_cast<std::int64_t>(entry.seed), entry.rules};
    std::vector<RunEntry> candidates =
        read_entries(store, "INDEXED BY runs_begun_in_old_store WHERE origin = 2 AND seed = ? AND rules = ?", course);
    if (entry.origin == RunOrigin::unfinished_in_old_store) {
        const std::vector<RunEntry> ended = read_entries(
            store, "INDEXED BY runs_by_seed WHERE finished AND origin = 1 AND seed = ? AND rules = ?", course);
        candidates.insert(candidates.end(), ended.begin(), ended.end());
    }
    for (const RunEntry& candidate : candidates) {
        const RunDraft here = read_draft(store, candidate);
        if (is_prefix_of(run, here) || is_prefix_of(here, run)) {
            return candidate;
        }
    }
    return std::nullopt;
}

std::optional<RunEntry> find_same_run(Statements& store, const RunDraft& run) {
    const std::vector<RunEntry> found = read_entries(store, "WHERE identity = ?", {run.entry.identity});
    if (!found.empty()) {
        return found.front();
    }
    return run.entry.origin == RunOrigin::own ? std::nullopt : find_by_jumps(store, run);
}

} // namespace

bool merge_run(Statements& store, RunDraft run, const engine::LockFile& owners, std::int64_t owned) {
    if (run.entry.is_false_start()) {
        return false;
    }
    if (!run.entry.finished) {
        // A copy that could be continued would be a second life.
        run.entry.finished = true;
        run.entry.is_open_elsewhere = true;
    }
    const std::optional<RunEntry> here = find_same_run(store, run);
    run.entry.id = here ? here->id : next_run_id(store);
    if (!here) {
        write_run(store, run);
        return true;
    }

    const bool got_further = progress_of(run.entry) > progress_of(*here);
    const bool is_in_play = !here->finished && (here->id == owned || owners.held_by_another(here->id));
    const bool is_kept = here->finished ? precedence_of(run.entry) > precedence_of(*here) : got_further && !is_in_play;
    if (is_kept) {
        write_run(store, run);
    } else if (run.race && run.race->removed_at != 0) {
        write_race(store, here->id, *run.race);
    }
    return is_kept && got_further;
}

void merge_tallies(SQLite::Database& from, Statements& sql) {
    for (auto row = query(from, "SELECT name FROM hints_seen"); row.executeStep();) {
        sql("INSERT OR IGNORE INTO hints_seen VALUES (?)", {row.getColumn(0).getString()}).exec();
    }
    for (auto row = query(from, fmt::format("SELECT * FROM medals WHERE checksum IS {}", medals_checksum));
         row.executeStep();) {
        sql("INSERT OR IGNORE INTO medals VALUES (?1, ?2, ?3, ?4, checksum(?1, ?2, ?3, ?4))",
            {row.getColumn(0).getInt(), row.getColumn(1).getInt(), row.getColumn(2).getInt(),
             row.getColumn(3).getInt()})
            .exec();
    }
    // Either store may hold the other's counts already, so they can't be added.
    for (auto row = query(from, "SELECT * FROM timing"); row.executeStep();) {
        sql("INSERT INTO timing VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
            {row.getColumn(0).getString(), row.getColumn(1).getInt(), row.getColumn(2).getInt(),
             row.getColumn(3).getInt()})
            .exec();
    }
}

} // namespace hopstone
