#pragma once

#include "game/rules/world.hpp"

#include <string>

namespace hopstone {

struct Course {
    std::string name;
    std::optional<int> par;
    double gravity = Tuning{}.gravity;
    Vec2 ball_at{0, 0};
    Vec2 ball_velocity{0, 0};
    std::vector<Piece> pieces;
};

/// Throws engine::BadInput with `source`, the line and the cause.
Course parse_course(std::string_view text, const std::string& source);
Course load_course(const std::string& path);

World world_of(const Course& course);

} // namespace hopstone
