// How the view draws a frame.

#include "game/sim/course/stretch.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/view/art/mark_art.hpp"
#include "game/view/art/prop_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/gate_view.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

using engine::mix;
using engine::white;

constexpr Seconds collapse_seconds = 0.45;
/// From a miss until the ball floats back into view, and how fast it then rises.
constexpr Seconds rescue_delay = 0.7;
constexpr double rescue_speed = 1.25;

/// From 0 until the first jump, to 1 soon after it begins.
double first_jump_progress(const World& world) {
    const int jumps = world.score().jumps;
    const bool is_first_flight = jumps == 1 && world.phase() == Phase::flying;
    return engine::clamp01(is_first_flight ? engine::seconds_of(world.tick - world.stance().since) / 0.3 : jumps);
}

Vec2 blended_ball(const World& world, double blend) {
    return mix(world.previous_position(), world.ball().position, blend);
}

} // namespace

/// A damped ringing after the last impact, from 1 through 0 to a little below.
double WorldView::wobble() const {
    const Seconds age = clock_ - struck_at_;
    return looks_.reduced_motion ? 0 : struck_force_ * std::exp(-age * 9) * engine::rotation(age * 3.2).cos;
}

double WorldView::dip() const {
    return 0.13 * pressure_ + 0.07 * wobble();
}

PieceState WorldView::state_of(const World& world, Entity piece, Seconds time, bool charging) const {
    PieceState state{time, looks_.reduced_motion ? 0 : clock_};
    state.home = landscape_.home_of(world.registry.get<Placed>(piece).piece());
    state.perfect_distance = perfect_distance(world);
    const bool underfoot = piece == world.ball().support;
    // Only a piece that stands alone can dip without opening a gap.
    const bool stands_alone = world.registry.get<Placed>(piece).piece().size.x < 5;
    const bool pressed = underfoot || piece == last_struck_;
    state.dip = pressed && stands_alone ? dip() : 0;
    state.struck =
        piece == last_struck_ && !looks_.reduced_motion ? engine::clamp01(1 - (clock_ - struck_at_) / 0.4) : 0;
    if (const auto* crumbling = world.registry.find<Crumbling>(piece)) {
        state.crumbling = 1 - static_cast<double>(crumbling->gives_way - world.tick) /
                                  static_cast<double>(std::max<Tick>(world.tuning.crumble_steps, 1));
    }
    if (world.registry.has<Prize>(piece)) {
        const auto waited = static_cast<double>(engine::start_of(world.tick) - ready_moment(world));
        const bool waiting = underfoot && world.phase() == Phase::ready && !charging;
        state.prize = waiting ? engine::clamp01(waited / static_cast<double>(world.tuning.prize_wait)) : 0;
    }
    return state;
}

void WorldView::draw_pieces(const Pen& pen, const RenderState& state, Seconds time) const {
    const World& world = state.world;
    const Bounds view = shown_camera().view();
    const auto pieces = world.registry.view<Placed>();
    const Colour path = land().is_dark() ? land().cap.faded(0.7) : land().rock.faded(0.55);
    // A hazard that has been passed fades, so that the score can be read over it. Far ones keep off the title.
    const auto pen_for = [&](const Piece& piece) {
        const bool just_passed =
            piece.stretch == world.platform() && world.phase() == Phase::ready && world.stance().jumped;
        const double fading =
            just_passed ? engine::clamp01(engine::seconds_of(world.tick - world.stance().since) / 0.15) : 1;
        const double passed = piece.stretch <= world.platform() ? fading : 0;
        const double shown = piece.stretch > 2 ? first_jump_progress(world) : 1;
        return framing_.hangs_overhead(piece) ? pen.faded(1 - 0.85 * passed).faded(shown) : pen;
    };
    pieces.each([&](Entity, const Placed& placed) {
        if (placed.piece().motion && placed.blueprint->range.overlaps(view)) {
            draw_path(pen_for(placed.piece()), view.grown(0.1), *placed.blueprint, path);
        }
    });
    for (const Collapse& collapse : collapses_) {
        const double part = (clock_ - collapse.since) / collapse_seconds;
        if (collapse.blueprint && part < 1) {
            draw_piece(pen.faded(1 - part), view, *collapse.blueprint,
                       {.time = time, .dip = 4 * part * part, .home = landscape_.home_of(collapse.blueprint->piece)},
                       land(), looks_);
        }
    }
    pieces.each([&](Entity entity, const Placed& placed) {
        const Piece& piece = placed.piece();
        // Grown, for what stands on it.
        if (!placed.blueprint->range.grown(2.4).overlaps(view)) {
            return;
        }
        const PieceState shown = state_of(world, entity, time, state.charge.has_value());
        draw_piece(pen_for(piece), view, *placed.blueprint, shown, land(), looks_);
        if (piece.set_piece) {
            draw_bunting(pen.at(placed.blueprint->top_at(0, time) - Vec2{0, shown.dip}), piece,
                         looks_.lands.of(*shown.home), shown.clock);
        }
    });
}

