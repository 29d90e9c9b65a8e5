#pragma once

#include "game/sim/generator/recipe.hpp"
#include "game/sim/rules/land_id.hpp"
#include "game/sim/rules/tuning.hpp"

#include <optional>
#include <string_view>

namespace hopstone {

/// What a set piece asks of a travelling platform. Whatever it leaves open is drawn by the seed.
struct MotionSpec {
    /// A shuttle's way, in units of its sway.
    std::optional<Vec2> heading{};
    /// 1 goes round counter-clockwise, and −1 clockwise.
    std::optional<double> turn{};
    std::optional<double> phase{};
};

/// One jump of the journey, before it has any measurements in metres across.
struct Leg {
    Recipe recipe{};
    /// The hold that it is built round, in milliseconds. A long shot's is from the platform before last.
    double hold = 0;
    /// How far its platform is above the last one.
    double rise = 0;
    MotionSpec motion{};

    enum class Part : std::uint8_t { ordinary, safe_hop, long_shot };
    Part part = Part::ordinary;
    /// The name of the set piece that the leg belongs to, if any.
    std::string_view set_piece{};
    LandId land = LandId::dawn;
    /// The height of its platform.
    double top = 0;
};

} // namespace hopstone
