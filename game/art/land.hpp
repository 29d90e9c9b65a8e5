#pragma once

#include "engine/draw/colour.hpp"
#include "game/rules/tuning.hpp"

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
    double peaks = 0;
    double stars = 0;
    /// How much there is of each kind of Life.
    std::array<double, 4> life{};
    Tune tune;

    [[nodiscard]] double amount(Life kind) const { return life.at(static_cast<std::size_t>(kind)); }
};

class Lands {
public:
    static constexpr int platforms_each = 20;

    explicit Lands(const std::string& path);

    /// At a place along the endless course, counted in platforms. Each round differs a little.
    [[nodiscard]] Land at(double platform) const;

private:
    [[nodiscard]] Land visit(std::size_t number) const;

    std::vector<Land> lands_;
};

} // namespace hopstone
