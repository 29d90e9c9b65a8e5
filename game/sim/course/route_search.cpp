#include "game/sim/course/route_search.hpp"

namespace hopstone {
namespace {

constexpr Millis search_wait_stride = 100;
constexpr Seconds longest_searched_wait = 10;
/// Anything that moves within this distance makes the moment of the press matter.
constexpr double neighbourhood = 20;
/// Each place in the frontier holds a whole world. Past this many pieces in all, the search keeps
/// only the places nearest to a goal.
constexpr std::size_t frontier_budget = 100000;

template <typename Place> bool same_landing(const std::optional<Place>& a, const std::optional<Place>& b) {
    return a && b && std::get<0>(*a) == std::get<0>(*b) && std::get<1>(*a) == std::get<1>(*b);
}

} // namespace

Millis longest_useful_wait(const World& world) {
    const Bounds nearby = Bounds::around(world.ball().position, {neighbourhood, neighbourhood});
    Seconds patience = 0;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        if (placed.piece().changes() && placed.blueprint->range.overlaps(nearby)) {
            patience = std::max({patience, std::abs(placed.piece().motion.period), placed.piece().motion ? 0.0 : 4.0});
        }
    }
    return static_cast<Millis>(std::min(patience, longest_searched_wait) * 1000);
}

std::optional<World> settled_world(const Course& course, const Watchdog& watchdog) {
    World world = world_of(course);
    Events events;
    return fly(world, {}, events, watchdog).result != Result::missed ? std::optional(std::move(world)) : std::nullopt;
}

RouteSearch::RouteSearch(const Course& course, const World& start, Millis least_window, Watchdog watchdog)
    : most_nodes_(std::max<std::size_t>(frontier_budget / course.pieces.size(), 8)), margin_(least_window / 2),
      stride_(least_window > 0 ? 25 : 4), watchdog_(std::move(watchdog)), next_{{start, {}}}, seen_{place_of(start)} {
    const auto goal = std::ranges::find(course.pieces, Kind::goal, &Piece::kind);
    if (goal != course.pieces.end()) {
        goal_ = goal->at;
        goal_top_ = {goal->at.x, goal->top()};
    }
}

RouteSearch::Place RouteSearch::place_of(const World& world) {
    const Blueprint& under = *world.registry.get<Placed>(world.ball().support).blueprint;
    const double along = world.ball().position.x - under.pose_at(world.time()).position.x;
    return {world.platform(), world.facing(), static_cast<std::int64_t>(std::floor(along * 2 + 0.5))};
}

std::optional<RouteSearch::Place> RouteSearch::land(const Jump& jump) {
    return solver_->fly(jump).result == Result::missed ? std::nullopt : std::optional(place_of(solver_->aftermath()));
}

std::set<int> RouteSearch::pieces_reached() const {
    std::set<int> pieces;
    for (const Place& place : seen_) {
        pieces.insert(std::get<0>(place));
    }
    return pieces;
}

bool RouteSearch::work() {
    if (node_ == frontier_.size()) {
        begin_stroke();
        return !frontier_.empty();
    }
    const Node& node = frontier_[node_];
    if (!solver_) {
        solver_.emplace(node.world, watchdog_);
        wait_ = 0;
    }
    if (wait_ <= longest_useful_wait(node.world)) {
        scan_holds(wait_);
        wait_ += search_wait_stride;
    } else if (!options_.empty()) {
        take_option(node);
    } else {
        trim();
        solver_.reset();
        ++node_;
    }
    return true;
}

void RouteSearch::begin_stroke() {
    frontier_ = std::exchange(next_, {});
    node_ = 0;
    ++strokes_;
    for (const Node& node : frontier_) {
        if (!route_ && at_goal(node.world)) {
            route_ = node.jumps;
        }
        // Another stroke must bring it a good way nearer.
        const double distance = engine::length(node.world.ball().position - goal_top_) + 2 * strokes_;
        if (distance < nearest_) {
            nearest_ = distance;
            nearest_route_ = node.jumps;
        }
    }
    std::erase_if(frontier_, [](const Node& node) { return at_goal(node.world); });
}

// Keeps, for each place not yet seen, the jump there with the most room.
void RouteSearch::scan_holds(Millis wait) {
    std::vector<std::optional<Place>> ends;
    for (Millis hold = 0; hold <= full_charge; hold += stride_) {
        ends.push_back(land({wait, hold}));
    }
    for (std::size_t first = 0, end = 1; first < ends.size(); first = end++) {
        while (end < ends.size() && same_landing(ends[first], ends[end])) {
            ++end;
        }
        for (std::size_t i = first; i < end; ++i) {
            const Millis margin = static_cast<Millis>(std::min(i - first, end - 1 - i)) * stride_;
            const std::optional<Place>& place = ends[i];
            if (place && margin >= margin_ && !seen_.contains(*place) && margin > options_[*place].margin) {
                options_[*place] = {{wait, static_cast<Millis>(i) * stride_}, margin};
            }
        }
    }
}

void RouteSearch::take_option(const Node& node) {
    const auto option = options_.extract(options_.begin());
    const Jump jump = option.mapped().jump;
    for (Millis hold = jump.hold - margin_; hold <= jump.hold + margin_; ++hold) {
        if (!same_landing(std::optional(option.key()), land({jump.wait, hold}))) {
            return;
        }
    }
    solver_->fly(jump);
    seen_.insert(option.key());
    next_.push_back({solver_->aftermath(), node.jumps});
    next_.back().jumps.push_back(jump);
}

void RouteSearch::trim() {
    if (next_.size() <= most_nodes_) {
        return;
    }
    const auto to_go = [&](const Node& node) {
        return at_goal(node.world) ? 0 : engine::length(node.world.ball().position - goal_);
    };
    std::ranges::stable_sort(next_, {}, to_go);
    next_.erase(next_.begin() + static_cast<std::ptrdiff_t>(most_nodes_), next_.end());
    trimmed_ = true;
}

} // namespace hopstone
