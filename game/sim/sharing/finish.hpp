#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/runs/course_run.hpp"
#include "game/sim/sharing/share_code.hpp"

namespace hopstone {

/// A course, and the strokes that someone finished it in. It is a course's replay, and what is shared.
/// It is worth nothing until they have been played again.
struct Finish {
    Course course{};
    std::string name{};
    BallId ball = BallId::pip;
    std::vector<CourseStroke> strokes{};

    bool operator==(const Finish&) const = default;
};

inline constexpr std::size_t most_shared_pieces = 500;
inline constexpr std::size_t most_shared_strokes = 500;

/// The most steps that a finish of this course may take, so that proving it is bounded work.
Tick most_steps_on(const Course& course);

/// Throws BadChallenge if it is past the limits.
std::string finish_text(const Finish& finish);
/// Whether some text holds a sound code of a course. Throws BadChallenge if it holds no sound code at all.
bool holds_finish(std::string_view text);
/// Throws BadChallenge.
Finish parse_finish(std::string_view text);

} // namespace hopstone
