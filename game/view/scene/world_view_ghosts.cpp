// How the view draws ghosts, and the flags of the player's best and of where others fell.

#include "game/view/art/ball_art.hpp"
#include "game/view/art/characters.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/scene/wording.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

/// There is room for no more characters between two platforms.
constexpr std::size_t longest_name_in_scene = 10;
constexpr double flag_height = 1.3;

/// Over the flag if that is free, or else as low as it can be. With no room it is left out.
void draw_flag_label(const Pen& world, Vec2 foot, std::string_view text, const Land& land, const Looks& looks) {
    const Pen pen = label_pen(world, foot + Vec2{0.2, flag_height}, looks);
    engine::TextStyle style{least_label_size, land.ink, Weight::bold, Align::centre};
    const Vec2 half{engine::text_width(pen, text, style) / 2 + 0.06, least_label_size * 0.7};
    for (const Vec2 offset : {Vec2{0, 1}, {-1, 1}, {1, 1}, {0, 3.2}, {0, 5.4}}) {
        const Bounds area = Bounds::around(offset * half, half);
        if (!is_free(pen, area)) {
            continue;
        }
        // It goes before the window's edge can cut into it.
        const Bounds pixels = pen.to_pixels(area);
        const double room = std::min({pixels.min.x, pixels.min.y, pen.list().size().x - pixels.max.x});
        if (room > 0) {
            style.colour = ink_at(pen.list(), pixels.centre(), land);
            engine::write(pen, text, area.centre(), style);
            reserve(pen, area);
        }
        return;
    }
}

const Blueprint* platform_numbered(const World& world, int number) {
    const auto* placed = world.registry.find<Placed>(find_platform(world, number));
    return placed != nullptr ? placed->blueprint.get() : nullptr;
}

} // namespace

void WorldView::draw_fall_flag(const Pen& pen, const Blueprint* platform, std::string_view who, const Colour& colour,
                               Seconds time) const {
    if (platform != nullptr) {
        const Vec2 foot = platform->top_at(0.14 - platform->piece.size.x / 2, time);
        draw_flag(pen.at(foot), looks_.reduced_motion ? 0 : time,
                  ink_at(pen.list(), pen.to_pixels(foot + Vec2{0, 1}), land()), colour);
        draw_flag_label(pen, foot, looks_.words.say("race.fell_here", who), land(), looks_);
    }
}

void WorldView::draw_flags(const Pen& pen, const RenderState& state, Seconds time) const {
    const World& world = state.world;
    const Words& words = looks_.words;
    if (const Blueprint* best = state.flag > 0 ? platform_numbered(world, state.flag) : nullptr) {
        const Vec2 foot = best->top_at(best->piece.size.x / 2 - 0.12, time);
        draw_best_flag(pen.at(foot), looks_.reduced_motion ? 0 : clock_, land().is_night() ? land().cap : land().rock);
        draw_flag_label(pen, foot, words["play.furthest"], land(), looks_);
    }
    const bool ghost_has_flag = state.ghost && state.ghost->name && state.ghost->fell_from;
    if (ghost_has_flag) {
        draw_fall_flag(pen, platform_numbered(world, *state.ghost->fell_from),
                       shortened(rival_name(state.ghost->name, words), longest_name_in_scene),
                       character_of(state.ghost->ball).colour, time);
    }
    for (const FriendFlag& flag : state.friends) {
        if (!ghost_has_flag || state.ghost->fell_from != flag.platform) {
            const Phrase name = shortened(flag.name, longest_name_in_scene);
            draw_fall_flag(pen, platform_numbered(world, flag.platform),
                           flag.others > 0 ? words.say("board.and_others", flag.others, name) : name, palette::mint,
                           time);
        }
    }
}

void WorldView::draw_ghost(const Pen& pen, const GhostState& ghost, const World& world, double blend,
                           Seconds time) const {
    if (ghost.gone || world.phase() == Phase::over) {
        return;
    }
    const Vec2 at = engine::mix(ghost.previous_position, ghost.position, blend);
    // Two plain red balls could not be told apart.
    const bool is_pale = !ghost.name || ghost.ball == looks_.ball;
    draw_ball(ball_pen(pen, at).faded(ghost.name ? 0.72 : 0.5),
              {.position = at,
               .velocity = ghost.velocity,
               .clock = time + 1,
               .ball = ghost.ball,
               .colour = is_pale ? std::optional(engine::rgb(0xc9d2f5)) : std::nullopt});
    if (ghost.name) {
        // Under the platform's top, since the charge and the call-outs are above.
        const Pen label = label_pen(pen, at - Vec2{0, 0.7}, looks_).at({0, -0.17});
        const Phrase name = shortened(rival_name(ghost.name, looks_.words), longest_name_in_scene);
        const engine::TextStyle style{least_label_size, palette::cream, Weight::bold, Align::centre};
        const Bounds plate = Bounds::around({0, 0}, {engine::text_width(label, name, style) / 2 + 0.15, 0.17});
        // It slides along sooner than be cut by the window's edge.
        const Bounds pixels = label.to_pixels(plate);
        const double overhang = std::min(pixels.min.x, 0.0) + std::max(pixels.max.x - pen.list().size().x, 0.0);
        const Pen shifted = label.at({shown_camera().view().contains(at) ? -overhang / label.zoom() : 0, 0});
        shifted.box(plate, palette::plum.faded(0.88), 0.17);
        engine::write(shifted, name, {0, 0}, style);
        reserve(shifted, plate, Reserved::Kind::soft);
    }
}

} // namespace hopstone
