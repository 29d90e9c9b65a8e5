#include "game/features/courses/course_queries.hpp"

#include "game/store/rows/run_rows.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {

std::optional<int> best_strokes(Store& store, std::uint64_t fingerprint) {
    const auto best =
        store.select_runs("INDEXED BY runs_by_seed WHERE finished AND seed = ? AND course != '' ORDER BY jumps LIMIT 1",
                          {static_cast<std::int64_t>(fingerprint)});
    return best.empty() ? std::nullopt : std::optional(best.front().score.jumps);
}

std::optional<RunDraft> best_finish(Store& store, std::uint64_t fingerprint) {
    const auto best = store.select_runs(
        "INDEXED BY runs_by_seed WHERE finished AND seed = ? AND course != '' AND replay_head != '' ORDER BY jumps, id LIMIT 1",
        {static_cast<std::int64_t>(fingerprint)});
    return best.empty() ? std::nullopt : store.load(best.front().id);
}

void tie_runs_to_courses(Store& store,
                         const std::function<std::optional<std::uint64_t>(const std::string& id)>& fingerprint_at) {
    std::map<std::string, std::optional<std::uint64_t>> found;
    std::vector<RunEntry> tied;
    for (RunEntry& run : store.select_runs("INDEXED BY runs_by_seed WHERE finished AND seed = 0 AND course != ''")) {
        if (!found.contains(run.course)) {
            found[run.course] = fingerprint_at(run.course);
        }
        if (const std::optional<std::uint64_t> known = found[run.course]) {
            run.seed = *known;
            tied.push_back(std::move(run));
        }
    }
    if (tied.empty()) {
        return;
    }
    store.file().write([&](Statements& sql) {
        for (const RunEntry& run : tied) {
            write_entry(sql, run);
        }
    });
}

} // namespace hopstone