void WorldView::draw_labels(const Pen& pen, const RenderState& state, Seconds time) const {
    const World& world = state.world;
    world.registry.view<Placed>().each([&](Entity entity, const Placed& placed) {
        const Piece& piece = placed.piece();
        if (placed.blueprint->range.grown(2.4).overlaps(shown_camera().view())) {
            draw_prize(pen, *placed.blueprint, state_of(world, entity, time, state.charge.has_value()), looks_);
        }
        if (piece.gate && placed.blueprint->range.grown(2.4).overlaps(shown_camera().view())) {
            draw_gate_signs(pen, piece, piece.stretch <= world.platform(), looks_.reduced_motion ? 0 : clock_, looks_);
        }
        const bool is_on_offer = piece.long_shot > 0 && piece.stretch == world.platform() + 2;
        if (is_on_offer && state.shows_extras && world.phase() != Phase::over) {
            draw_long_shot_mark(pen.at(placed.blueprint->top_at(piece.mark, time)), piece.long_shot, land(), looks_,
                                looks_.reduced_motion ? 0 : clock_);
        }
    });
}

Bounds WorldView::open_view() const {
    return Bounds::from_corner(shown_camera().view().min, shown_camera().span() * (1.0 - covered_));
}

// No harm comes to the ball: it drifts away on a balloon, while the next run is already on offer.
void WorldView::draw_rescue(const Pen& pen, const RenderState& state) const {
    if (!missed_at_ || state.world.phase() != Phase::over || is_returning(state.world) || looks_.reduced_motion) {
        return;
    }
    const Seconds age = clock_ - *missed_at_ - rescue_delay;
    const Bounds open = open_view();
    const double sway = wave(age * 0.35);
    const Vec2 at{open.grown(-0.7).nearest(state.world.ball().position).x + 0.15 * sway,
                  open.min.y - 2.3 + rescue_speed * age};
    const Pen near = ball_pen(pen, at);
    draw_balloon(near, at, 0.02 * sway);
    draw_ball(near, {.position = at,
                     .tilt = -0.03 * sway,
                     .gaze = {-1, -0.6},
                     .expression = age < 4 ? Expression::dizzy : Expression::calm,
                     .clock = clock_,
                     .ball = state.ball.value_or(looks_.ball)});
}

void WorldView::draw_return(const Pen& pen, const RenderState& state, Seconds time) const {
    const World& world = state.world;
    const auto& rescue = world.registry.get<Rescue>(world.player);
    const double part =
        engine::clamp01(1 - (engine::seconds_of(*rescue.due) - time) / engine::seconds_of(steps_to_return));
    if (!find_platform(world, world.platform())) {
        draw_piece(pen.faded(part), shown_camera().view(), *rescue.platform,
                   {.time = time, .home = rescue.platform->piece.land}, land(), looks_);
    }
    const Vec2 to = rescue.platform->top_at(rescue.along, time) + Vec2{0, ball_radius};
    const Vec2 from = looks_.reduced_motion ? to : return_from_.value_or(to);
    const double way = engine::ease::in_out(ramp_between(0.1, 1, part));
    // It rises in the gap first, and then comes over the platform's edge.
    const double height = mix(from.y, to.y, 1 - engine::square(1 - way)) + (from == to ? 0 : 1.3 * wave(way / 2));
    const Vec2 at{mix(from.x, to.x, way * way), height};
    const Pen near = ball_pen(pen, at).faded(ramp_between(0.05, 0.2, part));
    draw_balloon(near, at, 0.03 * wave(way / 2));
    draw_ball(near, {.position = at,
                     .gaze = {1, -0.4},
                     .expression = part < 0.7 ? Expression::dizzy : Expression::relieved,
                     .clock = clock_,
                     .ball = state.ball.value_or(looks_.ball)});
}

