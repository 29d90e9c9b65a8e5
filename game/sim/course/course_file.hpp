#pragma once

#include "game/sim/rules/world.hpp"

#include <string>

namespace hopstone {

struct Course {
    std::string name{};
    /// A line to show before the first jump.
    std::string hint{};
    std::optional<int> par{};
    std::optional<LandId> land{};
    double gravity = Tuning{}.gravity;
    Vec2 ball_at{0, 0};
    Vec2 ball_velocity{0, 0};
    std::vector<Piece> pieces{};

    [[nodiscard]] LandId shown_land() const { return land.value_or(LandId::dawn); }
    bool operator==(const Course&) const = default;
};

/// Format 2 adds the land.
inline constexpr std::int64_t course_format = 2;
inline constexpr std::size_t course_size_limit = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t most_pieces = 10000;

/// Throws engine::BadInput with `source`, the line and the cause.
Course parse_course(std::string_view text, const std::string& source);
Course load_course(const std::string& path);
/// For a course that is still being made: the ball may start inside a piece, and an unknown key only adds a message.
Course parse_unfinished_course(std::string_view text, const std::string& source,
                               std::vector<std::string>& unknown_keys);

bool starts_inside(Vec2 ball, const Piece& piece);

/// A hash of all that affects how a course plays, and so not of its name, hint, land or par. It is never 0.
std::uint64_t fingerprint_of(const Course& course);

/// The pieces are numbered from 1, and the ball has yet to come to rest.
World world_of(const Course& course);

bool has_goal(const Course& course);

/// Whether the ball is at rest on a goal.
bool at_goal(const World& world);

} // namespace hopstone
