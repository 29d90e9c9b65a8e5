#pragma once

#include "game/modes/replay.hpp"
#include "game/modes/calendar.hpp"
#include "game/records/store_file.hpp"
#include "game/rules/score.hpp"

#include <map>
#include <set>
#include <vector>

namespace hopstone {

/// A row of a score table. A course's points are its stars, and its jumps its strokes.
struct RunEntry {
    std::int64_t id = 0;
    Mode mode = Mode::endless;
    std::uint64_t seed = 0;
    std::string course{};
    std::string name{};
    Score score{};
    int platform = 0;
    Timestamp played_at = 0;
    Day day = 0;
    bool finished = false;
};

/// A run on its way into the store. Whatever a failed save leaves unwritten goes with the next.
struct RunDraft {
    RunEntry entry;
    std::string replay_head{};
    std::vector<std::string> replay_parts{};
    std::size_t parts_saved = 0;
    /// Releases not yet counted: how far each was from the middle of its window.
    std::vector<Millis> timing_errors{};

    /// Under the name that the run has now. Throws engine::BadInput if it has none, or it is damaged.
    [[nodiscard]] Replay replay() const;
};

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

    /// True once the run is on the disk, safe from a crash or a power cut. A new run closes any
    /// that was left unfinished, which then stands in its table with the score that it had.
    bool save(RunDraft& draft);

    /// Best first, and the earlier of equal scores first. A negative limit gives all.
    std::vector<RunEntry> top(Mode mode, std::int64_t limit);
    std::vector<RunEntry> top_between(Mode mode, Day first, Day last, std::int64_t limit);
    Statistics statistics(Mode mode);

    std::optional<RunDraft> load(std::int64_t id);
    std::optional<RunDraft> unfinished();
    /// Of any mode that plays the endless course.
    std::optional<RunDraft> best_on_seed(std::uint64_t seed);
    /// The fewest strokes in which a course has been finished.
    std::optional<int> best_strokes(const std::string& course);
    /// How many days running the daily course was played on its day, up to today or yesterday.
    int daily_streak(Day today);

    void name_unnamed_runs(const std::string& name);
    std::set<std::string, std::less<>> hints_seen();
    void note_hint(const std::string& name);

private:
    std::optional<RunDraft> load_first(const char* sql, std::int64_t value);

    StoreFile file_;
};

} // namespace hopstone
