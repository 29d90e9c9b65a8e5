#include "engine/action/action.hpp"

#include <limits>

namespace engine::action {

Action move(Vec2 by, Seconds duration, Ease ease) {
    return {duration, [=](const Pose& start, Seconds time) {
                return Pose{start.position + by * ease(time / duration), start.angle};
            }};
}

Action spin(Turns by, Seconds duration, Ease ease) {
    return {duration, [=](const Pose& start, Seconds time) {
                return Pose{start.position, start.angle + by * ease(time / duration)};
            }};
}

Action ellipse(double a, double c, Seconds period) {
    const double b = std::sqrt(a * a - c * c);
    return {std::abs(period), [=](const Pose& start, Seconds time) {
                const Rotation turned = rotation(time / period);
                return Pose{start.position + Vec2{-a * turned.cos, b * turned.sin}, start.angle};
            }};
}

Action orbit(Vec2 around, Seconds period) {
    return {std::abs(period), [=](const Pose& start, Seconds time) {
                return Pose{around + rotation(time / period).apply(start.position - around), start.angle};
            }};
}

Action sequence(std::vector<Action> parts) {
    Seconds total = 0;
    for (const Action& part : parts) {
        total += part.duration();
    }
    return {total, [parts = std::move(parts)](Pose pose, Seconds time) {
                for (const Action& part : parts) {
                    pose = part.apply(pose, time);
                    time -= part.duration();
                    if (time <= 0) {
                        break;
                    }
                }
                return pose;
            }};
}

Action repeat(Action lap, double phase) {
    return {std::numeric_limits<Seconds>::infinity(), [lap = std::move(lap), phase](const Pose& start, Seconds time) {
                return lap.apply(start, fraction(time / lap.duration() + phase) * lap.duration());
            }};
}

} // namespace engine::action
