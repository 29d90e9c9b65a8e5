#pragma once

#include "game/features/rooms/round_match.hpp"
#include "game/view/scene/effects.hpp"
#include "game/view/scene/landscape.hpp"

namespace hopstone {

/// Shows a room's rounds: the land, the two platforms and everyone's ball. It changes nothing in the match.
class RoundView {
public:
    struct Cast {
        /// Those whose balls wait on the first platform.
        std::span<const Guest> players;
        int own_id = 0;
    };

    RoundView(const Looks& looks, const World& stage);

    void note(const Events& events);
    /// `open` is the part of the window that no card covers, in pixels.
    void advance(const RoundMatch& match, Seconds elapsed, Vec2 pixels, const Bounds& open);
    void draw(DrawList& list, const RoundMatch& match, const Cast& cast) const;

    [[nodiscard]] const Land& land() const { return landscape_.land(); }

private:
    void draw_waiting(const Pen& pen, const RoundMatch& match, const Cast& cast) const;
    void draw_flight(const Pen& pen, const RoundMatch& match, const RoundFlight& flight, bool is_own) const;
    void draw_names(const Pen& pen, const RoundMatch& match, int own_id) const;
    /// It goes as low over the ball as is free, or is left out.
    void draw_name(const Pen& world, Vec2 ball, std::string_view name, const Colour& colour) const;

    const Looks& looks_;
    engine::Camera camera_;
    Vec2 pixels_{0, 0};
    Landscape landscape_;
    Effects effects_;
    Seconds clock_ = 0;
};

} // namespace hopstone
