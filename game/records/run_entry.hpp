#pragma once

#include "game/modes/calendar.hpp"
#include "game/modes/replay.hpp"
#include "game/sharing/finish.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

/// A table as it stands under one ruleset. Scores under different rules are never compared.
struct Ranking {
    Table table = tables::endless;
    int rules = classic_rules.number;

    bool operator==(const Ranking&) const = default;
};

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

    [[nodiscard]] Ranking ranking() const { return {table, rules}; }
    bool operator==(const RunEntry&) const = default;
};

/// Who a run was against.
struct RaceEntry {
    std::string rival;
    int rival_score = 0;
    std::string challenge;
};

/// A run on its way into the store. Whatever a failed save leaves unwritten goes with the next.
struct RunDraft {
    RunEntry entry;
    std::string replay_head{};
    std::vector<std::string> replay_parts{};
    std::size_t parts_saved = 0;
    /// Whether it takes the place of any run that was left unfinished.
    bool displaces_unfinished = false;
    std::optional<RaceEntry> race{};

    /// A course's replay is its shared line, which stands in place of the head.
    [[nodiscard]] bool has_finish() const { return mentions_challenge(replay_head) && replay_parts.empty(); }
    /// Under the name that the run has now. Throws BadChallenge unless it has one.
    [[nodiscard]] Finish finish() const;

    /// Under the name that the run has now. Throws engine::BadInput if it has none, or it is damaged.
    [[nodiscard]] Replay replay() const;

    /// The same a piece at a time: the head, and then each part in order.
    [[nodiscard]] Replay read_head() const;
    void read_part(std::size_t number, Replay& replay) const;
};

} // namespace hopstone
