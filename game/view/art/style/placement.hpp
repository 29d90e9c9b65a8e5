// Keeps what is written over a scene off the jump. The scene reserves its pieces first, and each label, hint and
// notice then finds a free place and reserves that in turn.

#pragma once

#include "game/view/art/style/page.hpp"

#include <optional>

namespace hopstone {

using engine::Reserved;

/// The area is in the pen's units.
void reserve(const Pen& pen, const Bounds& area, Reserved::Kind kind = Reserved::Kind::firm);
/// Whether nothing firm has been reserved there.
bool is_free(const Pen& pen, const Bounds& area);

/// Finds the place of one thing that lasts many frames. It stays where it is until something comes in its way.
class Placer {
public:
    /// Reserves and returns the free place whose middle is nearest to `wanted`, or else the place that covers least.
    Bounds place(const Page& page, Vec2 size, Vec2 wanted) const;
    /// For a thing that can be left out: gives nothing if no place is free.
    [[nodiscard]] std::optional<Bounds> place_if_free(const Page& page, Vec2 size, Vec2 wanted) const;

private:
    [[nodiscard]] Bounds choose(const Page& page, Vec2 size, Vec2 wanted) const;

    mutable std::optional<Bounds> last_;
    mutable Vec2 last_wanted_{0, 0};
};

/// Wrapped text on a plate, which can be read over anything.
struct Plate {
    std::string_view text;
    Colour ink = palette::cream;
    Colour ground = palette::plum.faded(0.92);
    double text_size = type_size::body;
    Weight weight = Weight::regular;
};

/// With no place `wanted`, it goes as near the top as it can.
void draw_plate(const Page& page, const Plate& plate, const Placer& placer, std::optional<Vec2> wanted = {});

} // namespace hopstone
