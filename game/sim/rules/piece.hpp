#pragma once

#include "game/sim/rules/charm.hpp"
#include "game/sim/rules/kind.hpp"
#include "game/sim/rules/land_id.hpp"
#include "game/sim/rules/tuning.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace hopstone {

struct Still {
    static constexpr std::string_view name{};
    bool operator==(const Still&) const = default;
};
struct Shuttle {
    static constexpr std::string_view name = "shuttle";
    Vec2 by;
    bool operator==(const Shuttle&) const = default;
};
struct Ellipse {
    static constexpr std::string_view name = "ellipse";
    double a;
    double c;
    bool operator==(const Ellipse&) const = default;
};
struct Orbit {
    static constexpr std::string_view name = "orbit";
    Vec2 around;
    bool operator==(const Orbit&) const = default;
};
struct Spin {
    static constexpr std::string_view name = "spin";
    bool operator==(const Spin&) const = default;
};

struct Motion {
    /// Shared courses and packed runs hold the index, so a new motion goes at the end.
    std::variant<Still, Shuttle, Ellipse, Orbit, Spin> path;
    /// Negative runs backwards.
    Seconds period = 0;
    /// The part of a lap that is already done at time 0.
    double phase = 0;

    explicit operator bool() const { return !std::holds_alternative<Still>(path); }
    [[nodiscard]] std::string_view name() const;
    bool operator==(const Motion&) const = default;
};

/// At time 0, relative to its cage's centre and axes.
struct Spark {
    Vec2 at;
    Vec2 velocity;
    bool operator==(const Spark&) const = default;
};

/// One thing in a course, as a file describes it.
struct Piece {
    Kind kind = Kind::stone;
    Vec2 at{0, 0};
    Vec2 size{1, 1};
    double degrees = 0;
    engine::Material material = traits(kind).material;
    Motion motion{};
    /// Where a perfect lies, along the top from its middle.
    double mark = 0;
    std::vector<Spark> sparks{};
    /// In an endless course, the number of the platform that this piece is or leads to. In a
    /// designed one, its own number.
    int stretch = 0;
    /// Only the platforms of rules 2 have a land.
    std::optional<LandId> land{};
    /// Points for reaching it over the platform before.
    int long_shot = 0;
    /// Whether it is in the designed run that ends its land.
    bool set_piece = false;
    /// Only a terrace between two lands has one. It has a mark for each charm.
    std::optional<Gate> gate{};

    [[nodiscard]] engine::Pose home() const { return {at, engine::from_degrees(degrees)}; }
    [[nodiscard]] double top() const { return at.y + size.y / 2; }
    [[nodiscard]] LandId shown_land() const { return land.value_or(classic_land_at(stretch)); }
    /// Which of a gate's charms has the place that is `along` its top from the middle, and where that charm's mark is.
    [[nodiscard]] std::size_t part_at(double along) const {
        return static_cast<std::size_t>(std::clamp(3 * (along / size.x + 0.5), 0.0, 2.0));
    }

    [[nodiscard]] double mark_of_part(std::size_t part) const { return (static_cast<double>(part) - 1) * size.x / 3; }

    /// Whether the moment of a press matters near it.
    [[nodiscard]] bool changes() const { return motion || !sparks.empty(); }
    bool operator==(const Piece&) const = default;
};

/// The two numbers that say where a motion goes, as its file has them: `by`, `a` and `c`, or `around`.
Vec2 shape_of(const Motion& motion);
/// The motion that is at this place in Motion::path, with that shape.
decltype(Motion::path) path_numbered(std::size_t number, Vec2 shape);

/// Empty for a still piece.
engine::Action action_of(const Motion& motion);

/// The path of a spark's centre in its cage's frame, from the origin.
engine::Action action_of(const Spark& spark, Vec2 cage_size);

/// The bounds of the piece over its whole motion.
Bounds range_of(const Piece& piece);

/// The speed of a piece's fastest point, at its fastest.
double top_speed(const Piece& piece);

/// How far a spark's centre can get from the middle of its cage.
Vec2 spark_room(Vec2 cage_size);

} // namespace hopstone
