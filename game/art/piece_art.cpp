#include "game/art/piece_art.hpp"

#include "game/art/prop_art.hpp"
#include "game/course/stretch.hpp"

namespace hopstone {
namespace {

using engine::black;
using engine::mix;
using engine::rgb;
using engine::white;

constexpr double cap_depth = 0.17;
constexpr double rim_depth = 0.3;

/// One piece being drawn, in its own axes.
struct Art {
    Pen pen;
    /// As much of it as is near the view, since a piece may be kilometres long.
    Bounds box;
    const Piece& piece;
    const PieceState& state;
    const Land& land;
    Colour colour;

    [[nodiscard]] double top() const { return box.max.y; }
    [[nodiscard]] Bounds band(double from_top, double to_top, double inset = 0) const {
        return {{box.min.x + inset, std::max(top() - to_top, box.min.y)}, {box.max.x - inset, top() - from_top}};
    }
    /// Calls visit(x, item) at even spaces along it, where `item` is for scatter().
    template <typename Visit> void along(double spacing, double margin, Visit visit) const {
        const double first = std::ceil((box.min.x + margin) / spacing);
        for (int i = 0; (first + i) * spacing <= box.max.x - margin; ++i) {
            visit((first + i) * spacing, first + i + 97 * piece.stretch);
        }
    }
};

/// A pillar thins into the mist; any other piece is solid to its foot.
void draw_body(const Art& art, const Colour& rock, double inset) {
    if (!is_pillar(art.piece)) {
        art.pen.box(art.box, {mix(rock, black, 0.12), mix(rock, white, 0.04)}, 0.07);
        return;
    }
    const double depth = std::clamp(art.box.size().y + 0.3, 2.6, 7.5);
    const Bounds shaft{{art.box.min.x + inset, art.top() - depth}, {art.box.max.x - inset, art.top() - 0.1}};
    // Where it ends within the view, it must vanish and not merely pale.
    art.pen.box(shaft, {mix(rock, art.land.mist, 0.92).faded(engine::clamp01((7.5 - depth) / 3)), rock});
    art.pen.box({shaft.min, {mix(shaft.min.x, shaft.max.x, 0.22), shaft.max.y}}, {white.faded(0), white.faded(0.13)});
    art.pen.box(art.band(rim_depth - 0.05, rim_depth + 0.22, inset), {black.faded(0), black.faded(0.2)});
}

void draw_masonry(const Art& art) {
    if (art.box.size().x <= 0.6) {
        return;
    }
    for (int row = 0; row < 4 && 0.85 + 0.42 * row < art.box.size().y; ++row) {
        art.along(0.5, 0.3, [&](double x, double item) {
            if (scatter(item, row) < 0.3) {
                const Vec2 middle{x + (row % 2 == 0 ? 0.05 : -0.05), art.top() - 0.7 - 0.42 * row};
                art.pen.box(Bounds::around(middle, {0.16, 0.055}), white.faded(0.085 - 0.016 * row), 0.04);
            }
        });
    }
}

void draw_mark(const Art& art) {
    // Nothing is aimed for on a post or a slope.
    if (art.box.size().x > 0.55 && art.piece.degrees == 0) {
        const Bounds mark = Bounds::around({art.piece.mark, art.top() - 0.035}, {Tuning{}.perfect_distance, 0.035});
        art.pen.box(mark.moved({0, -0.02}), mix(palette::amber, black, 0.35), 0.035);
        art.pen.box(mark, palette::amber, 0.035);
    }
}

void draw_slab(const Art& art, const Colour& rim) {
    draw_body(art, art.land.rock, 0.05);
    art.pen.box(art.band(0.02, rim_depth), rim, 0.07);
    art.pen.box(art.band(0, cap_depth), {mix(art.colour, rim, 0.1), art.colour}, 0.07);
}

void draw_stone(const Art& art) {
    draw_slab(art, mix(art.land.rock, white, 0.07));
    draw_masonry(art);
    draw_mark(art);
}

void draw_ice(const Art& art) {
    const Colour deep = rgb(0x4db4e0);
    draw_slab(art, deep);
    art.along(0.17, 0.12, [&](double x, double item) {
        const double foot = art.band(0, rim_depth).min.y + 0.03;
        art.pen.polygon(
            {{x - 0.075, foot}, {x, foot - mix(0.14, 0.5, engine::square(scatter(item, 0)))}, {x + 0.075, foot}},
            mix(deep, white, 0.15 + 0.4 * scatter(item, 1)));
    });
    art.along(0.62, 0.25, [&](double x, double) {
        art.pen.line({x - 0.12, art.top() - 0.135}, {x - 0.04, art.top() - 0.04}, white, 0.045);
        art.pen.line({x + 0.0, art.top() - 0.135}, {x + 0.08, art.top() - 0.04}, white, 0.02);
    });
    const double glint = std::max(wave(art.state.clock * 0.3 + 0.37 * art.piece.stretch), 0.0);
    art.pen.star({art.box.min.x + 0.2, art.top()}, 0.16 * glint * glint, 4, 0.22, white);
    draw_mark(art);
}

void draw_sand(const Art& art) {
    const Colour deep = rgb(0xc98f43);
    draw_slab(art, deep);
    art.along(0.22, 0.12, [&](double x, double item) {
        art.pen.ellipse({x, art.band(0, rim_depth).min.y + 0.04}, {0.125, mix(0.09, 0.17, scatter(item, 0))}, deep);
        art.pen.ellipse({x, art.top() - cap_depth + 0.03}, {0.12, mix(0.05, 0.09, scatter(item, 1))},
                        mix(art.colour, deep, 0.1));
    });
    art.along(0.07, 0.07, [&](double x, double item) {
        art.pen.disc({x, art.top() - mix(0.04, 0.27, scatter(item, 2))}, 0.013, mix(deep, black, 0.3).faded(0.7));
    });
    for (int grain = 0; grain < 12; ++grain) {
        const double fall = engine::fraction(art.state.clock * 0.5 + grain / 12.0);
        const double side = grain % 2 == 0 ? art.box.min.x : art.box.max.x;
        art.pen.disc({side + 0.04 * (scatter(grain, 0) - 0.5), art.top() - 0.3 - 1.3 * fall * fall}, 0.018,
                     deep.faded(1 - fall));
    }
    draw_mark(art);
}

void draw_crumble(const Art& given) {
    const double used = given.state.crumbling.value_or(0);
    Art art = given;
    art.pen = given.pen.at({0.022 * used * used * wave(art.state.clock * 13), 0});
    const Colour clay = mix(rgb(0x94543f), art.land.rock, 0.3);
    draw_body(art, clay, 0.06);

    const int blocks = std::clamp(static_cast<int>(art.box.size().x / 0.36), 2, 80);
    const double width = art.box.size().x / blocks;
    for (int block = 0; block < blocks; ++block) {
        const double item = block + 31 * art.piece.stretch;
        const double x = art.box.min.x + (block + 0.5) * width;
        const Pen loose = art.pen.at({x, art.top() - 0.05 * used * scatter(item, 0)},
                                     (scatter(item, 1) - 0.5) * (0.012 + 0.04 * used));
        loose.box({{0.016 - width / 2, -mix(0.27, 0.36, scatter(item, 2))}, {width / 2 - 0.016, -0.02}},
                  mix(art.colour, clay, 0.55), 0.05);
        loose.box({{0.016 - width / 2, -cap_depth}, {width / 2 - 0.016, 0}}, art.colour, 0.05);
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

void draw_ramp(const Art& art) {
    const Colour deep = rgb(0x14735f);
    art.pen.box(art.box, deep, 0.08);
    art.pen.box(art.band(0, std::min(0.2, art.box.size().y * 0.8)), mix(art.colour, white, 0.6 * art.state.struck),
                0.08);
    // The chevrons point downhill, which is the way that it throws.
    const double way = art.piece.degrees > 0 ? -1 : 1;
    art.along(0.28, 0.18, [&](double x, double) {
        art.pen.at({x, art.top() - 0.1})
            .lines({{-0.04 * way, 0.055}, {0.04 * way, 0}, {-0.04 * way, -0.055}}, deep, 0.035);
    });
}

void draw_wall(const Art& art) {
    const Colour deep = mix(rgb(0x4c2f8a), art.land.rock, 0.3);
    const bool upright = art.piece.size.y > art.piece.size.x;
    Bounds padded = art.box;
    if (is_pillar(art.piece)) {
        draw_body(art, deep, 0);
        padded.min.y = art.top() - 2.7;
    }
    art.pen.box(padded, deep, 0.09);
    // Cushions, in a row along its length.
    const double run = upright ? padded.size().y : padded.size().x;
    const int cushions = std::max(static_cast<int>(run / 0.34), 1);
    const Vec2 step = (upright ? Vec2{0, run} : Vec2{run, 0}) / static_cast<double>(cushions);
    const Vec2 size = upright ? Vec2{padded.size().x, step.y} : Vec2{step.x, padded.size().y};
    for (int i = 0; i < cushions; ++i) {
        const Colour colour = mix(i % 2 == 0 ? art.colour : palette::cream, white, 0.6 * art.state.struck);
        art.pen.box(Bounds::from_corner(padded.min + step * static_cast<double>(i), size).grown(-0.025), colour, 0.07);
    }
}

void draw_spring(const Art& art) {
    const Colour steel = mix(art.land.rock, white, art.land.stars > 0.6 ? 0.6 : 0.1);
    const double plate = std::min(0.13, art.box.size().y * 0.3);
    const double give = art.state.struck * wave(art.state.struck * 2.2) * -0.3 * std::min(art.box.size().y, 0.6);
    const double top = art.top() - give;
    const auto coil = [&](double x) {
        const auto turn = [&](int i, double side) {
            return Vec2{x + side, mix(art.box.min.y + plate * 0.6, top - plate, i / 5.0)};
        };
        art.pen.lines({turn(0, 0), turn(1, 0.13), turn(2, -0.13), turn(3, 0.13), turn(4, -0.13), turn(5, 0)}, steel,
                      0.04);
    };
    art.along(0.5, std::min(0.22, art.box.size().x / 2), [&](double x, double) { coil(x); });
    art.pen.box({art.box.min, {art.box.max.x, art.box.min.y + plate * 0.7}}, steel, 0.05);
    const Bounds pad{{art.box.min.x, top - plate}, {art.box.max.x, top}};
    art.pen.box(pad.moved({0, -0.03}), mix(art.colour, black, 0.4), 0.07);
    art.pen.box(pad, art.colour, 0.07);
    art.along(0.5, 0.2, [&](double x, double) {
        art.pen.box(Bounds::around({x, top - plate / 2}, {0.09, 0.02}), white, 0.02);
    });
}

void draw_goal(const Art& art) {
    draw_gate(art.pen.at({art.piece.mark, art.top()}), std::min(art.box.size().x, 1.9), art.state.clock);
    draw_slab(art, palette::plum);
    art.along(0.26, 0.16, [&](double x, double) {
        art.pen.box(Bounds::from_corner({x - 0.13, art.top() - 0.085}, {0.13, 0.085}), palette::plum);
        art.pen.box(Bounds::from_corner({x, art.top() - 0.17}, {0.13, 0.085}), palette::plum);
    });
}

void draw_cage(const Art& art) {
    const Colour brass = art.land.stars > 0.2 ? rgb(0xe0b660) : rgb(0xa8701c);
    art.pen.outline(art.box, brass.faded(0.85), 0.16, 0.028);
    for (const Vec2 corner :
         {art.box.min, art.box.max, Vec2{art.box.min.x, art.box.max.y}, Vec2{art.box.max.x, art.box.min.y}}) {
        art.pen.disc(corner + Vec2{corner.x < 0 ? 0.05 : -0.05, corner.y < 0 ? 0.05 : -0.05}, 0.055, brass);
    }
}

struct KindArt {
    void (*draw)(const Art&) = draw_stone;
    /// Nothing for the land's own cap.
    std::optional<Colour> colour{};
    /// What stands on it.
    void (*prop)(const Pen&, Seconds clock, bool paid) = nullptr;
};

KindArt art_of(Kind kind) {
    switch (kind) {
    case Kind::stone: break;
    case Kind::ice: return {.draw = draw_ice, .colour = rgb(0xb4f0ff)};
    case Kind::sand: return {.draw = draw_sand, .colour = rgb(0xf4cf85)};
    case Kind::ramp: return {.draw = draw_ramp, .colour = rgb(0x6fe6bd)};
    case Kind::wall: return {.draw = draw_wall, .colour = rgb(0xa98af5)};
    case Kind::spring: return {.draw = draw_spring, .colour = rgb(0xff6fa5)};
    case Kind::crumble: return {.draw = draw_crumble, .colour = rgb(0xeab59a)};
    case Kind::lantern: return {.prop = draw_lantern};
    case Kind::chime: return {.prop = draw_chime};
    case Kind::kiosk: return {.prop = draw_kiosk};
    case Kind::music_box: return {.prop = draw_music_box};
    case Kind::goal: return {.draw = draw_goal, .colour = white};
    case Kind::sparks: return {.draw = draw_cage, .colour = palette::gold};
    }
    return {};
}

void draw_price(const Pen& pen, int points, double waited) {
    pen.disc({0, 0}, 0.3, palette::plum);
    pen.ring({0, 0}, {0.3, 0.3}, waited > 0 ? palette::lilac.faded(0.4) : palette::gold, 0.025);
    if (waited > 0) {
        pen.arc({0, 0}, 0.3, 0.25, -waited * 0.97, palette::gold, 0.07);
    }
    engine::write(pen, Phrase::format("+{}", points), {0, 0},
                  {.size = 0.24, .colour = palette::gold, .weight = Weight::bold, .align = Align::centre});
}

/// In the piece's own axes.
Bounds part_near(const Bounds& view, const Piece& piece, const engine::Pose& pose) {
    const Vec2 reach = pose.angle == 0 ? view.size() * 0.5 + 0.8 : Vec2{engine::length(view.size())};
    const Bounds seen = Bounds::around(engine::rotation(pose.angle).undo(view.centre() - pose.position), reach);
    const Bounds whole = Bounds::around({0, 0}, piece.size * 0.5);
    Bounds box{whole.nearest(seen.min), whole.nearest(seen.max)};
    // Patterns are laid out from the ends, and would crawl if the ends moved with the camera.
    if (piece.size.x < 60) {
        box.min.x = whole.min.x;
        box.max.x = whole.max.x;
    }
    if (piece.size.y < 60) {
        box.max.y = whole.max.y;
        box.min.y = is_pillar(piece) ? std::min(box.min.y, whole.max.y - 1) : whole.min.y;
    }
    return box;
}

} // namespace

Colour colour_of(Kind kind, const Land& land) {
    return art_of(kind).colour.value_or(land.cap);
}

void draw_spark(const Pen& pen, Vec2 at, double radius, Seconds clock) {
    const Pen turned = pen.at(at, 0.04 * wave(clock * 0.7));
    turned.glow({0, 0}, radius * 3.2, rgb(0xffb02e).faded(0.75));
    turned.star({0, 0}, radius * 1.95, 4, 0.46, rgb(0x9a4a08));
    turned.star({0, 0}, radius * 1.55, 4, 0.44, palette::gold);
    turned.disc({0, 0}, radius * 0.36, white);
}

void draw_piece(const Pen& world, const Bounds& view, const Blueprint& blueprint, const PieceState& state,
                const Land& land, const Looks& looks) {
    const Piece& piece = blueprint.piece;
    const engine::Pose pose = blueprint.pose_at(state.time);
    const Bounds box = part_near(view, piece, pose);
    const double top = piece.size.y / 2;
    const KindArt kind = art_of(piece.kind);
    const Art art{.pen = world.at(pose.position - Vec2{0, state.dip}, pose.angle),
                  .box = box,
                  .piece = piece,
                  .state = state,
                  .land = land,
                  .colour = colour_of(piece.kind, land)};
    if (kind.prop != nullptr) {
        const Pen stand = art.pen.at({piece.mark, top}).scaled(std::clamp(piece.size.x / 1.5, 0.65, 1.0));
        kind.prop(stand, state.clock, !state.prize);
        if (state.prize) {
            draw_price(art.pen.at({piece.mark, top + 2 + 0.04 * wave(state.clock * 0.5)}), traits(piece.kind).prize,
                       *state.prize);
        }
    }
    kind.draw(art);
    if (std::holds_alternative<Spin>(piece.motion.path)) {
        art.pen.disc({0, 0}, std::min(0.1, piece.size.y / 2), palette::plum);
        art.pen.disc({0, 0}, std::min(0.05, piece.size.y / 4), palette::gold);
    }
    if (looks.high_contrast) {
        art.pen.outline(box, land.stars > 0.2 ? white : black, 0.07, 0.035);
    }
    for (std::size_t spark = 0; spark < blueprint.spark_paths.size(); ++spark) {
        draw_spark(world, blueprint.spark_at(spark, state.time), Tuning{}.spark_radius,
                   state.clock + static_cast<double>(spark));
    }
}

} // namespace hopstone
