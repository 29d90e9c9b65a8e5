#include "game/features/coach/jump_history.hpp"

#include "engine/core/error.hpp"
#include "engine/work/executor.hpp"
#include "game/store/rows/run_packer.hpp"
#include "game/store/rows/run_rows.hpp"
#include "game/store/sql/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {
namespace {

constexpr std::array unassisted_tables{tables::endless, tables::daily, tables::adventure};

/// How much is read. The runs end the reading only for a player whose runs are a few jumps long.
struct JumpQuota {
    std::size_t runs;
    std::size_t jumps;
};

constexpr JumpQuota latest_quota{200, 1500};
constexpr JumpQuota weekly_quota{30, 300};

/// Gives a run's packed bytes, or nothing.
using BytesOfRun = std::function<std::string(const RunEntry&)>;

std::vector<NotedJump> noted_jumps_of(const std::vector<RunEntry>& runs, std::size_t most,
                                      const BytesOfRun& bytes_of_run) {
    std::vector<NotedJump> jumps;
    for (auto entry = runs.begin(); entry != runs.end() && jumps.size() < most; ++entry) {
        const std::string bytes = bytes_of_run(*entry);
        try {
            const PackedRun run = bytes.empty() ? PackedRun{} : packed_run_from(bytes);
            for (std::size_t i = 0; i < run.notes.size() && jumps.size() < most; ++i) {
                jumps.push_back({run.inputs.jumps[i].hold, run.notes[i]});
            }
        } catch (const engine::BadInput&) { // NOLINT(bugprone-empty-catch): a damaged run costs only its own jumps
        }
    }
    return jumps;
}

std::string stored_bytes_of(Store& store, const RunEntry& run) {
    return store.file().get([&](SQLite::Database& database) {
        Statements sql(database);
        return read_packed_bytes(sql, run.id);
    });
}

bool waits_to_be_packed(Store& store, const RunEntry& run) {
    return store.file().on_disk() && store.file().get([&](SQLite::Database& database) {
        return has_row(database, "SELECT 1 FROM runs WHERE id = ? AND form = ? AND parts > 0", {run.id, whole_form});
    });
}

} // namespace

JumpHistory read_jump_history(Store& store, Timestamp now) {
    JumpHistory history;
    const BytesOfRun stored = [&](const RunEntry& run) {
        std::string bytes = stored_bytes_of(store, run);
        history.is_incomplete = history.is_incomplete || (bytes.empty() && waits_to_be_packed(store, run));
        return bytes;
    };
    history.latest =
        statistics_of(noted_jumps_of(store.latest(unassisted_tables, latest_quota.runs), latest_quota.jumps, stored));

    constexpr Timestamp week = Timestamp{7} * 24 * 3600;
    for (std::size_t ago = 0; ago < weeks_of_history; ++ago) {
        const Timestamp last = now - static_cast<Timestamp>(ago) * week;
        const std::vector<RunEntry> runs = store.latest(unassisted_tables, weekly_quota.runs, last - week + 1, last);
        history.weeks.at(weeks_of_history - 1 - ago) =
            statistics_of(noted_jumps_of(runs, weekly_quota.jumps, stored)).error_percent;
    }
    return history;
}

std::optional<double> read_latest_error(Store& store) {
    const std::vector<RunEntry> runs = store.latest(unassisted_tables, latest_quota.runs);
    const BytesOfRun stored = [&](const RunEntry& run) { return stored_bytes_of(store, run); };
    return statistics_of(noted_jumps_of(runs, latest_quota.jumps, stored)).error_percent;
}

JumpStatistics work_out_latest_jumps(Store& store) {
    const BytesOfRun worked_out = [&](const RunEntry& entry) {
        const std::optional<RunDraft> run = store.load(entry.id);
        if (!run || !run->packed.empty()) {
            return run ? run->packed : std::string();
        }
        return engine::run_to_end(RunPacker({*run})).at(0).bytes.value_or("");
    };
    return statistics_of(
        noted_jumps_of(store.latest(unassisted_tables, latest_quota.runs), latest_quota.jumps, worked_out));
}

} // namespace hopstone
