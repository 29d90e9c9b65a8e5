#pragma once

#include "game/sim/course/course_file.hpp"

#include <functional>

namespace hopstone {

struct RouteResult {
    enum class Verdict : std::uint8_t { solved, unsolvable, gave_up };
    Verdict verdict = Verdict::unsolvable;
    std::vector<Jump> jumps{};
    /// Whether every jump has a window of at least 100 ms, all of which ends on the same piece and
    /// facing the same way.
    bool fair = false;
};

/// Called often with the strokes and resting places searched so far. Returning false gives up.
using SearchProgress = std::function<bool(int strokes, std::size_t places)>;

/// The fair route with the fewest strokes, or failing that, any route.

RouteResult find_route(const Course& course, const SearchProgress& keep_going);

} // namespace hopstone
