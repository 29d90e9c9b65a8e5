#pragma once

#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// The window as the interface sees it, with y down. At the usual scale it is at least 640 by 720
/// units, whatever its shape and density.
struct Page {
    Pen pen;
    Vec2 size;

    [[nodiscard]] bool wide() const { return size.x > size.y; }
};

/// Pixels to a unit of the page.
double page_scale(Vec2 pixels, const Looks& looks);
/// How much a label in the world is enlarged, so that it stays legible in a small or upright window.
double label_scale(double zoom, Vec2 pixels, const Looks& looks);
/// A pen at a place in the world, enlarged by label_scale().
Pen label_pen(const Pen& world, Vec2 at, const Looks& looks);
Page page_of(DrawList& list, const Looks& looks);

/// Wrapped text on a dark plate, which can be read over anything. Returns the plate's foot.
double draw_plate(const Page& page, std::string_view text, double top, double size,
                  const Colour& colour = palette::cream);

/// A plate between the tally and the pause button, or under them if the page is narrow.
/// A `low` one goes under the ground line instead.
void draw_hint(const Page& page, std::string_view text, bool low);

/// An ink that can be read on the backdrop at a point, given in pixels.
Colour ink_at(const DrawList& list, Vec2 pixel, const Land& land);

/// One line straight on the sky, in an ink that stands out there.
void write_on_sky(const Page& page, std::string_view text, Vec2 at, engine::TextStyle style, const Land& land);

/// The large number at the top left, and up to two lines under it.
void draw_tally(const Page& page, const Land& land, std::string_view number, std::string_view first,
                std::string_view second);

/// Three stars about `centre`. Those not earned are small as well as dim.
void draw_rating(const Pen& pen, Vec2 centre, double radius, int earned);

} // namespace hopstone
