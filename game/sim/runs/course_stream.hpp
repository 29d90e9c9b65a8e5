#pragma once

#include "game/sim/course/stretch.hpp"
#include "game/sim/rules/world.hpp"

namespace hopstone {

/// Keeps a world stocked with the part of a long course that is near the ball.
class CourseStream {
public:
    // Past the edges of the widest window, even at the end of the longest jump. Replays hold what
    // was this far ahead, so it is part of their format.
    static constexpr double kept_ahead = 38;
    static constexpr double kept_behind = 22;
    /// Further than any one jump goes, whatever it bounces off.
    static constexpr double longest_leap = 40;

    /// Several times what any true course has there, so that a made-up replay can't make a step dear.
    static constexpr std::size_t most_pieces = 256;

    /// Also sets the ball on the first platform.
    CourseStream(World& world, StretchSource source);

    /// Adds what lies ahead and drops what lies behind. Call it after each landing.
    void follow(World& world);

private:
    /// Returns the stretch's platform, or nothing at the end of the course.
    Entity add_next(World& world);

    StretchSource source_;
    double frontier_ = 0;
};

} // namespace hopstone
