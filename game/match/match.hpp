#pragma once

#include "engine/core/step_clock.hpp"
#include "game/sim/rules/events.hpp"

#include <algorithm>
#include <vector>

namespace hopstone {

/// What happens in a match, beyond the events of its world.
enum class Cue : std::uint8_t {
    /// So long passed between two frames that the player has lost track. The clock has stopped.
    stalled,
    /// The charge was set by a notch.
    notched,
    /// A charge waited too long for its second press, and has given up.
    gave_up,
    /// The world is at another moment: a missed ball was put back, or a replay was wound.
    leapt,
    /// How far the last release was from its window is now known.
    judged,
    /// A spark is about to join the arena.
    warned,
    /// A spark has touched the plane.
    hit,
    /// The match's entry has changed, and should be stored.
    scored,
    /// Time has passed that must not be had again: a platform is giving way, or has paid.
    waited,
    /// A best was passed in play, or a goal was reached.
    triumphed,
    /// The jump that has just been launched is worth showing slowly.
    slowed,
    /// The next jump is the first of a set piece, or the last one has landed.
    began_set_piece,
    cleared_set_piece,
    /// The match has a result.
    ended,
    /// The match ended in a win, or in a best that is worth having.
    celebrated,
    /// In a party, another player is to jump, one has lost a life, or that was their last.
    turned,
    lost_life,
    went_out,
};

/// All that has happened in one step, or between two.
struct MatchUpdate {
    bool stepped = false;
    Events events;
    std::vector<Cue> cues;

    [[nodiscard]] bool has(Cue cue) const { return std::find(cues.begin(), cues.end(), cue) != cues.end(); }
};

/// A game in progress, live or recorded. It is given the time, and reports what happens. Times are
/// milliseconds on the wall clock.
class Match {
public:
    Match();
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    /// Runs on from tick(), at `speed` times real time.
    void start(Millis wall, double speed);
    void stop() { clock_.stop(); }
    [[nodiscard]] bool running() const { return clock_.running(); }
    [[nodiscard]] double speed() const { return speed_; }

    /// Takes at most one step towards `wall`, and returns whether there is an update. Call it until there is none.
    bool advance(double wall);
    [[nodiscard]] const MatchUpdate& last_update() const { return update_; }

    /// The step that comes next.
    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual bool over() const = 0;
    /// The score at this step.
    [[nodiscard]] virtual int score() const = 0;

    /// How far the present is from the last step's start to its end.
    [[nodiscard]] double blend() const;

    /// A charge that changes with time, and so has a tone.
    [[nodiscard]] virtual std::optional<Millis> timed_charge() const { return std::nullopt; }
    [[nodiscard]] virtual bool is_charge_falling() const { return false; }

protected:
    virtual void step(Events& events) = 0;

    /// Takes in what other work has finished. Returns false if the next step must wait for more.
    virtual bool prepare() { return true; }

    /// Whether the step in progress should be run without waiting for its end.
    [[nodiscard]] virtual bool urgent() const { return false; }

    void raise(Cue cue) { raised_.push_back(cue); }

    /// Raises Cue::leapt, and restarts the clock from the step that the match is now at.
    void leap();

    /// The match's own time at a time on the wall clock, or at the present.
    [[nodiscard]] Millis moment(Millis wall) const;
    [[nodiscard]] Millis moment() const { return moment(static_cast<Millis>(present_)); }

private:
    [[nodiscard]] bool step_is_due(double wall) const;

    engine::StepClock clock_;
    double speed_ = 1;
    double present_ = 0;
    MatchUpdate update_;
    std::vector<Cue> raised_;
};

} // namespace hopstone
