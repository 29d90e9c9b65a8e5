#pragma once

#include "game/sim/course/course_file.hpp"
#include "game/sim/course/solver.hpp"

#include <limits>
#include <map>
#include <set>
#include <tuple>

namespace hopstone {

/// The longest wait that is worth trying from where the ball rests.
Millis longest_useful_wait(const World& world);

/// The world once the ball has first come to rest. Nothing if it never does.
std::optional<World> settled_world(const Course& course, const Watchdog& watchdog = {});

/// Searches a course breadth first over resting places, told apart to the half metre, a slice at a time.
class RouteSearch {
public:
    /// The search takes only jumps whose windows are at least `least_window`.
    RouteSearch(const Course& course, const World& start, Millis least_window, Watchdog watchdog = {});

    /// Returns false once there is nowhere new to go. It goes on past the first route.
    bool work();

    /// The route with the fewest strokes, once it has been found.
    [[nodiscard]] const std::optional<std::vector<Jump>>& route() const { return route_; }
    /// The route to the place so far that is nearest to the goal.
    [[nodiscard]] const std::vector<Jump>& nearest_route() const { return nearest_route_; }
    /// Whether it has left places out for lack of memory, and so can't say that there is no route.
    [[nodiscard]] bool was_trimmed() const { return trimmed_; }
    [[nodiscard]] int strokes() const { return strokes_; }
    [[nodiscard]] std::size_t places() const { return seen_.size(); }
    /// The numbers of the pieces that it has rested on.
    [[nodiscard]] std::set<int> pieces_reached() const;

private:
    /// A piece, a facing, and a half metre along the piece.
    using Place = std::tuple<int, double, std::int64_t>;

    struct Node {
        World world;
        std::vector<Jump> jumps;
    };

    struct Option {
        Jump jump;
        /// How far the hold is from the nearer end of its window.
        Millis margin = -1;
    };

    static Place place_of(const World& world);
    std::optional<Place> land(const Jump& jump);
    void scan_holds(Millis wait);
    void take_option(const Node& node);
    void begin_stroke();
    void trim();

    std::size_t most_nodes_;
    Vec2 goal_{0, 0};
    Vec2 goal_top_{0, 0};
    Millis margin_;
    Millis stride_;
    Watchdog watchdog_;

    std::vector<Node> frontier_;
    std::vector<Node> next_;
    /// The node that is being expanded, and how far that has got.
    std::size_t node_ = 0;
    std::optional<JumpSolver> solver_;
    Millis wait_ = 0;
    std::map<Place, Option> options_;

    std::set<Place> seen_;
    int strokes_ = -1;
    bool trimmed_ = false;
    std::optional<std::vector<Jump>> route_;
    std::vector<Jump> nearest_route_;
    double nearest_ = std::numeric_limits<double>::infinity();
};

} // namespace hopstone
