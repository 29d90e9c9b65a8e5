#include "game/features/scores/period_statistics.hpp"

#include "game/store/rows/run_rows.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone {

Statistics statistics_between(Store& store, const Ranking& ranking, Day first, Day last) {
    const std::string in_period =
        "INDEXED BY runs_by_day WHERE finished AND mode = ? AND rules = ? AND day BETWEEN ? AND ?";
    Statistics found;
    found.timing = store.statistics(ranking).timing;
    store.file().use([&](SQLite::Database& database) {
        // With no runs, each but the count is null, which reads as 0.
        auto totals = query(database,
                            "SELECT count(*), sum(score), sum(jumps), sum(landings), sum(perfects), "
                            "max(longest_streak), max(platform), max(score) FROM runs " +
                                in_period,
                            {ranking.table.name, ranking.rules, first, last});
        totals.executeStep();
        found.runs = totals.getColumn(0).getInt64();
        found.points = totals.getColumn(1).getInt64();
        found.jumps = totals.getColumn(2).getInt64();
        found.landings = totals.getColumn(3).getInt64();
        found.perfects = totals.getColumn(4).getInt64();
        found.longest_streak = totals.getColumn(5).getInt();
        found.furthest = totals.getColumn(6).getInt();
        found.best = totals.getColumn(7).getInt();

        const std::vector<RunEntry> latest = read_entries(
            database,
            "WHERE id IN (SELECT id FROM runs " + in_period +
                " ORDER BY played_at DESC, id DESC LIMIT ?) ORDER BY played_at, id",
            {ranking.table.name, ranking.rules, first, last, static_cast<std::int64_t>(Store::recent_runs)});
        found.recent_scores.resize(latest.size());
        std::transform(latest.begin(), latest.end(), found.recent_scores.begin(),
                       [](const RunEntry& run) { return run.score.points; });
    });
    return found;
}

} // namespace hopstone
