#include "game/view/art/emblems.hpp"

#include "game/view/art/ball_art.hpp"

#include <array>

namespace hopstone {

void draw_medal(const Pen& page, Vec2 centre, double radius, int medal, bool earned) {
    static constexpr std::array metals{engine::rgb(0xd9915a), engine::rgb(0xccd6e6), palette::gold};
    const Colour metal = metals.at(static_cast<std::size_t>(medal));
    const Pen pen = page.at(centre).scaled({radius, -radius});
    pen.disc({0, 0}, 1.16, palette::plum);
    if (!earned) {
        for (int dash = 0; dash < 10; ++dash) {
            pen.arc({0, 0}, 0.93, dash / 10.0, 0.04, metal, 0.13);
        }
        return;
    }
    pen.disc({0, 0}, 1, {engine::mix(metal, palette::plum, 0.15), metal});
    pen.star({0, 0}, 0.7, 3 + medal, 0.45, engine::mix(metal, palette::plum, 0.55));
}

void draw_portrait(const Pen& page, Vec2 centre, double radius, BallId ball, Seconds clock) {
    draw_ball(page.at(centre).scaled(Vec2{1, -1} * (radius / ball_radius)), {.clock = clock, .ball = ball});
}

void draw_outfit(const Pen& page, Vec2 centre, double radius, const Outfit& outfit, Seconds clock) {
    if (const auto* ball = std::get_if<BallId>(&outfit)) {
        draw_portrait(page, centre, radius, *ball, clock);
        return;
    }
    const Pen pen = page.at(centre).scaled(Vec2{1, -1} * (radius / 0.33));
    constexpr std::size_t marks = 7;
    for (std::size_t mark = 0; mark < marks; ++mark) {
        const double part = static_cast<double>(mark) / (marks - 1);
        draw_trail_mark(pen.at({part - 0.5, 0.25 - 0.9 * engine::square(part - 0.75)}), std::get<TrailId>(outfit),
                        0.5 + 0.45 * part, mark);
    }
}

} // namespace hopstone
