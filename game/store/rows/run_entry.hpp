#pragma once

#include "game/sim/rulesets/daily.hpp"
#include "game/sim/runs/replay.hpp"
#include "game/sim/sharing/finish.hpp"
#include "game/store/rows/packed_run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

/// How a run came by its identity. The store holds these numbers.
enum class RunOrigin : std::uint8_t { own = 0, finished_in_old_store = 1, unfinished_in_old_store = 2 };

/// A row of a score table. A course's points are its stars, its jumps its strokes, and its seed its fingerprint.
struct RunEntry {
    std::int64_t id = 0;
    Table table = tables::endless;
    int rules = classic_rules.number;
    std::uint64_t seed = 0;
    std::string course{};
    std::string name{};
    Score score{};
    int platform = 0;
    Timestamp played_at = 0;
    Day day = 0;
    bool finished = false;
    /// The step that an unfinished run had reached. Its time goes on from there.
    Tick rest_step = 0;
    /// Whether its seed was picked, and not left to chance.
    bool is_seed_chosen = false;
    /// The same in every store that holds the run, as its id is not. 0 until it is first saved.
    std::int64_t identity = 0;
    RunOrigin origin = RunOrigin::own;
    /// The run was imported unfinished. It stands in its table, and counts towards no goal until its end arrives.
    bool is_open_elsewhere = false;

    /// Older releases stored a hop on the first platform, which is not a run.
    [[nodiscard]] bool is_false_start() const { return !finished && score.points == 0 && platform == 0; }
    [[nodiscard]] Ranking ranking() const { return {table, rules}; }
    bool operator==(const RunEntry&) const = default;
};

/// Who a run was against.
struct RaceEntry {
    std::string rival;
    int rival_score = 0;
    std::string challenge;
    /// When the player took that rival off their list, or 0.
    Timestamp removed_at = 0;
};

/// A run on its way into the store. Whatever a failed save leaves unwritten goes with the next.
struct RunDraft {
    RunEntry entry;
    std::string replay_head{};
    std::vector<std::string> replay_parts{};
    std::size_t parts_saved = 0;
    std::optional<RaceEntry> race{};
    /// If it has been packed, the bytes that stand in place of the head and the parts.
    std::string packed{};

    /// A course's replay is its shared line, which stands in place of the head.
    [[nodiscard]] bool has_finish() const { return mentions_challenge(replay_head) && replay_parts.empty(); }
    /// The finish, under the name that the run has now. Throws BadChallenge unless has_finish().
    [[nodiscard]] Finish finish() const;

    // These are under the name that the run has now, and throw engine::BadInput if it has none, or it is damaged.
    /// A packed run is played again, which can take seconds. StoredReplay does the same in slices.
    [[nodiscard]] Replay replay() const;
    /// Quick for a packed run.
    [[nodiscard]] Challenge challenge() const;
    [[nodiscard]] PackedRun unpacked() const;

    /// The replay of a run that is stored whole, a piece at a time: the head, and then each part in order.
    [[nodiscard]] Replay read_head() const;
    void read_part(std::size_t number, Replay& replay) const;
};

} // namespace hopstone
