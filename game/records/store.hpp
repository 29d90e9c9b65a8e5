#pragma once

#include "game/records/run_entry.hpp"
#include "game/records/store_file.hpp"

#include <map>
#include <set>
#include <vector>

namespace hopstone {

struct Statistics {
    std::int64_t runs = 0;
    std::int64_t points = 0;
    std::int64_t jumps = 0;
    std::int64_t landings = 0;
    std::int64_t perfects = 0;
    int longest_streak = 0;
    int furthest = 0;
    int best = 0;
    /// Oldest first.
    std::vector<int> recent_scores;
    /// The number of releases by their error in milliseconds, negative for early.
    std::map<int, std::int64_t> timing;
};

/// Every run that was ever played. Nothing here throws for a fault of the disk or the file: a read
/// comes back empty, a save returns false, and file().trouble() says why.
class Store {
public:
    static constexpr std::size_t recent_runs = 60;

    explicit Store(std::string folder) : file_(std::move(folder)) {}

    [[nodiscard]] StoreFile& file() { return file_; }

    /// True once the run is on the disk, safe from a crash or a power cut. A run that it
    /// displaces then stands in its table with the score that it had.
    bool save(RunDraft& draft);

    /// Best first, and the earlier of equal scores first. A negative limit gives all.
    std::vector<RunEntry> top(const Ranking& ranking, std::int64_t limit);
    std::vector<RunEntry> top_under_any_rules(const Table& table, std::int64_t limit);
    std::vector<RunEntry> top_between(const Ranking& ranking, Day first, Day last, std::int64_t limit);
    Statistics statistics(const Ranking& ranking);

    std::optional<RunDraft> load(std::int64_t id);
    std::optional<RunDraft> unfinished();
    /// In any table that counts points.
    std::optional<RunDraft> best_on_seed(std::uint64_t seed, int rules);
    /// The fewest strokes in which a course has been finished.
    std::optional<int> best_strokes(const std::string& course);
    /// How many days running the daily course was played on its day, up to today or yesterday.
    int daily_streak(Day today);

    /// Counts a release that was this far from the middle of its window.
    void count_release(const Ranking& ranking, Millis error);

    void name_unnamed_runs(const std::string& name);
    std::set<std::string, std::less<>> hints_seen();
    void note_hint(const std::string& name);

private:
    StoreFile file_;
};

} // namespace hopstone
