#pragma once

#include "game/rules/world.hpp"

#include <string>

namespace hopstone {

struct Course {
    std::string name{};
    /// A line to show before the first jump.
    std::string hint{};
    std::optional<int> par{};
    double gravity = Tuning{}.gravity;
    Vec2 ball_at{0, 0};
    Vec2 ball_velocity{0, 0};
    std::vector<Piece> pieces{};
};

/// Throws engine::BadInput with `source`, the line and the cause.
Course parse_course(std::string_view text, const std::string& source);
Course load_course(const std::string& path);

/// The pieces are numbered from 1, and the ball has yet to come to rest.
World world_of(const Course& course);

bool has_goal(const Course& course);

/// Whether the ball is at rest on a goal.
bool at_goal(const World& world);

} // namespace hopstone
