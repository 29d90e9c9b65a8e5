#pragma once

#include "engine/action/ease.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace engine {

/// A change of pose as a function of time. It keeps no state, so nothing drifts, any moment can be
/// asked for in any order, and copies are cheap. The default action does nothing and takes no time.
class Action {
public:
    /// Is only called with times from 0 to the action's duration.
    using Path = std::function<Pose(const Pose& start, Seconds time)>;

    Action() = default;
    Action(Seconds duration, Path path) : duration_(duration), path_(std::make_shared<const Path>(std::move(path))) {}

    explicit operator bool() const { return path_ != nullptr; }
    [[nodiscard]] Seconds duration() const { return duration_; }

    /// Where something that began at `start` is. It holds still before the beginning and after the end.
    [[nodiscard]] Pose apply(const Pose& start, Seconds time) const {
        return path_ ? (*path_)(start, std::clamp(time, 0.0, duration_)) : start;
    }

private:
    Seconds duration_ = 0;
    std::shared_ptr<const Path> path_;
};

/// Durations are positive. Where there is a period, a negative one runs backwards.
namespace action {

Action move(Vec2 by, Seconds duration, Ease ease = ease::linear);
Action spin(Turns by, Seconds duration, Ease ease = ease::linear);

/// One lap round the starting position, from the left end over the top. `a` is the semi-major axis
/// and `c`, at most `a`, the distance from the centre to a focus.
Action ellipse(double a, double c, Seconds period);

/// One counter-clockwise lap about a point, without turning.
Action orbit(Vec2 around, Seconds period);

/// Each part begins where and when the one before it ends.
Action sequence(std::vector<Action> parts);

/// For ever, each lap from the starting pose. It begins `phase` of the way through a lap.
Action repeat(Action lap, double phase = 0);

} // namespace action
} // namespace engine
