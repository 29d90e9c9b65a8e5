// The store's ways of writing runs, and of giving an unfinished one a single owner.

#include "game/store/rows/merge.hpp"
#include "game/store/rows/outbox_rows.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/store.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <utility>

namespace hopstone {
namespace {

constexpr Millis timing_bin = 10;
constexpr Millis widest_timing = 300;

/// Returns false if the run is not in the store, or has been ended there.
bool update_run(Statements& sql, RunDraft& draft) {
    auto& row = sql("SELECT id, parts FROM runs WHERE identity = ? AND finished <= ?",
                    {draft.entry.identity, draft.entry.finished});
    if (!row.executeStep()) {
        return false;
    }
    draft.entry.id = row.getColumn(0).getInt64();
    // The row is of an earlier moment if a backup was restored.
    const bool has_saved_parts = row.getColumn(1).getInt64() == static_cast<std::int64_t>(draft.parts_saved);
    write_run(sql, draft, has_saved_parts ? draft.parts_saved : 0);
    return true;
}

void add_run(Statements& sql, RunDraft& draft) {
    RunEntry& entry = draft.entry;
    if (entry.identity == 0 || !read_entries(sql, "WHERE identity = ?", {entry.identity}).empty()) {
        entry.identity = sql.database().execAndGet("SELECT random()").getInt64();
    }
    entry.id = next_run_id(sql);
    write_run(sql, draft);
    add_to_outbox(sql.database(), entry);
}

void write_release(Statements& sql, const Ranking& ranking, Millis error) {
    const Millis from_earliest = std::clamp(error, -widest_timing, widest_timing) + widest_timing;
    const Millis bin = (from_earliest + timing_bin / 2) / timing_bin * timing_bin - widest_timing;
    sql("INSERT INTO timing VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
        {ranking.table.name, ranking.rules, bin})
        .exec();
}

} // namespace

void Store::count_release(const Ranking& ranking, Millis error) {
    file_.write([&](Statements& sql) { write_release(sql, ranking, error); });
}

bool Store::save(RunDraft& draft, std::optional<Millis> release_error) {
    const std::int64_t id_before = draft.entry.id;
    const bool written = file_.write([&](Statements& sql) {
        const bool was_stored = update_run(sql, draft);
        if (!was_stored) {
            add_run(sql, draft);
        }
        if (release_error) {
            write_release(sql, draft.entry.ranking(), *release_error);
        }
        // The lock is taken before the commit lets another copy of the game see the run.
        if (!draft.entry.finished && file_.on_disk()) {
            try_to_own(draft.entry.id);
        }
    });
    if (!written) {
        draft.entry.id = id_before;
        return false;
    }
    if (draft.entry.finished) {
        disown(draft.entry.id);
        wants_maintenance_ = true;
    }
    draft.parts_saved = draft.replay_parts.size();
    return file_.on_disk();
}

std::optional<int> Store::merge(const std::vector<RunDraft>& runs) {
    int added = 0;
    const bool written = file_.write([&](Statements& sql) {
        added = 0;
        for (const RunDraft& run : runs) {
            added += merge_run(sql, run, file_.locks(), owned_) ? 1 : 0;
        }
    });
    return written && file_.on_disk() ? std::optional(added) : std::nullopt;
}

bool Store::try_to_own(std::int64_t id) {
    const bool is_locked = file_.locks().try_lock(id);
    if (is_locked && id != owned_) {
        disown(owned_);
        owned_ = id;
    }
    return is_locked;
}

void Store::disown(std::int64_t id) {
    if (id == owned_ && id != 0) {
        file_.locks().unlock(std::exchange(owned_, 0));
    }
}

std::optional<RunDraft> Store::claim(std::int64_t id) {
    // A run that was never stored has the id 0, whose lock is maintenance_lock.
    const bool is_owned = id != 0 && try_to_own(id);
    if (!is_owned) {
        return std::nullopt;
    }
    std::optional<RunDraft> run = load(id);
    if (!run || run->entry.finished) {
        disown(id);
        return std::nullopt;
    }
    return run;
}

void Store::end_run(std::int64_t id) {
    if (std::optional<RunDraft> run = claim(id)) {
        run->entry.finished = true;
        save(*run);
    }
}

} // namespace hopstone
