#pragma once

#include "engine/core/random.hpp"
#include "game/sim/course/stretch.hpp"
#include "game/sim/generator/recipe.hpp"

#include <span>
#include <utility>

namespace hopstone {

// What generators build from. Released courses are made of these, so they are added to and never changed.

inline constexpr double slab_thickness = 0.3;

/// The proof asks for this much more than the promise, to cover the gaps in its lattice.
inline constexpr Millis window_margin = 20;
inline constexpr Millis opening_margin = 150;

/// Measurements are rounded so that replays stay short and readable.
double round_to_mm(double metres);
Vec2 round_to_mm(Vec2 point);

/// std::shuffle differs between libraries.
template <typename T> void shuffle(std::span<T> items, engine::Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

/// What the next stretch must know of the one before.
struct Takeoff {
    explicit Takeoff(const Stretch& before);

    /// The middle of its platform's top, averaged over its travels.
    Vec2 from{0, 0};
    double width = 0;
    double left = 0;
    /// Nothing of it reaches further right.
    double clear_from = 0;
};

/// The time in which everything that moves repeats, in the stretch after this platform.
Seconds choose_cycle(const Piece& from, engine::Random& random);

/// All that a player must see of a platform and the pieces after it.
Bounds view_needed(const Piece& from, const Stretch& stretch);
bool fits_view(const Piece& from, const Stretch& stretch);

Piece pillar(Kind kind, double x, double top, double width);

/// Sets a slab going on a path about the origin. `sway` scales the path.
void set_travelling(Piece& slab, Travel travel, double sway, Seconds cycle, engine::Random& random);
/// Moves a traveller and its path together, until the middle of its range is at `centre`.
void centre_path(Piece& slab, Vec2 centre);

/// Slides a ramp or a spring along until a ball bounces off its middle to `target`.
void aim_pad(Piece& pad, Vec2 from, Vec2 target, const Tuning& tuning);

/// A wall behind a ledge, which returns what overshoots.
Piece backboard_behind(const Piece& ledge, double height);

/// A cage or a blade stands across the arc that leads to a platform.
Piece cage_before(const Piece& platform, const Takeoff& takeoff, std::size_t sparks, Seconds cycle,
                  engine::Random& random);
Piece blade_before(const Piece& platform, const Takeoff& takeoff, Seconds cycle, engine::Random& random);

} // namespace hopstone
