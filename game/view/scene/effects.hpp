#pragma once

#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// Short-lived decoration: dust, fire, confetti, ripples and rising numbers. It has its own random
/// numbers and fixed room, so it can neither change a run nor allocate.
class Effects {
public:
    enum class ParticleShape : std::uint8_t { puff, chip, flame, glint, confetti };

    struct Burst {
        ParticleShape shape;
        Vec2 at;
        Colour colour;
        int count = 1;
        /// Each shape's velocity is `drift` plus up to `spread` either way on each axis.
        Vec2 spread{1, 1};
        Vec2 drift{0, 0};
        double size = 0.07;
        /// Each starts up to this far from `at`.
        Vec2 area{0, 0};
    };

    explicit Effects(const Looks& looks);

    void burst(const Burst& burst);
    void ripple(Vec2 at, int rings);
    void announce(Vec2 at, const Phrase& number, const Phrase& caption, bool is_grand = false);
    /// Rays that spread behind the pieces.
    void shine(Vec2 at) { shine_ = {at, 0, 0}; }
    /// A gold ring with a streak's count, which falls to pieces.
    void break_ring(Vec2 at, int streak) { broken_ring_ = {at, streak, 0}; }
    void throw_confetti(Vec2 from);
    void celebrate(const Bounds& view);
    void clear();

    void advance(Seconds elapsed);
    void draw_shine(const Pen& world) const;
    void draw_particles(const Pen& world) const;
    /// Keeps labels out of the way that the call-out rises through.
    void reserve_numbers(const Pen& world) const;
    void draw_numbers(const Pen& world, const Land& land) const;

private:
    struct Particle {
        ParticleShape shape;
        Vec2 position;
        Vec2 velocity;
        Colour colour;
        double size;
        double spin;
        Seconds life;
        Seconds age;
    };
    struct Ripple {
        Vec2 at{0, 0};
        int rings = 0;
        Seconds age = 0;
    };
    struct Announcement {
        Vec2 at{0, 0};
        Phrase number;
        Phrase caption;
        bool is_grand = false;
        Seconds age = 0;
    };

    /// Something that happens once at a place.
    struct Flourish {
        Vec2 at{0, 0};
        int count = 0;
        Seconds age = 100;
    };

    void draw_broken_ring(const Pen& world) const;

    const Looks& looks_;
    engine::Random random_{1};
    std::vector<Particle> particles_;
    Ripple ripple_;
    Flourish shine_;
    Flourish broken_ring_;
    std::optional<Announcement> announcement_;
};

} // namespace hopstone
