#pragma once

#include "game/sim/course/waiting_ball.hpp"
#include "game/sim/rules/tuning.hpp"

namespace hopstone {

/// The promise: no jump has a narrower window, and where timing matters, such a window opens within
/// `longest_wait` of any arrival and stays open for `least_opening`.
inline constexpr Millis window_floor = 100;
inline constexpr Millis longest_wait = 4000;
inline constexpr Millis least_opening = 150;

/// The camera never shows less than this, so no stretch may need more.
inline constexpr Vec2 stretch_limit{12.8, 6.6};

/// An unbroken range of milliseconds, both ends included.
struct Window {
    Millis first = 0;
    Millis last = 0;

    [[nodiscard]] Millis length() const { return last - first; }
    [[nodiscard]] Millis middle() const { return (first + last) / 2; }
    /// Negative if `hold` is short of the window, positive if past it, and 0 inside.
    [[nodiscard]] Millis miss_by(Millis hold) const { return hold - std::clamp(hold, first, last); }
    bool operator==(const Window&) const = default;
};

/// From a value that passes, walks both ways by `stride`, within `limits`, for as long as values
/// pass and the range is shorter than `enough`.
template <typename Test> Window widen(Millis from, Window limits, Millis stride, Millis enough, Test passes) {
    Window found{from, from};
    while (found.length() < enough && found.first - stride >= limits.first && passes(found.first - stride)) {
        found.first -= stride;
    }
    while (found.length() < enough && found.last + stride <= limits.last && passes(found.last + stride)) {
        found.last += stride;
    }
    return found;
}

/// Answers "what if?" for a ball at rest, by flying copies of its world with the game's own step.
class JumpSolver {
public:
    /// The ball must be ready, and no jump asked about may be pressed before the world's next step.
    explicit JumpSolver(const World& world, Watchdog watchdog = {});

    /// From now on only this platform counts as a landing. With none, any further on does.
    void aim_at(std::optional<int> platform);

    /// From now on the ball waits this far `along` its platform from the middle.
    void move_ball(double along);

    Outcome fly(const Jump& jump);
    /// Whether a jump lands on the target. This is quicker than fly(), and leaves aftermath() meaningless.
    bool lands(const Jump& jump);
    /// The world as the last flight left it.
    [[nodiscard]] const World& aftermath() const { return scratch_; }

    /// The longest window for a press after `wait`, flown millisecond by millisecond.
    std::optional<Window> window(Millis wait);

    /// The same with far fewer flights. Its ends are within 20 ms, and one under 80 ms long may be passed over.
    std::optional<Window> rough_window(Millis wait);
    /// The window, of any platform, that `jump` hit or was most likely aimed at, with its ends found to within
    /// `stride`.
    std::optional<Window> aimed_window(const Jump& jump, Millis stride);

    struct Plan {
        Millis wait = 0;
        std::optional<Window> window;
    };
    /// The first press within `patience` whose window is as long as `wanted`, or else one near the best.
    /// It never settles for an unfair window while a press on its 50 ms lattice has a fair one.
    Plan plan(Millis wanted, Millis patience);

private:
    [[nodiscard]] std::optional<Window> longest_window(Millis wait, Millis probe_gap, Millis stride);
    [[nodiscard]] bool counts(int platform) const {
        return target_ ? platform == *target_ : platform > start_.platform();
    }
    /// Whether closed forms alone show that a jump lands.
    bool is_sure_of(const Jump& jump);
    /// Sets the scratch world to the step of the launch. False if the ball is no longer ready by then.
    bool set_up(const Jump& jump);

    Watchdog watchdog_;
    World start_;
    std::optional<int> target_;
    /// The target, or else the next platform.
    int likely_platform_ = 0;
    Entity likely_entity_;
    WaitingBall waiting_;
    World scratch_;
    Events events_;
};

} // namespace hopstone
