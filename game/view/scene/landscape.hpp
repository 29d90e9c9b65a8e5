#pragma once

#include "engine/draw/camera.hpp"
#include "game/sim/rules/world.hpp"
#include "game/view/art/style/placement.hpp"

#include <optional>

namespace hopstone {

/// Which land is on show, and in what light. It blends to each new land, and announces its name.
class Landscape {
public:
    /// A designed course is all in one land. Any other has lands of its own, or else those of rules 1.
    Landscape(const Looks& looks, std::optional<LandId> fixed_land) : looks_(looks), fixed_land_(fixed_land) {}

    void cut_to(const World& world);
    void advance(const World& world, Seconds elapsed);

    [[nodiscard]] const Land& land() const { return lit_; }
    /// The land whose style a piece is drawn in.
    [[nodiscard]] LandId home_of(const Piece& piece) const;
    /// A gust of the new land's motifs, which goes behind the pieces.
    void draw_entry_gust(DrawList& list, const engine::Camera& camera) const;
    void draw_name(const Page& page) const;

private:
    struct Visit {
        LandId land;
        int round;

        bool operator==(const Visit&) const = default;
    };

    [[nodiscard]] static std::optional<Visit> visit_in(const World& world);
    void follow_visit(const World& world, Seconds elapsed);
    [[nodiscard]] Land unlit() const;

    const Looks& looks_;
    std::optional<LandId> fixed_land_;
    Land lit_;
    /// How far a streak has lit the sky, from 0 to 1.
    double blaze_ = 0;
    /// How many platforms' way the ball has come, eased.
    double progress_ = 0;
    /// What was on show when this visit began.
    Land left_behind_;
    std::optional<Visit> visit_;
    Seconds since_entering_ = 0;
    /// The first land's name waits for the first landing, since the title is in its place until then.
    std::optional<Seconds> since_naming_;
    Placer name_placer_;
};

} // namespace hopstone
