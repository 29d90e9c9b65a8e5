// Finds the jump that is played to someone who goes by ear.

#pragma once

#include "game/sim/course/route_search.hpp"

namespace hopstone {

/// One of the jumps that a resting ball can choose among.
struct JumpChoice {
    enum class Aim : std::uint8_t { next_platform, long_shot, charm };

    Aim aim = Aim::next_platform;
    /// From 0, and how many there are.
    std::size_t number = 0;
    std::size_t count = 1;
};

/// The choices come round in turn: a gate's three charms, or the next platform and then a long shot.
JumpChoice choice_in_turn(const World& world, std::size_t turn);

struct JumpPlan {
    /// Nothing if no jump lands.
    std::optional<Millis> hold{};
    /// The moment of the match at which to press, where that matters.
    std::optional<Millis> press{};
};

/// A job for the executor, a slice at a time.
class JumpPlanner {
public:
    struct Request {
        JumpChoice choice;
        /// A press that must be timed is at least this long from now, and the hold's length again.
        Millis lead = 0;
        /// It is released within this long from now.
        Millis limit = std::numeric_limits<Millis>::max();
        /// Null on the endless course.
        std::shared_ptr<const Course> course{};
    };

    /// The ball must be ready.
    JumpPlanner(World world, Request request);

    std::optional<JumpPlan> work();

private:
    std::optional<JumpPlan> search_route();
    std::optional<JumpPlan> search_moments(JumpSolver& solver);
    [[nodiscard]] JumpPlan most_forgiving_moment() const;

    /// Its waits count from now.
    World world_;
    Request request_;
    std::optional<JumpSolver> solver_;
    std::optional<RouteSearch> route_search_;
    /// For each moment that has been tried.
    std::vector<std::optional<Window>> windows_;
};

} // namespace hopstone