void WorldView::draw_shadow(const Pen& pen, const World& world, Vec2 ball, Seconds time) const {
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Bounds& range = placed.blueprint->range;
        const bool in_line = ball.x >= range.min.x && ball.x <= range.max.x;
        const bool takes_shadow =
            in_line && is_platform(placed.piece().kind) && placed.blueprint->pose_at(time).angle == 0;
        if (!takes_shadow) {
            continue;
        }
        const Vec2 top = placed.blueprint->top_at(0, time);
        const double height = ball.y - top.y;
        const double room = placed.piece().size.x / 2 - std::abs(ball.x - top.x);
        const bool close_above = height > 0 && height < 4;
        if (close_above && room > 0) {
            const double sunk = world.ball().support ? ball_radius - height : 0;
            pen.ellipse({ball.x, top.y - 0.04 - sunk}, {std::min(mix(0.26, 0.1, height / 4), room), 0.04},
                        palette::plum.faded(0.26 * (1 - height / 4)));
        }
    }
}

BallLook WorldView::ball_look(const RenderState& state, double blend) const {
    const World& world = state.world;
    const Ball& ball = world.ball();
    BallLook look{.position = blended_ball(world, blend), .clock = clock_, .ball = state.ball.value_or(looks_.ball)};
    if (ball.support && world.registry.has<Placed>(ball.support)) {
        look.position.y -= state_of(world, ball.support, 0, false).dip;
        look.squash = pressure_ + 0.75 * wobble() + (looks_.reduced_motion ? 0 : 0.03 * wave(clock_ * 0.45));
        look.gaze = framing_.gaze(world);
    } else {
        look.velocity = ball.velocity;
        look.gaze = {world.facing() * 9, ball.velocity.y};
    }
    animator_.apply_to(look, world, state.charge ? std::optional(pressure_) : std::nullopt);
    if (looks_.reduced_motion) {
        look.tilt = 0;
    }
    if (looks_.high_contrast) {
        look.outline = land().is_dark() ? white : engine::black;
    }
    return look;
}

void WorldView::draw_player(const Pen& pen, const RenderState& state, double blend, Seconds time) const {
    const World& world = state.world;

    if (state.arc && state.charge) {

        forecast_.draw_whole(pen, white.faded(0.9 * state.arc_opacity));
    }
    if (caption_) {
        if (state.remedy != nullptr) {
            draw_landing_path(pen, *state.remedy);
        }
        trail_.draw_whole(pen, white);
    } else {
        trail_.draw_wake(pen, time, looks_.trail);
    }
    effects_.draw_particles(pen);
    if (is_returning(world)) {
        draw_return(pen, state, time);
        return;
    }
    if (ball_gone_) {
        return;
    }
    const BallLook look = ball_look(state, blend);
    draw_shadow(pen, world, look.position, time);
    const Pen near = ball_pen(pen, look.position);
    draw_ball(near.faded((look.position.y - world.floor) / 1.2), look);
    if (world.phase() == Phase::ready && (state.charge || state.window)) {
        draw_charge_ring(near, look.position, world.facing(), state.charge, state.window);
    }
    if (const double left = quick_time_left(world); left > 0 && !state.charge && state.shows_extras) {
        draw_quick_ring(near.at(look.position), looks_.reduced_motion ? 0.4 : left, land().ink);
    }
}

