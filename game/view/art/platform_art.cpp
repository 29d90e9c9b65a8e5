// The kinds that the ball can rest on. Each has a top of its own, whatever land it stands in.

#include "game/view/art/piece_canvas.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/lands/land_art.hpp"

namespace hopstone {
namespace {

constexpr double cap_depth = 0.17;
constexpr double rim_depth = 0.3;

void draw_mark_at(const PieceCanvas& art, double along) {
    const double reach = std::min(art.state.perfect_distance, art.piece.size.x / 2);
    const Bounds mark = Bounds::around({along, art.top() - 0.035}, {reach, 0.035});
    art.pen.box(mark.moved({0, -0.02}), mix(palette::amber, black, 0.35), 0.035);
    art.pen.box(mark, palette::amber, 0.035);
}

void draw_mark(const PieceCanvas& art) {
    if (art.piece.gate) {
        for (std::size_t part = 0; part < art.piece.gate->size(); ++part) {
            draw_mark_at(art, art.piece.mark_of_part(part));
        }
        for (const double x : {-art.piece.size.x / 6, art.piece.size.x / 6}) {
            art.pen.line({x, art.top() - 0.04}, {x, art.top() - rim_depth - 0.1}, palette::plum, 0.07);
        }
    } else if (art.box.size().x > 0.55 && art.piece.degrees == 0) {
        // Nothing is aimed for on a post or a slope.
        draw_mark_at(art, art.piece.mark);
    }
}

void draw_block(const PieceCanvas& art, const Colour& rock) {
    art.pen.box(art.box, {art.at_foot(mix(rock, black, 0.12)), mix(rock, white, 0.04)}, 0.07);
}

void draw_body(const PieceCanvas& art) {
    if (!is_pillar(art.piece)) {
        draw_block(art, art.land.rock);
        const double studs = art.top() - rim_depth - 0.1;
        if (studs > art.box.min.y + 0.06) {
            art.along(0.3, 0.14, [&](double x, double) { art.pen.disc({x, studs}, 0.035, art.land.trim); });
        }
        return;
    }
    art_of(art.land.id)
        .draw_pillar({.pen = art.pen.at({0, art.top()}),
                      .half_width = art.piece.size.x / 2,
                      .seen = art.band(rim_depth - 0.05, art.box.size().y).moved({0, -art.top()}),
                      .land = art.land,
                      .mist = art.setting.mist,
                      .item = static_cast<double>(art.piece.stretch),
                      .clock = art.state.clock});
}

void draw_slab(const PieceCanvas& art, const Colour& rim) {
    draw_body(art);
    // A dark line along the top, where a pale cap would be lost against a pale sky.
    const double edge = art.setting.is_night() ? 0 : 0.02;
    art.pen.box(art.band(0, cap_depth), mix(rim, black, 0.2), 0.07);
    art.pen.box(art.band(0.04, rim_depth), rim, 0.07);
    art.pen.box(art.band(edge, cap_depth, edge), {mix(art.colour, rim, 0.1), art.colour}, 0.06);
    // A moving platform has no pillar to show its land by, so it bears the land's motif.
    if (art.piece.motion) {
        art_of(art.land.id).motif(art.pen.at({0, art.band(0, 0.5).min.y + 0.08}).scaled(0.11), art.land);
    }
}

} // namespace

void draw_stone(const PieceCanvas& art) {
    draw_slab(art, mix(art.land.rock, white, 0.07));

    draw_mark(art);
}

void draw_ice(const PieceCanvas& art) {
    const Colour deep = rgb(0x1f6fb0);
    draw_slab(art, deep);
    art.along(0.17, 0.12, [&](double x, double item) {
        const double foot = art.band(0, rim_depth).min.y + 0.03;
        art.pen.polygon(
            {{x - 0.075, foot}, {x, foot - mix(0.14, 0.5, engine::square(scatter(item, 0)))}, {x + 0.075, foot}},
            mix(art.colour, white, scatter(item, 1)));
    });
    art.along(0.3, 0.16, [&](double x, double) {
        art.pen.line({x - 0.05, art.top() - 0.135}, {x + 0.05, art.top() - 0.05}, mix(deep, white, 0.2), 0.045);
    });
    const double glint = std::max(wave(art.state.clock * 0.3 + 0.37 * art.piece.stretch), 0.0);
    art.pen.star({art.box.min.x + 0.2, art.top()}, 0.16 * glint * glint, 4, 0.22, white);
    draw_mark(art);
}

void draw_sand(const PieceCanvas& art) {
    const Colour deep = rgb(0xdba552);
    draw_slab(art, mix(deep, black, 0.55));
    art.along(0.22, 0.12, [&](double x, double item) {
        art.pen.ellipse({x, art.band(0, rim_depth).min.y + 0.04}, {0.125, mix(0.09, 0.17, scatter(item, 0))}, deep);
        art.pen.ellipse({x, art.top() - cap_depth + 0.03}, {0.12, mix(0.05, 0.09, scatter(item, 1))},
                        mix(art.colour, deep, 0.1));
    });
    art.along(0.07, 0.07, [&](double x, double item) {
        art.pen.disc({x, art.top() - mix(0.04, 0.27, scatter(item, 2))}, 0.017, mix(deep, black, 0.5));
    });
    for (int grain = 0; grain < 12; ++grain) {
        const double fall = engine::fraction(art.state.clock * 0.5 + grain / 12.0);
        const double side = grain % 2 == 0 ? art.box.min.x : art.box.max.x;
        art.pen.disc({side + 0.04 * (scatter(grain, 0) - 0.5), art.top() - 0.3 - 1.3 * fall * fall}, 0.018,
                     deep.faded(1 - fall));
    }
    draw_mark(art);
}

void draw_crumble(const PieceCanvas& given) {
    const double used = given.state.crumbling.value_or(0);
    PieceCanvas art = given;
    art.pen = given.pen.at({0.022 * used * used * wave(art.state.clock * 13), 0});
    const Colour clay = mix(rgb(0x7d4030), art.land.rock, 0.25);
    draw_block(art, clay);
    if (is_pillar(art.piece)) {
        art.along(0.3, 0.2, [&](double x, double item) {
            const Vec2 at{x, art.top() - scatter(item, 5, 0.7, 2.6)};
            art.pen.at(at, scatter(item, 6)).box({{-0.09, -0.06}, {0.09, 0.06}}, mix(clay, black, 0.25), 0.03);
        });
    }
    if (art.setting.is_night()) {
        art.pen.box(art.band(0, 0.03), art.colour, 0.015);
    }

    const int blocks = std::clamp(static_cast<int>(art.box.size().x / 0.36), 2, 80);
    const double width = art.box.size().x / blocks;
    for (int block = 0; block < blocks; ++block) {
        const double item = block + 31 * art.piece.stretch;
        const double x = art.box.min.x + (block + 0.5) * width;
        const Pen loose = art.pen.at({x, art.top() - 0.05 * used * scatter(item, 0)},
                                     (scatter(item, 1) - 0.5) * (0.012 + 0.04 * used));
        loose.box({{0.03 - width / 2, -mix(0.27, 0.36, scatter(item, 2))}, {width / 2 - 0.03, -0.04}},
                  mix(art.colour, clay, 0.3), 0.05);
        loose.box({{0.03 - width / 2, -cap_depth}, {width / 2 - 0.03, -0.025}},
                  mix(art.colour, white, 0.3 * (block % 2)), 0.04);
        loose.lines({{-0.06, -0.03}, {0.03, -0.13}, {-0.03, -0.26}}, mix(clay, black, 0.4), 0.025);
        const double run = std::min(mix(0.5, 1.0, scatter(item, 3)) * (1 + used), art.box.size().y - 0.36);
        if (block % 2 == 1 && run > 0.1) {
            const Pen crack = art.pen.at({x - width / 2, art.top() - 0.32});
            crack.lines({{0, 0}, {0.07, -0.3 * run}, {-0.06, -0.55 * run}, {0.05, -0.8 * run}, {0.0, -run}},
                        mix(clay, black, 0.5), 0.022 + 0.03 * used);
        }
    }
    draw_mark(art);
    if (art.state.crumbling) {
        const Pen dial = given.pen.at({art.piece.mark, art.top() - 0.8});
        dial.disc({0, 0}, 0.29, palette::plum);
        dial.arc({0, 0}, 0.2, 0.25, (1 - used) * 0.96, used > 0.66 ? palette::ball : palette::gold, 0.08);
        dial.line({0, 0.08}, {0, -0.01}, palette::cream, 0.05);
        dial.disc({0, -0.085}, 0.028, palette::cream);
    }
}

void draw_goal(const PieceCanvas& art) {
    draw_gate(art.pen.at({art.piece.mark, art.top()}), std::min(art.box.size().x, 1.9), art.state.clock);
    draw_slab(art, palette::plum);
    art.along(0.26, 0.16, [&](double x, double) {
        art.pen.box(Bounds::from_corner({x - 0.13, art.top() - 0.085}, {0.13, 0.085}), palette::plum);
        art.pen.box(Bounds::from_corner({x, art.top() - 0.17}, {0.13, 0.085}), palette::plum);
    });
}

} // namespace hopstone
