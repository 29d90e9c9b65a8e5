#include "game/course/route_finder.hpp"

#include "game/course/promise.hpp"
#include "game/course/solver.hpp"

#include <map>
#include <set>
#include <tuple>

namespace hopstone {
namespace {

constexpr Millis search_wait_stride = 100;
constexpr Seconds longest_searched_wait = 10;
/// Anything that moves within this distance makes the moment of the press matter.
constexpr double neighbourhood = 20;
/// Each place in the frontier holds a whole world. Past this many pieces in all, the search keeps
/// only the places nearest to a goal, and can no longer say that there is no route.
constexpr std::size_t frontier_budget = 100000;

/// A piece, a facing, and a half metre along the piece.
using Place = std::tuple<int, double, std::int64_t>;

Place place_of(const World& world) {
    const Blueprint& under = *world.registry.get<Placed>(world.ball().support).blueprint;
    const double along = world.ball().position.x - under.pose_at(world.time()).position.x;
    return {world.platform(), world.facing(), static_cast<std::int64_t>(std::floor(along * 2 + 0.5))};
}

bool same_landing(const std::optional<Place>& a, const std::optional<Place>& b) {
    return a && b && std::get<0>(*a) == std::get<0>(*b) && std::get<1>(*a) == std::get<1>(*b);
}

Millis patience_at(const World& world) {
    const Bounds nearby = Bounds::around(world.ball().position, {neighbourhood, neighbourhood});
    Seconds patience = 0;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        if (placed.piece().changes() && placed.blueprint->range.overlaps(nearby)) {
            patience = std::max({patience, std::abs(placed.piece().motion.period), placed.piece().motion ? 0.0 : 4.0});
        }
    }
    return static_cast<Millis>(std::min(patience, longest_searched_wait) * 1000);
}

struct GivenUp {};

/// One step of a crowded course can take milliseconds, so the asking is by steps and not by flights.
Watchdog asking(std::function<bool()> keep_going) {
    constexpr int steps_between_questions = 8;
    return [keep_going = std::move(keep_going), steps = 0]() mutable {
        if (steps++ % steps_between_questions == 0 && !keep_going()) {
            throw GivenUp{};
        }
    };
}

class Search {
public:
    Search(const Course& course, Millis least_window, const SearchProgress& keep_going)
        : course_(course), margin_(least_window / 2), stride_(least_window > 0 ? 25 : 4), keep_going_(keep_going) {}

    Route run(const World& start) {
        std::vector<Stop> frontier{{start, {}}};
        seen_.insert(place_of(start));
        for (; !frontier.empty(); ++strokes_) {
            for (const Stop& stop : frontier) {
                if (at_goal(stop.world)) {
                    return {Route::Verdict::solved, stop.jumps, margin_ > 0};
                }
            }
            std::vector<Stop> next;
            for (const Stop& stop : frontier) {
                expand(stop, next);
                trim(next);
            }
            frontier = std::move(next);
        }
        return {trimmed_ ? Route::Verdict::gave_up : Route::Verdict::unsolvable};
    }

private:
    struct Stop {
        World world;
        std::vector<Jump> jumps;
    };
    struct Option {
        Jump jump;
        /// How far the hold is from the nearer end of its window.
        Millis room = -1;
    };

    static std::optional<Place> land(JumpSolver& solver, const Jump& jump) {
        return solver.fly(jump).result == Result::missed ? std::nullopt : std::optional(place_of(solver.aftermath()));
    }

    /// Keeps, for each place not yet seen, the jump there with the most room.
    void survey(JumpSolver& solver, Millis wait, std::map<Place, Option>& options) const {
        std::vector<std::optional<Place>> ends;
        for (Millis hold = 0; hold <= full_charge; hold += stride_) {
            ends.push_back(land(solver, {wait, hold}));
        }
        for (std::size_t first = 0, end = 1; first < ends.size(); first = end++) {
            while (end < ends.size() && same_landing(ends[first], ends[end])) {
                ++end;
            }
            for (std::size_t i = first; i < end; ++i) {
                const Millis room = static_cast<Millis>(std::min(i - first, end - 1 - i)) * stride_;
                const std::optional<Place>& place = ends[i];
                if (place && room >= margin_ && !seen_.contains(*place) && room > options[*place].room) {
                    options[*place] = {{wait, static_cast<Millis>(i) * stride_}, room};
                }
            }
        }
    }

    void expand(const Stop& stop, std::vector<Stop>& next) {
        JumpSolver solver(stop.world, asking([this] { return keep_going_(strokes_, seen_.size()); }));
        std::map<Place, Option> options;
        for (Millis wait = 0, patience = patience_at(stop.world); wait <= patience; wait += search_wait_stride) {

            survey(solver, wait, options);
        }
        for (const auto& [place, option] : options) {
            const Jump jump = option.jump;
            bool unbroken = true;
            for (Millis hold = jump.hold - margin_; unbroken && hold <= jump.hold + margin_; ++hold) {
                unbroken = same_landing(place, land(solver, {jump.wait, hold}));
            }
            if (unbroken) {
                solver.fly(jump);
                seen_.insert(place);
                next.push_back({solver.aftermath(), stop.jumps});
                next.back().jumps.push_back(jump);
            }
        }
    }

    void trim(std::vector<Stop>& stops) {
        const std::size_t most = std::max<std::size_t>(frontier_budget / course_.pieces.size(), 8);
        if (stops.size() <= most) {
            return;
        }
        const auto goal = std::find_if(course_.pieces.begin(), course_.pieces.end(),
                                       [](const Piece& piece) { return piece.kind == Kind::goal; });
        const auto to_go = [&](const Stop& stop) {
            return at_goal(stop.world) ? 0 : engine::length(stop.world.ball().position - goal->at);
        };
        std::stable_sort(stops.begin(), stops.end(), [&](const Stop& a, const Stop& b) { return to_go(a) < to_go(b); });
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(most), stops.end());
        trimmed_ = true;
    }

    const Course& course_;
    Millis margin_;
    Millis stride_;
    const SearchProgress& keep_going_;
    std::set<Place> seen_;
    int strokes_ = 0;
    bool trimmed_ = false;
};

} // namespace

Route find_route(const Course& course, const SearchProgress& keep_going) {
    if (!has_goal(course)) {
        return {};
    }
    try {
        World start = world_of(course);
        Events events;
        if (fly(start, {}, events, asking([&] { return keep_going(0, 0); })).result == Result::missed) {
            return {};
        }
        const Route fair = Search(course, window_floor, keep_going).run(start);
        return fair.verdict == Route::Verdict::solved ? fair : Search(course, 0, keep_going).run(start);
    } catch (const GivenUp&) {
        return {Route::Verdict::gave_up};
    }
}

} // namespace hopstone
