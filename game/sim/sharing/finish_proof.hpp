#pragma once

#include "game/sim/sharing/finish.hpp"

#include <memory>

namespace hopstone {

/// Gives a finish's strokes to the game's own step.
class FinishPlayer {
public:
    /// The finish must outlive it.
    explicit FinishPlayer(const Finish& finish) : finish_(&finish), run_(finish.course) {}

    /// Returns whether a missed ball was put back instead.
    bool step(Events& events);

    [[nodiscard]] const CourseRun& run() const { return run_; }
    /// Unlike the world's clock, this never goes back.
    [[nodiscard]] Tick steps() const { return steps_; }
    /// Null after the last stroke.
    [[nodiscard]] const CourseStroke* next_stroke() const;
    /// How long the ball has been charging, if it is.
    [[nodiscard]] std::optional<Millis> charge() const;

private:
    const Finish* finish_;
    CourseRun run_;
    Tick steps_ = 0;
    Tick since_miss_ = 0;
};

/// A finish that has been played again, and what was seen of it.
struct ProvedFinish {
    struct Flight {
        /// The ball after each step.
        std::vector<Vec2> path{};
        /// On the world's clock, and the numbers of the pieces at its ends.
        Tick launched = 0;
        int from = 0;
        int to = 0;
        /// Where its charge began, in FinishPlayer's steps.
        Tick pressed = 0;
    };

    Finish finish;
    int strokes = 0;
    Tick steps = 0;
    /// Only the flights that landed.
    std::vector<Flight> flights{};
};

/// Plays a finish again, a slice at a time.
class FinishProof {
public:
    explicit FinishProof(Finish finish);

    /// Throws BadChallenge unless it reaches the goal as it says, within the limits.
    std::optional<std::shared_ptr<const ProvedFinish>> work();

private:
    void take_step();

    std::shared_ptr<ProvedFinish> proved_;
    FinishPlayer player_;
    std::optional<ProvedFinish::Flight> flight_;
    Events events_;
};

/// Runs a FinishProof to its end on this thread.
std::shared_ptr<const ProvedFinish> prove(Finish finish);

} // namespace hopstone
