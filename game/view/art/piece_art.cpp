#include "game/view/art/piece_art.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/view/art/piece_canvas.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/art/style/placement.hpp"

namespace hopstone {
namespace {

struct KindArt {
    void (*draw)(const PieceCanvas&) = draw_stone;
    /// Nothing for the land's own cap.
    std::optional<Colour> colour{};
    /// What stands on it.
    void (*prop)(const Pen&, Seconds clock, bool paid) = nullptr;
};

KindArt art_of_kind(Kind kind) {
    switch (kind) {
    case Kind::stone: break;
    case Kind::ice: return {.draw = draw_ice, .colour = rgb(0xb4f0ff)};
    case Kind::sand: return {.draw = draw_sand, .colour = rgb(0xf4cf85)};
    case Kind::ramp: return {.draw = draw_ramp, .colour = rgb(0x6fe6bd)};
    case Kind::wall: return {.draw = draw_wall, .colour = rgb(0xa98af5)};
    case Kind::spring: return {.draw = draw_spring, .colour = rgb(0xff6fa5)};
    case Kind::crumble: return {.draw = draw_crumble, .colour = rgb(0xd48a62)};
    case Kind::lantern: return {.prop = draw_lantern};
    case Kind::chime: return {.prop = draw_chime};
    case Kind::kiosk: return {.prop = draw_kiosk};
    case Kind::music_box: return {.prop = draw_music_box};
    case Kind::goal: return {.draw = draw_goal, .colour = palette::gold};
    case Kind::sparks: return {.draw = draw_cage, .colour = palette::ball};
    }
    return {};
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
    return art_of_kind(kind).colour.value_or(land.cap);
}

void draw_piece(const Pen& world, const Bounds& view, const Blueprint& blueprint, const PieceState& state,
                const Land& land, const Looks& looks) {
    const Piece& piece = blueprint.piece;
    const engine::Pose pose = blueprint.pose_at(state.time);
    const Bounds box = part_near(view, piece, pose);
    const double top = piece.size.y / 2;
    const KindArt kind = art_of_kind(piece.kind);
    const Land& home = looks.lands.of(state.home.value_or(land.id));
    const bool spins = std::holds_alternative<Spin>(piece.motion.path);
    const PieceCanvas art{.pen = world.at(pose.position - Vec2{0, state.dip}, pose.angle),
                          .box = box,
                          .piece = piece,
                          .state = state,
                          .land = home,
                          .setting = land,
                          .colour = colour_of(piece.kind, home)};
    if (kind.prop != nullptr) {
        const Pen stand = art.pen.at({piece.mark, top}).scaled(std::clamp(piece.size.x / 1.5, 0.65, 1.0));
        kind.prop(stand, state.clock, !state.prize);
    }
    if (spins && piece.kind == Kind::wall) {
        draw_blade(art);
    } else {
        kind.draw(art);
    }
    if (spins) {
        art.pen.disc({0, 0}, std::min(0.1, piece.size.y / 2), palette::plum);
        art.pen.disc({0, 0}, std::min(0.05, piece.size.y / 4), palette::gold);
    }
    if (looks.high_contrast && piece.kind != Kind::sparks) {
        art.pen.frame(box, land.is_dark() ? white : black, 0.035);
    }
    for (std::size_t spark = 0; spark < blueprint.spark_paths.size(); ++spark) {
        draw_spark(world, blueprint.spark_at(spark, state.time), Tuning{}.spark_radius,
                   state.clock + static_cast<double>(spark));
    }
}

void draw_prize(const Pen& world, const Blueprint& blueprint, const PieceState& state, const Looks& looks) {
    if (!state.prize) {
        return;
    }
    const double waited = *state.prize;
    const Piece& piece = blueprint.piece;
    const Pen pen = label_pen(world, blueprint.top_at(piece.mark, state.time) + Vec2{0, 1.8}, looks)
                        .at({0, 0.3 + 0.04 * wave(state.clock * 0.5)});
    reserve(pen, Bounds::around({0, 0}, {0.3, 0.3}));
    pen.disc({0, 0}, 0.3, palette::plum);
    pen.ring({0, 0}, {0.3, 0.3}, waited > 0 ? palette::lilac.faded(0.4) : palette::gold, 0.025);
    if (waited > 0) {
        pen.arc({0, 0}, 0.3, 0.25, -waited * 0.97, palette::gold, 0.07);
    }
    engine::write(pen, Phrase::format("+{}", traits(piece.kind).prize), {0, 0},
                  {.size = 0.22, .colour = palette::gold, .weight = Weight::bold, .align = Align::centre});
}

} // namespace hopstone
