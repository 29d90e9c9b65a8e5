#pragma once

#include "engine/draw/scales.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

namespace space = engine::space;
namespace type_size = engine::type_size;

/// Whether a page of this size, in the interface's units, is a phone's held upright, or as narrow as one.
inline bool is_narrow(Vec2 page_size) {
    return page_size.x < 500;
}

/// The part of the window that is clear of notches and keyboards, in the interface's units and with y down.
struct Page {
    Pen pen;
    Vec2 size;
};

/// Pixels to a unit of the page. A unit is never less than a point, so no text is ever too small to read.
double page_scale(Vec2 pixels, const Looks& looks);
/// The page's place in the window, in pixels.
Bounds page_area(Vec2 pixels, const Looks& looks);
Page page_of(DrawList& list, const Looks& looks);

/// How much of a page a card that stands aside may take: from the right of a wide page, or the top of a tall one.
Vec2 aside_room(Vec2 page_size);

/// How much a label in the world is enlarged, so that it stays legible in a small or upright window.
double label_scale(double zoom, Vec2 pixels, const Looks& looks);
/// A pen at a place in the world, enlarged by label_scale().
Pen label_pen(const Pen& world, Vec2 at, const Looks& looks);
/// The smallest text for such a pen.
inline constexpr double least_label_size = 0.2;

/// An ink that can be read on the backdrop at a point, given in pixels.
Colour ink_at(const DrawList& list, Vec2 pixel, const Land& land);

/// Wrapped text straight on the sky, in an ink that stands out there. `at` is at the top of its first line.
/// Reserves its room, and returns its foot.
double write_on_sky(const Page& page, std::string_view text, Vec2 at, engine::TextStyle style, const Land& land);

double tally_left(Vec2 page_size);
/// The large number at the top left, and up to two lines under it. Returns its foot.
double draw_tally(const Page& page, const Land& land, std::string_view number, std::string_view first,
                  std::string_view second);

/// Three stars about `centre`. Those not earned are small as well as dim.
void draw_rating(const Pen& pen, Vec2 centre, double radius, int earned);

} // namespace hopstone
