#include "game/view/art/style/page.hpp"

#include "game/view/art/style/placement.hpp"

namespace hopstone {
namespace {

/// A window with more points than this both ways has larger units.
constexpr Vec2 roomy_window{600, 620};
constexpr double aside_card_width = 380;

bool has_small_tally(Vec2 page_size) {
    return is_narrow(page_size) || page_size.y < 420;
}

} // namespace

double page_scale(Vec2 pixels, const Looks& looks) {
    const double density = looks.surface.density;
    const double roominess = std::min(pixels.x / roomy_window.x, pixels.y / roomy_window.y);
    return std::max(std::max(roominess, density) * looks.interface_scale, density);
}

Bounds page_area(Vec2 pixels, const Looks& looks) {
    const Surface& surface = looks.surface;
    const Vec2 size = pixels - surface.covered_before - surface.covered_after;
    return Bounds::from_corner(surface.covered_before, {std::max(size.x, 1.0), std::max(size.y, 1.0)});
}

Page page_of(DrawList& list, const Looks& looks) {
    const double scale = page_scale(list.size(), looks);
    const Bounds area = page_area(list.size(), looks);
    return {Pen(list).at(area.min).scaled(scale), area.size() / scale};
}

Vec2 aside_room(Vec2 page_size) {
    if (page_size.x > page_size.y) {
        const double wanted = std::clamp(0.6 * page_size.x, 320.0, aside_card_width + 2 * space::section);
        return {std::min(wanted, page_size.x), 0};
    }
    return {0, std::min(std::clamp(0.64 * page_size.y, 400.0, 520.0), page_size.y)};
}

double label_scale(double zoom, Vec2 pixels, const Looks& looks) {
    const double least_zoom = type_size::small / least_label_size * page_scale(pixels, looks);
    return std::max(looks.interface_scale, least_zoom / zoom);
}

Pen label_pen(const Pen& world, Vec2 at, const Looks& looks) {
    return world.at(at).scaled(label_scale(world.zoom(), world.list().size(), looks));
}

Colour ink_at(const DrawList& list, Vec2 pixel, const Land& land) {
    return engine::readable_on(list.backdrop.colour_at(pixel), land.ink, palette::cream, 6.5);
}

double write_on_sky(const Page& page, std::string_view text, Vec2 at, engine::TextStyle style, const Land& land) {
    const Vec2 first_line = at + Vec2{0, style.size * engine::line_spacing / 2};
    style.colour = ink_at(page.pen.list(), page.pen.to_pixels(first_line), land);
    engine::write_paragraph(page.pen, text, first_line, style);
    const Vec2 size = engine::paragraph_size(page.pen, text, style);
    reserve(page.pen, Bounds::from_corner(at - Vec2{size.x * engine::lead_of(style.align), 0}, size));
    return at.y + size.y;
}

double tally_left(Vec2 page_size) {
    return has_small_tally(page_size) ? space::margin : space::section + space::gap;
}

double draw_tally(const Page& page, const Land& land, std::string_view number, std::string_view first,
                  std::string_view second) {
    const bool is_small = has_small_tally(page.size);
    const double left = tally_left(page.size);
    const double size = is_small ? type_size::figure : type_size::score;
    // The pause button is at the right.
    const double room = std::min(page.size.x - left - engine::target_size - 2 * space::margin, 420.0);
    double foot = write_on_sky(page, number, {left, is_small ? space::tight : space::inset},
                               {.size = size, .weight = Weight::bold, .even_digits = true}, land);
    foot = write_on_sky(page, first, {left, foot - size / 8},
                        {.size = is_small ? type_size::body : type_size::large, .wrap_width = room}, land);
    return write_on_sky(page, second, {left, foot},
                        {.size = is_small ? type_size::small : type_size::body, .wrap_width = room}, land);
}

void draw_rating(const Pen& pen, Vec2 centre, double radius, int earned) {
    for (int star = 0; star < 3; ++star) {
        const Pen upright = pen.at(centre + Vec2{(star - 1) * radius * 2.15, 0}).scaled({1, -1});
        upright.star({0, 0}, star < earned ? radius : radius * 0.6, 5, 0.5,
                     star < earned ? palette::gold : engine::mix(palette::plum, palette::lilac, 0.35));
    }
}

} // namespace hopstone
