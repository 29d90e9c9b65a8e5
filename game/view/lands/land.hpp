#pragma once

#include "engine/draw/backdrop.hpp"
#include "game/sim/rules/land_id.hpp"
#include "game/view/lands/decor.hpp"

#include <array>
#include <string>
#include <vector>

namespace hopstone {

/// A land's colours, or a blend of two. These defaults stand in for one that cannot be read.
struct Land {
    /// In a blend, the land that has the greater share.
    LandId id = LandId::dawn;
    /// How much there is of each land.
    std::array<double, land_names.size()> shares{};

    std::array<Colour, 3> sky{engine::rgb(0x8fb0d8), engine::rgb(0xc4d0e0), engine::rgb(0xece8e4)};
    /// The sky at the height of a streak.
    std::array<Colour, 3> blaze = sky;
    std::array<Colour, engine::Backdrop::ridge_count> ridges{engine::rgb(0xcfd2de), engine::rgb(0xc2c6d6),
                                                             engine::rgb(0xb2b8cc), engine::rgb(0xa2a9c0)};
    Colour mist = engine::rgb(0xe4e2e4);
    Colour sun = engine::white;
    Colour glow = engine::white;
    Colour cloud = engine::white;
    Colour cap = engine::rgb(0xf4f0e4);
    Colour rock = engine::rgb(0x4a5070);
    Colour trim = engine::rgb(0xd8c8a8);
    Colour ink = engine::rgb(0x252840);
    Vec2 sun_at{0.8, 0.3};
    double sun_radius = 0.56;
    double glow_radius = 2.6;
    double stars = 0;

    /// Whether things stand out in it by being pale.
    [[nodiscard]] bool is_dark() const { return stars > 0.2; }
    /// Whether it is dark right down to the horizon.
    [[nodiscard]] bool is_night() const { return stars > 0.6; }
};

Land blend(Land from, const Land& to, double part);
/// The land in the light of a streak of perfects. `part` is from 0 to 1.
Land lit_by_streak(Land land, double part);
/// For high contrast: the background is washed towards one tone, so that the pieces and the text stand out.
Land washed_out(Land land);

class Lands {
public:
    /// A land that cannot be read gets plain colours, and leaves a complaint.
    explicit Lands(const std::string& path);

    [[nodiscard]] const Land& of(LandId id) const { return lands_.at(static_cast<std::size_t>(id)); }
    /// Each round differs a little from the first, which is round 0.
    [[nodiscard]] Land of(LandId id, int round) const;
    /// At a place along the course of rules 1, counted in platforms.
    [[nodiscard]] Land at(double platform) const;
    [[nodiscard]] const std::vector<std::string>& complaints() const { return complaints_; }

private:
    std::array<Land, land_names.size()> lands_;
    std::vector<std::string> complaints_;
};

} // namespace hopstone
