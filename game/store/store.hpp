#pragma once

#include "game/store/file/backups.hpp"
#include "game/store/file/store_file.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "game/store/rows/run_entry.hpp"

#include <limits>
#include <map>
#include <set>
#include <utility>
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

    Store(const std::string& folder, const Clock& clock) : file_(folder, clock) {}

    [[nodiscard]] StoreFile& file() { return file_; }
    [[nodiscard]] Backups& backups() { return backups_; }

    /// Maintenance is wanted once a run has ended. Asking clears that.
    bool take_maintenance_request() { return std::exchange(wants_maintenance_, false); }
    void request_maintenance() { wants_maintenance_ = true; }
    /// Whether a run is being played through this store.
    [[nodiscard]] bool is_in_play() const { return owned_ != 0; }

    /// True once the run is on the disk, safe from a crash or a power cut. An unfinished run is owned.
    /// The error of a release, from the middle of its window, is counted in the same transaction.
    bool save(RunDraft& draft, std::optional<Millis> release_error = std::nullopt);
    /// Takes in runs from another store. Returns how many were new or got further, or nothing if it can't save.
    std::optional<int> merge(const std::vector<RunDraft>& runs);

    /// `rest` is the SQL that follows "FROM runs".
    std::vector<RunEntry> select_runs(const std::string& rest, std::initializer_list<SqlValue> values = {});
    /// Best first, and the earlier of equal scores first. A negative limit gives all.
    std::vector<RunEntry> top(const Ranking& ranking, std::int64_t limit);
    std::vector<RunEntry> top_under_any_rules(const Table& table, std::int64_t limit);
    std::vector<RunEntry> top_between(const Ranking& ranking, Day first, Day last, std::int64_t limit);
    /// The last finished runs of these tables, under any rules, from `first` to `last`. The latest comes first.
    std::vector<RunEntry> latest(std::span<const Table> tables, std::size_t limit, Timestamp first = 0,
                                 Timestamp last = std::numeric_limits<Timestamp>::max());
    Statistics statistics(const Ranking& ranking);

    std::optional<RunDraft> load(std::int64_t id);
    /// The latest unfinished run that no other copy of the game is playing.
    std::optional<RunEntry> unfinished();
    /// Takes an unfinished run for this store's own, as it stands now. Nothing if it has ended, or has
    /// an owner: a run has one at a time, so that it can't have two lives.
    std::optional<RunDraft> claim(std::int64_t id);
    void disown(std::int64_t id);
    /// Puts an unfinished run in its table with the score that it has, unless another copy of the game is playing it.
    void end_run(std::int64_t id);
    /// The score to beat for a run, which counts every other, finished or abandoned.
    int best_besides(const Ranking& ranking, std::int64_t id);
    struct Bests {
        int points = 0;
        int platform = 0;
    };
    /// As best_besides(), on one course, and with the furthest platform.
    Bests bests_on_seed_besides(const Ranking& ranking, std::uint64_t seed, std::int64_t id);
    /// The best run on a course, in any ranked table that counts points.
    std::optional<RunDraft> best_on_seed(std::uint64_t seed, int rules);

    /// Counts a release that was this far from the middle of its window.
    void count_release(const Ranking& ranking, Millis error);

    /// How many runs have been finished on the endless course, in any table.
    std::int64_t endless_runs();
    /// The names of the things that a player is told only once.
    std::set<std::string, std::less<>> hints_seen();
    void note_hint(const std::string& name);
    /// Counts a few more finished runs towards the goals, and returns whether any are left.
    bool count_runs(std::int64_t most);
    void note_deeds(KnownDeeds deeds) { known_deeds_ = std::move(deeds); }
    /// The achievements of the runs that have been counted so far.
    Achievements achievements();
    void keep_medals(Day day, const Medals& medals);

    void name_unnamed_runs(const std::string& name);

private:
    /// Returns false if another copy of the game holds the run's lock.
    bool try_to_own(std::int64_t id);

    StoreFile file_;
    Backups backups_{file_};
    KnownDeeds known_deeds_;
    bool wants_maintenance_ = false;
    /// The one run that is being played through this store, or 0.
    std::int64_t owned_ = 0;
};

} // namespace hopstone
