// How the stage draws a frame.

#include "game/art/mark_art.hpp"
#include "game/art/prop_art.hpp"
#include "game/art/scenery.hpp"
#include "game/rules/launch.hpp"
#include "game/stage/framing.hpp"
#include "game/stage/ghost_art.hpp"
#include "game/stage/stage.hpp"

namespace hopstone {
namespace {

using engine::mix;
using engine::white;

constexpr Seconds ruin_seconds = 0.45;
/// A ball this near the end of its platform is frightened.
constexpr double brink = 0.11;

Vec2 blended_ball(const World& world, double blend) {
    return mix(world.previous_position(), world.ball().position, blend);
}

bool on_the_brink(const World& world) {
    const auto* under = world.registry.find<Placed>(world.ball().support);
    return under != nullptr && std::abs(world.ball().position.x - under->blueprint->top_at(0, world.time()).x) >
                                   under->piece().size.x / 2 - brink;
}

} // namespace

/// A damped ringing after the last impact, from 1 through 0 to a little below.
double Stage::wobble() const {
    const Seconds age = clock_ - struck_at_;
    return looks_.reduced_motion ? 0 : struck_force_ * std::exp(-age * 9) * engine::rotation(age * 3.2).cos;
}

double Stage::dip() const {
    return 0.13 * pressure_ + 0.07 * wobble();
}

PieceState Stage::state_of(const World& world, Entity piece, Seconds time, bool charging) const {
    PieceState state{time, looks_.reduced_motion ? 0 : clock_};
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

void Stage::draw_pieces(const Pen& pen, const Sight& sight, Seconds time) const {
    const World& world = sight.world;
    const Bounds view = camera_.view();
    const auto pieces = world.registry.view<Placed>();
    const Colour path = land().stars > 0.2 ? land().cap.faded(0.7) : land().rock.faded(0.55);
    // A hazard that has been passed fades, so that the score can be read over it.
    const auto pen_for = [&](const Piece& piece) {
        const bool just_passed =
            piece.stretch == world.platform() && world.phase() == Phase::ready && world.stance().jumped;
        const double fading =
            just_passed ? engine::clamp01(engine::seconds_of(world.tick - world.stance().since) / 0.15) : 1;
        const double passed = piece.stretch <= world.platform() ? fading : 0;
        return framing_.hangs_overhead(piece) ? pen.faded(1 - 0.85 * passed) : pen;
    };
    pieces.each([&](Entity, const Placed& placed) {
        if (placed.piece().motion && placed.blueprint->range.overlaps(view)) {
            draw_path(pen_for(placed.piece()), view.grown(0.1), *placed.blueprint, path);
        }
    });
    for (const Ruin& ruin : ruins_) {
        const double part = (clock_ - ruin.since) / ruin_seconds;
        if (ruin.blueprint && part < 1) {
            draw_piece(pen.faded(1 - part), view, *ruin.blueprint, {.time = time, .dip = 4 * part * part}, land(),
                       looks_);
        }
    }
    pieces.each([&](Entity entity, const Placed& placed) {
        const Piece& piece = placed.piece();
        // Grown, for what stands on it.
        if (!placed.blueprint->range.grown(2.4).overlaps(view)) {
            return;
        }
        const PieceState state = state_of(world, entity, time, sight.charge.has_value());
        const bool flagged = sight.flag > 0 && piece.stretch == sight.flag;
        if (flagged && is_platform(piece.kind)) {
            draw_flag(pen.at(placed.blueprint->top_at(piece.size.x / 2 - 0.12, time) - Vec2{0, state.dip}), state.clock,
                      land().stars > 0.6 ? land().cap : land().rock, palette::red);
        }
        draw_piece(pen_for(piece), view, *placed.blueprint, state, land(), looks_);
        if (piece.set_piece) {
            draw_bunting(pen.at(placed.blueprint->top_at(0, time) - Vec2{0, state.dip}), piece.size.x, state.clock);
        }
    });
}

void Stage::draw_long_shot(const Pen& pen, const World& world, Seconds time) const {
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        if (piece.long_shot > 0 && piece.stretch == world.platform() + 2 && world.phase() != Phase::over) {
            draw_long_shot_mark(pen.at(placed.blueprint->top_at(piece.mark, time)), piece.long_shot, land(), looks_,
                                looks_.reduced_motion ? 0 : clock_);
        }
    }
}

void Stage::draw_shadow(const Pen& pen, const World& world, Vec2 ball, Seconds time) const {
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

BallLook Stage::ball_look(const Sight& sight, double blend) const {
    const World& world = sight.world;
    const Ball& ball = world.ball();
    BallLook look{.position = blended_ball(world, blend), .clock = clock_, .ball = sight.ball.value_or(looks_.ball)};
    if (ball.support && world.registry.has<Placed>(ball.support)) {
        look.position.y -= state_of(world, ball.support, 0, false).dip;
        look.squash = pressure_ + 0.75 * wobble() + (looks_.reduced_motion ? 0 : 0.03 * wave(clock_ * 0.45));
        look.gaze = framing_.gaze(world);
    } else {
        look.velocity = ball.velocity;
        look.gaze = {world.facing() * 9, ball.velocity.y};
    }
    const auto* crumbling = world.registry.find<Crumbling>(ball.support);
    const bool doomed = !ball.support && ball.position.y < world.floor + 3 && ball.velocity.y < 0;
    const bool giving_way = crumbling != nullptr && crumbling->gives_way - world.tick < engine::steps_per_second;
    const bool teetering = !sight.charge && on_the_brink(world);
    const bool frightened = doomed || giving_way || teetering;
    if (frightened) {
        look.mood = Mood::panicked;
    } else if (sight.charge) {
        look.mood = Mood::straining;

    } else if (clock_ - delighted_at_ < 0.8) {
        look.mood = Mood::delighted;
    }
    if (looks_.high_contrast) {
        look.outline = land().stars > 0.2 ? white : engine::black;
    }
    return look;
}

void Stage::draw_player(const Pen& pen, const Sight& sight, double blend, Seconds time) const {
    const World& world = sight.world;
    if (sight.ghost) {
        draw_ghost(pen, *sight.ghost, world, blend, time, land(), looks_);
    }
    if (sight.arc && sight.charge) {

        forecast_.draw_whole(pen, white.faded(0.9));
    }
    if (caption_) {
        trail_.draw_whole(pen, white);
    } else {
        trail_.draw_wake(pen, time, looks_.trail);
    }
    effects_.draw_bits(pen);
    if (ball_gone_) {
        return;
    }
    const BallLook look = ball_look(sight, blend);
    draw_shadow(pen, world, look.position, time);
    draw_ball(pen.faded((look.position.y - world.floor + 0.5) / 1.2), look);
    if (world.phase() == Phase::ready && (sight.charge || sight.window)) {
        draw_charge_ring(pen, look.position, world.facing(), sight.charge, sight.window);
    }
    if (const double left = quick_time_left(world); left > 0 && !sight.charge) {
        draw_quick_ring(pen.at(look.position), looks_.reduced_motion ? 0.4 : left, land().ink);
    }
}

void Stage::draw_caption(const Pen& pen) const {
    const auto flight = trail_.extent();
    const bool has_words = caption_ && !caption_->view().empty();
    if (!has_words || !flight) {
        return;
    }
    const Vec2 at = camera_.view().grown(-1.6).nearest({flight->centre().x, flight->min.y + 0.35});
    const Pen label = pen.at(at).scaled(std::max(1.0, 60 / camera_.zoom()) * looks_.interface_scale);
    const engine::Lettering style{0.28, palette::cream, Weight::bold, Align::centre, 3.6};
    label.box(Bounds::around({0, 0}, {engine::text_width(label, *caption_, style) / 2 + 0.24, 0.26}),
              palette::plum.faded(0.92), 0.26);
    engine::write(label, *caption_, {0, 0}, style);
}

void Stage::draw(DrawList& list, const Sight& sight, double blend) const {
    const World& world = sight.world;
    const Seconds time = std::max(world.time() - (1 - blend) * engine::step_seconds, 0.0);
    const Pen pen = camera_.pen(list);
    draw_scenery(list, camera_, land(), clock_, looks_);
    landscape_.draw_name(list);
    draw_pieces(pen, sight, time);
    draw_long_shot(pen, world, time);
    draw_player(pen, sight, blend, time);
    if (sight.shows_points) {
        effects_.draw_numbers(pen, land());
    }
    draw_caption(pen);
}

void Stage::draw_without_jump(DrawList& list, const World& world) const {
    const Pen pen = camera_.pen(list);
    draw_scenery(list, camera_, land(), clock_, looks_);
    if (const Entity platform = find_platform(world, world.platform())) {
        draw_piece(pen, camera_.view(), *world.registry.get<Placed>(platform).blueprint,
                   state_of(world, platform, world.time(), false), land(), looks_);
    }
    draw_ball(pen, ball_look({.world = world}, 1));
}

} // namespace hopstone
