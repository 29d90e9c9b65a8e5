#pragma once

#include "game/view/art/style/looks.hpp"

#include <vector>

namespace hopstone {

/// The flight home by balloon: from the summit back over every land, as the player's other balls join in, to the
/// dawn. It is a function of the time alone.
class EndingScene {
public:
    static constexpr Seconds lift_off = 4.5;
    static constexpr Seconds touch_down = 31;

    /// The player's own ball is the first.
    EndingScene(const Looks& looks, std::vector<BallId> balls);

    [[nodiscard]] static LandId land_at(Seconds time);

    void draw(DrawList& list, Seconds time) const;

private:
    void draw_ground(const Pen& pen, const Bounds& view, const Land& land, Seconds clock) const;
    void draw_traveller(const Pen& pen, std::size_t number, double camera, Seconds time) const;

    const Looks& looks_;
    std::vector<BallId> balls_;
    std::vector<Blueprint> ground_;
};

} // namespace hopstone
