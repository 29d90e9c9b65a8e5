#include "game/view/art/style/page.hpp"

namespace hopstone {

double page_scale(Vec2 pixels, const Looks& looks) {
    return std::min(pixels.x / 640, pixels.y / 720) * looks.interface_scale;
}

double label_scale(double zoom, Vec2 pixels, const Looks& looks) {
    const double least_zoom = std::max(64 * looks.interface_scale, 80 * page_scale(pixels, looks));
    return std::max(looks.interface_scale, least_zoom / zoom);
}

Pen label_pen(const Pen& world, Vec2 at, const Looks& looks) {
    return world.at(at).scaled(label_scale(world.zoom(), world.list().size(), looks));
}

Page page_of(DrawList& list, const Looks& looks) {
    const double scale = page_scale(list.size(), looks);
    return {Pen(list).scaled(scale), list.size() / scale};
}

double draw_plate(const Page& page, std::string_view text, double top, double size, const Colour& colour) {
    const engine::TextStyle style{
        .size = size, .colour = colour, .align = Align::centre, .max_width = std::min(page.size.x - 80, 760.0)};
    double width = 0;
    for (std::string_view rest = text; !rest.empty();) {
        width = std::max(width, engine::text_width(page.pen, engine::take_line(page.pen, rest, style), style));
    }
    const double height = engine::paragraph_height(page.pen, text, style) + 0.7 * size;
    const Bounds plate = Bounds::around({page.size.x / 2, top + height / 2}, {width / 2 + size, height / 2});
    page.pen.box(plate, palette::plum.faded(0.9), size);
    engine::write_paragraph(page.pen, text, {page.size.x / 2, top + 1.025 * size}, style);
    return plate.max.y;
}

void draw_hint(const Page& page, std::string_view text, bool low) {
    constexpr double tally_width = 170;
    if (low) {
        draw_plate(page, text, page.size.y * 0.82, 23);
    } else if (page.size.x < 820) {
        draw_plate(page, text, 178, 23);
    } else {
        draw_plate({page.pen.at({tally_width, 0}), page.size - Vec2{2 * tally_width, 0}}, text, 25, 23);
    }
}

Colour ink_at(const DrawList& list, Vec2 pixel, const Land& land) {
    return engine::readable_on(list.backdrop.colour_at(pixel), land.ink, palette::cream, 6.5);
}

void write_on_sky(const Page& page, std::string_view text, Vec2 at, engine::TextStyle style, const Land& land) {
    style.colour = ink_at(page.pen.list(), page.pen.to_pixels(at), land);
    engine::write(page.pen, text, at, style);
}

void draw_tally(const Page& page, const Land& land, std::string_view number, std::string_view first,
                std::string_view second) {
    const double room = page.size.x - 130;
    write_on_sky(page, number, {42, 66}, {.size = 80, .weight = Weight::bold, .max_width = room, .even_digits = true},
                 land);
    write_on_sky(page, first, {46, 122}, {.size = 23, .max_width = room}, land);
    write_on_sky(page, second, {46, first.empty() ? 122 : 152}, {.size = 19, .max_width = room}, land);
}

void draw_rating(const Pen& pen, Vec2 centre, double radius, int earned) {
    for (int star = 0; star < 3; ++star) {
        const Pen upright = pen.at(centre + Vec2{(star - 1) * radius * 2.15, 0}).scaled({1, -1});
        upright.star({0, 0}, star < earned ? radius : radius * 0.6, 5, 0.5,
                     star < earned ? palette::gold : engine::mix(palette::plum, palette::lilac, 0.35));
    }
}

} // namespace hopstone
