#pragma once

#include "engine/draw/colour.hpp"
#include "game/rules/tuning.hpp"

#include "game/rules/land_id.hpp"
#include <array>
#include <string>
#include <vector>

namespace hopstone {

using engine::Colour;

enum class Life : std::uint8_t { birds, snow, sand, fireflies };

struct Tune {
    int root = 60;
    std::array<int, 5> scale{};
    Seconds beat = 0.5;
};

/// A land's look and music, or a blend of two.
struct Land {
    std::array<Colour, 3> sky;
    std::array<Colour, 3> ridges;
    Colour mist;
    Colour sun;
    Colour glow;
    Colour cloud;
    Colour cap;
    Colour rock;
    Colour ink;
    Vec2 sun_at{0, 0};
    /// How much the skyline is of each shape, and not of rolling hills.
    double peaks = 0;
    double domes = 0;
    double billows = 0;
    double stars = 0;
    /// How much there is of each kind of Life.
    std::array<double, 4> life{};
    Tune tune;

    [[nodiscard]] double amount(Life kind) const { return life.at(static_cast<std::size_t>(kind)); }
};

/// The tune is that of whichever has the greater part.
Land blend(Land from, const Land& to, double part);

class Lands {
public:
    explicit Lands(const std::string& path);

    /// Each round differs a little from the first, which is round 0.
    [[nodiscard]] Land of(LandId id, int round = 0) const;
    /// At a place along the course of rules 1, counted in platforms.
    [[nodiscard]] Land at(double platform) const;

private:
    std::array<Land, land_names.size()> lands_;
};

} // namespace hopstone
