#pragma once

#include "game/art/looks.hpp"
#include "game/rules/world.hpp"
#include <optional>

namespace hopstone {

/// Which land is on show: it changes as the ball goes on, and is named as the ball enters.
class Landscape {
public:
    /// A course with no lands of its own borrows those of rules 1, from this place on.
    Landscape(const Looks& looks, double borrowed) : looks_(looks), borrowed_(borrowed) {}

    /// `progress` is how many platforms' way the ball has come.
    void cut_to(const World& world, double progress);
    void advance(const World& world, double progress, Seconds elapsed);

    [[nodiscard]] const Land& land() const { return land_; }
    void draw_name(DrawList& list) const;

private:
    struct Visit {
        LandId land;
        int round;

        bool operator==(const Visit&) const = default;
    };

    [[nodiscard]] static std::optional<Visit> visit_in(const World& world);

    const Looks& looks_;
    double borrowed_;
    Land land_;
    /// What was on show when this visit began.
    Land left_behind_;
    std::optional<Visit> visit_;
    Seconds since_entering_ = 0;
    /// The first land's name waits for the first landing, since the title is in its place until then.
    std::optional<Seconds> since_naming_;
};

} // namespace hopstone