void WorldView::draw_captions(const Page& page, const RenderState& state) const {
    const auto flight = trail_.extent();
    if (caption_ && flight) {
        const Pen world = shown_camera().pen(page.pen.list());
        const auto on_page = [&](Vec2 point) {
            return (world.to_pixels(point) - page.pen.to_pixels(Vec2{0, 0})) / page.pen.zoom();
        };
        // It keeps to the part of the page that no card covers.
        const Bounds open = open_view();
        const Bounds whole{{0, 0}, page.size};
        const Bounds room{whole.nearest(on_page({open.min.x, open.max.y})),
                          whole.nearest(on_page({open.max.x, open.min.y}))};
        const Vec2 place = state.remedy != nullptr
                               ? verdict_place(*state.remedy, trail_.ending().value_or(flight->centre()))
                               : Vec2{flight->centre().x, flight->min.y + 0.3};
        draw_plate({page.pen.at(room.min), room.size()}, {.text = *caption_, .weight = Weight::bold}, caption_placer_,
                   on_page(place) - room.min);
    }
    landscape_.draw_name(page);
}

void WorldView::draw_choices(const Page& page, const World& world) const {
    if (const Piece* gate = gate_ahead(world); gate != nullptr && world.phase() == Phase::ready) {
        draw_gate_cards(page, shown_camera(), *gate, looks_);
    }
}

void WorldView::reserve_pieces(const Pen& pen, const World& world) const {
    // The rest of the list is for labels and buttons.
    constexpr std::size_t most_reserved = 150;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Bounds part = visible_part(placed.piece(), placed.blueprint->range);
        if (part.overlaps(shown_camera().view()) && pen.list().reserved.size() < most_reserved) {
            reserve(pen, part);
        }
    }
}

void WorldView::reserve_jump(const Pen& pen, const World& world) const {
    constexpr double charge_ring = 0.75;
    constexpr double call_out_height = 2.2;
    constexpr double highest_arc = 4.6;
    const Bounds ball = Bounds::around(world.ball().position, {charge_ring, charge_ring});
    const auto* next = world.registry.find<Placed>(find_platform(world, world.platform() + 1));
    Bounds gap = next != nullptr && framing_.is_in_order()
                     ? ball.joined(visible_part(next->piece(), next->blueprint->range))
                     : ball;
    gap.max.y = std::max(gap.max.y, ball.centre().y + call_out_height);
    const Piece* here = platform_piece(world, world.platform());
    if (here != nullptr && next != nullptr && framing_.is_in_order()) {
        // Any higher, and the way is by a pad.
        const double arc_top = std::min(highest_point(*here, next->piece()).y, here->top() + highest_arc);
        gap.max.y = std::max(gap.max.y, arc_top);
    }
    if (world.phase() == Phase::ready) {
        reserve(pen, ball);
        reserve(pen, gap, Reserved::Kind::soft);
    }
}

void WorldView::draw(DrawList& list, const RenderState& state, double blend) const {
    const World& world = state.world;
    const Seconds time = std::max(world.time() - (1 - blend) * engine::step_seconds, 0.0);
    const Pen pen = shown_camera().pen(list);
    draw_scenery(list, shown_camera(), land(), clock_, looks_);
    landscape_.draw_entry_gust(list, shown_camera());
    draw_rescue(pen, state);
    effects_.draw_shine(pen);
    reserve_pieces(pen, world);
    // Labels and flags go behind the pieces, so that they can hide none.
    draw_labels(pen, state, time);
    effects_.reserve_numbers(pen);
    draw_flags(pen, state, time);
    draw_pieces(pen, state, time);
    reserve_jump(pen, world);
    if (state.ghost) {
        draw_ghost(pen, *state.ghost, world, blend, time);
    }
    draw_player(pen, state, blend, time);
    inventory_.draw_signs(pen);
    if (state.shows_points) {
        effects_.draw_numbers(pen, land());
    }
}

void WorldView::draw_without_jump(DrawList& list, const World& world) const {
    const Pen pen = shown_camera().pen(list);
    draw_scenery(list, shown_camera(), land(), clock_, looks_);
    if (const Entity platform = find_platform(world, world.platform())) {
        draw_piece(pen, shown_camera().view(), *world.registry.get<Placed>(platform).blueprint,
                   state_of(world, platform, world.time(), false), land(), looks_);
    }
    draw_ball(ball_pen(pen, world.ball().position), ball_look({.world = world}, 1));
}

} // namespace hopstone
