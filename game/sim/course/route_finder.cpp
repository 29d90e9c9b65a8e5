#include "game/sim/course/route_finder.hpp"

#include "game/sim/course/route_search.hpp"
#include "game/sim/course/solver.hpp"

namespace hopstone {
namespace {

struct SearchCancelled {};

/// One step of a crowded course can take milliseconds, so `keep_going` is asked by steps, not by flights.
Watchdog watchdog_for(std::function<bool()> keep_going) {
    constexpr int steps_between_questions = 8;
    return [keep_going = std::move(keep_going), steps = 0]() mutable {
        const bool is_time_to_ask = steps % steps_between_questions == 0;
        ++steps;
        if (is_time_to_ask && !keep_going()) {
            throw SearchCancelled{};
        }
    };
}

RouteResult search_for_route(const Course& course, const World& start, Millis least_window,
                             const SearchProgress& keep_going) {
    std::optional<RouteSearch> search;
    search.emplace(course, start, least_window,
                   watchdog_for([&] { return keep_going(search->strokes(), search->places()); }));
    for (bool has_more = true; has_more && !search->route();) {
        has_more = search->work();
    }
    if (search->route()) {
        return {RouteResult::Verdict::solved, *search->route(), least_window > 0};
    }
    return {search->was_trimmed() ? RouteResult::Verdict::gave_up : RouteResult::Verdict::unsolvable};
}

} // namespace

RouteResult find_route(const Course& course, const SearchProgress& keep_going) {
    if (!has_goal(course)) {
        return {};
    }
    try {
        const std::optional<World> start = settled_world(course, watchdog_for([&] { return keep_going(0, 0); }));
        if (!start) {
            return {};
        }
        const RouteResult fair = search_for_route(course, *start, window_floor, keep_going);
        return fair.verdict == RouteResult::Verdict::solved ? fair : search_for_route(course, *start, 0, keep_going);
    } catch (const SearchCancelled&) {
        return {RouteResult::Verdict::gave_up};
    }
}

} // namespace hopstone
