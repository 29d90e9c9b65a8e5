// How the view draws ghosts, and the flags where others fell.

#include "engine/core/text.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/characters.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/wording.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

/// There is room for no more between two platforms.
std::string shortened(std::string_view name) {
    constexpr std::size_t longest = 10;
    return engine::count_characters(name) <= longest ? std::string(name)
                                                     : std::string(engine::first_characters(name, longest - 1)) + "…";
}

/// Nothing is written left of `free_from`, in pixels. Returns where the next label may begin.
double draw_fall_flag(const Pen& pen, std::string_view who, Colour colour, const Blueprint& platform, Seconds time,
                      const Land& land, const Looks& looks, double free_from = 0) {
    const Vec2 foot = platform.top_at(0.14 - platform.piece.size.x / 2, time);
    const Colour ink = ink_at(pen.list(), pen.to_pixels(foot + Vec2{0, 1}), land);
    draw_flag(pen.at(foot), looks.reduced_motion ? 0 : time, ink, colour);
    const Pen label = label_pen(pen, foot + Vec2{-0.12, 0.72}, looks);
    const Phrase text = looks.words.say("race.fell_here", who);
    const engine::TextStyle style{0.2, ink, Weight::bold, Align::right, 3.2};
    // It fades before the window's edge or another label can cut into it.
    const double left = label.to_pixels({-engine::text_width(label, text, style), 0}).x;
    const double right = label.to_pixels({0, 0}).x;
    const double room = std::min(left - free_from, pen.list().size().x - right) / label.zoom();
    if (room <= 0) {
        return free_from;
    }
    engine::write(label.faded(std::min(room / 0.3, 1.0)), text, {0, 0}, style);
    return right;
}

} // namespace

void WorldView::draw_ghost(const Pen& pen, const GhostState& ghost, const World& world, double blend,
                           Seconds time) const {
    const auto* last = world.registry.find<Placed>(ghost.fell_from ? find_platform(world, *ghost.fell_from) : Entity{});
    if (last != nullptr && ghost.name) {
        draw_fall_flag(pen, rival_name(ghost.name, looks_.words), character_of(ghost.ball).colour, *last->blueprint,
                       time, land(), looks_);
    }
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
        // Under it, since the charge and the call-outs are above.
        const Pen label = label_pen(pen, at - Vec2{0, 0.72}, looks_);
        const Phrase name = rival_name(ghost.name, looks_.words);
        const engine::TextStyle style{0.19, palette::cream, Weight::bold, Align::centre, 2.2};
        label.box(Bounds::around({0, 0}, {engine::text_width(label, name, style) / 2 + 0.15, 0.17}),
                  palette::plum.faded(0.88), 0.17);
        engine::write(label, name, {0, 0}, style);
    }
}

void WorldView::draw_friends(const Pen& pen, const RenderState& state, Seconds time) const {
    double free_from = 0;
    for (const FriendFlag& flag : state.friends) {
        const bool has_ghosts_flag = state.ghost && state.ghost->name && state.ghost->fell_from == flag.platform;
        const auto* last = state.world.registry.find<Placed>(find_platform(state.world, flag.platform));
        if (last != nullptr && !has_ghosts_flag) {
            const Phrase name(shortened(flag.name));
            const Phrase who = flag.others > 0 ? looks_.words.say("board.and_others", flag.others, name) : name;
            free_from = draw_fall_flag(pen, who, palette::mint, *last->blueprint, time, land(), looks_, free_from);
        }
    }
}

} // namespace hopstone
