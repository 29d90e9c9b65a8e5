#pragma once

#include "game/match/input.hpp"
#include "game/match/judgement.hpp"
#include "game/match/match.hpp"
#include "game/match/setup.hpp"
#include "game/sim/sharing/standings.hpp"
#include "game/store/rows/run_entry.hpp"

#include <memory>

namespace hopstone {

/// What the store knows that bears on a match.
struct PersonalBests {
    int best = 0;
    /// The furthest platform that was reached.
    int furthest = 0;
    std::shared_ptr<const Replay> best_on_seed{};
};

/// How a match ended.
struct MatchResult {
    RunEntry entry;
    int best_before = 0;

    std::optional<int> rival_score{};
    /// The player who won a party, counting from 0.
    std::optional<int> winner{};

    [[nodiscard]] bool new_best() const { return entry.score.points > best_before; }
    /// By how much a race was won. A course's is by strokes, and the fewer win.
    [[nodiscard]] int margin() const {
        return entry.table.unit == Unit::stars ? rival_score.value_or(0) - entry.score.jumps
                                               : entry.score.points - rival_score.value_or(0);
    }
    /// A race that was won, or else a best that is worth having.
    [[nodiscard]] bool deserves_confetti() const {
        constexpr int least_best_worth_having = 20;
        return rival_score ? margin() > 0
                           : new_best() && best_before > 0 && entry.score.points >= least_best_worth_having;
    }
};

/// A match that takes input, and gives a result.
class LiveMatch : public Match {
public:
    explicit LiveMatch(Setup setup) : setup_(std::move(setup)) {}

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Mode& mode() const { return *setup_.mode; }

    void set_options(const PlaySettings& options) { options_ = options; }
    [[nodiscard]] const PlaySettings& options() const { return options_; }

    void set_bests(PersonalBests bests) { bests_ = std::move(bests); }
    [[nodiscard]] const PersonalBests& bests() const { return bests_; }

    /// The flags outlive the match, and may change.
    void show_friends(const std::vector<FriendFlag>& flags) { friends_ = &flags; }
    [[nodiscard]] std::span<const FriendFlag> friends() const {
        return friends_ != nullptr ? *friends_ : std::span<const FriendFlag>();
    }

    /// Advance to the input's time first. A press starts the clock if it is stopped.
    void take(const Input& input);

    /// Input has been cut off, and whatever was held is forgotten.
    virtual void let_go() = 0;

    /// Whether time should stand still until the first press.
    [[nodiscard]] virtual bool waits_for_press() const { return false; }

    /// Whether the match is waiting for the player, and not for a ball to come down.
    [[nodiscard]] virtual bool ready() const = 0;

    /// The table that ranks the match. One assisted move puts the whole match in the assisted table.
    [[nodiscard]] std::optional<Table> table() const;

    /// Whether its table has bests to beat.
    [[nodiscard]] bool is_ranked() const { return mode().table && mode().table->is_ranked; }

    /// The assists that the match has been played with so far.
    [[nodiscard]] Assists assists_used() const { return used_.value_or(Assists{}); }

    /// Whether the match is stored as a run that could be continued.
    [[nodiscard]] virtual bool is_unfinished_run() const { return false; }

    /// The score of the player's own best, if that is being raced for want of a rival.
    [[nodiscard]] virtual std::optional<int> own_ghost_score() const { return std::nullopt; }

    /// The match's row as it should be stored now. A jump counts from its launch, since its end is known by then.
    [[nodiscard]] virtual RunEntry entry() const = 0;

    /// Null if the match keeps no replay.
    [[nodiscard]] virtual const Replay* replay() const { return nullptr; }

    /// What is stored in place of a replay, for a player of this name. Empty if there is nothing.
    [[nodiscard]] virtual std::string finish_line(const std::string& /*name*/) const { return {}; }
    /// How far the last release was from the middle of its window, once judged and if it was aimed at one.
    [[nodiscard]] virtual std::optional<Millis> release_error() const { return std::nullopt; }

    /// What the solver says of the last jump. Null until that is known.
    [[nodiscard]] virtual const Judgement* judgement() const { return nullptr; }
    /// Nothing until the match has ended.
    [[nodiscard]] const std::optional<MatchResult>& result() const { return result_; }

protected:
    virtual void act_on(const Input& input) = 0;
    [[nodiscard]] virtual std::optional<int> rival_score() const {
        return setup_.rival ? std::optional(setup_.rival->replay->score) : std::nullopt;
    }

    /// Call at each move with the assists that it was made with, and whenever one is seen.
    void note_assists(const Assists& assists) { used_ = used_.value_or(Assists{}).with(assists); }

    /// An entry with the table and the rules filled in.
    [[nodiscard]] RunEntry blank_entry() const;

    void conclude(std::optional<int> winner = {});

private:
    Setup setup_;
    PlaySettings options_;
    PersonalBests bests_;
    const std::vector<FriendFlag>* friends_ = nullptr;
    /// Nothing before the first move.
    std::optional<Assists> used_;
    std::optional<MatchResult> result_;
};

} // namespace hopstone
