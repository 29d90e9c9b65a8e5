// How the view answers what happens.

#include "game/view/art/style/page.hpp"
#include "game/view/scene/wording.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

using ParticleShape = Effects::ParticleShape;

constexpr double widest_praise = 3.4;
constexpr Seconds settling_seconds = 0.35;
constexpr Seconds beat_seconds = 0.3;
constexpr double pace_in_a_beat = 0.25;

} // namespace

WorldView::WorldView(const Looks& looks, const Framing& framing, const World& world, std::optional<LandId> land)
    : looks_(looks), framing_(framing), effects_(looks), landscape_(looks, land), inventory_(looks) {
    restart(world);
    camera_.fit({1280, 720}, framing_.least_view(world, {1280, 720}));
    camera_.cut_to(frame_rest(world));
}

void WorldView::restart(const World& world) {
    effects_.clear();
    trail_.clear();
    collapses_ = {};
    ball_gone_ = false;
    caption_.reset();
    missed_at_.reset();
    covered_ = {0, 0};
    platform_left_ = world.platform();
    animator_ = {};
    landscape_.cut_to(world);
    inventory_.cut_to(world);
    return_from_.reset();
    const Vec2 frame = frame_rest(world);
    camera_.glide_to(frame, engine::length(frame - camera_.centre()) < camera_.span().x ? 0.2 : 0);
}

void WorldView::note(const World& world, const Events& events) {
    for (const Event& event : events) {
        std::visit([&](const auto& happening) { on(world, happening); }, event);
    }
    trail_.follow(world);
    animator_.watch(world);
    const bool burning = world.phase() == Phase::flying && world.score().streak >= burning_streak;
    if (burning && world.tick % 2 == 0) {
        effects_.burst({.shape = ParticleShape::flame,
                        .at = world.ball().position,
                        .colour = engine::rgb(0xff7a2e),
                        .count = 1,
                        .spread = {0.6, 0.6},
                        .size = 0.17,
                        .area = {0.08, 0.08}});
    }
}

// The flight is already decided, so the camera can set off now and be in place at the landing.
void WorldView::on(const World& world, const Launched& launched) {
    trail_.clear();
    caption_.reset();
    effects_.burst({.shape = ParticleShape::puff,
                    .at = launched.position - Vec2{0, ball_radius},
                    .colour = land().cap,
                    .count = 6,
                    .spread = {1.4, 0.5},
                    .drift = {-0.6 * world.facing(), 0.6}});
    scratch_ = world;
    const Outcome outcome = fly(scratch_, {}, scratch_events_);
    const Seconds flight = engine::seconds_of(outcome.step - world.tick);
    animator_.launch(flight, framing_.is_in_order() && scratch_.platform() > world.platform() + 1);
    if (outcome.result != Result::missed) {
        // With no delay it would overtake the ball, and leave it at the edge of the view.
        camera_.glide_to(frame_rest(scratch_), flight, 0.2 * flight);
    } else if (const auto lean = framing_.lean_after_miss(outcome.position.x - launched.position.x)) {
        camera_.glide_to(camera_.target() + Vec2{*lean, 0}, flight);
    }
}

void WorldView::expect_landing(const World& world, int platform, Seconds flight) {
    scratch_ = world;
    if (const Entity target = find_platform(scratch_, platform)) {
        place_ball(scratch_, target, 0);
        camera_.glide_to(frame_rest(scratch_), flight);
    }
}

void WorldView::on(const World& /*world*/, const Struck& struck) {
    if (struck.speed < 1.5) {
        return;
    }
    last_struck_ = struck.piece;
    struck_at_ = clock_;
    struck_force_ = std::min(struck.speed / 16, 1.0);
    const bool hard = struck.kind == Kind::ice || struck.kind == Kind::crumble;
    const ParticleShape debris = hard ? ParticleShape::chip : ParticleShape::puff;
    const ParticleShape shape = traits(struck.kind).role == Role::deflector ? ParticleShape::glint : debris;
    effects_.burst({.shape = shape,
                    .at = struck.point + struck.normal * 0.05,
                    .colour = mix(colour_of(struck.kind, land()), engine::white, 0.3),
                    .count = static_cast<int>(4 + 8 * struck_force_),
                    .spread = {2.6, hard ? 1.5 : 0.6},
                    .drift = struck.normal * (hard ? 2.6 : 0.8),
                    .size = hard ? 0.035 : 0.07,
                    .area = {0.15, 0}});
}

void WorldView::on(const World& world, const Landed& landed) {
    const Vec2 frame = frame_rest(world);
    if (engine::length(frame - camera_.target()) > 1e-6) {
        camera_.glide_to(frame, settling_seconds);
    }
    const int gone = world.platform() - platform_left_;
    platform_left_ = world.platform();
    const int skipped = framing_.is_in_order() ? std::max(gone - 1, 0) : 0;
    animator_.land(world, landed, skipped > 0);
    if (landed.result == Result::perfect) {
        effects_.ripple(landed.position - Vec2{0, ball_radius}, std::min(landed.streak + 1, 6));
        effects_.burst({.shape = ParticleShape::glint,
                        .at = landed.position,
                        .colour = palette::gold,
                        .count = std::min(4 + 2 * landed.streak, 18),
                        .spread = {3, 2},
                        .drift = {0, 3}});
    }
    if (skipped > 0) {
        effects_.burst({.shape = ParticleShape::glint,
                        .at = landed.position,
                        .colour = palette::amber,
                        .count = 20,
                        .spread = {5, 2.5},
                        .drift = {0, 4.5},
                        .size = 0.1});
    }
    const bool is_grand = landed.long_shot > 0 && landed.result == Result::perfect;
    if (is_grand && !looks_.reduced_motion) {
        effects_.shine(landed.position);
        beat_left_ = beat_seconds;
    }
    if (landed.points > 0) {
        // Clear of whatever stands on a bonus platform.
        const auto* under = world.registry.find<Placed>(landed.piece);
        const bool crowded = under != nullptr && traits(under->piece().kind).prize > 0;
        const double x = crowded ? under->blueprint->top_at(0, world.time()).x + 1.55 : landed.position.x + 0.35;
        const double leftmost =
            frame.x - camera_.span().x / 2 + widest_praise / 2 * label_scale(camera_.zoom(), pixels_, looks_);
        effects_.announce({std::max(x, leftmost), landed.position.y + 0.85}, Phrase::format("+{}", landed.points),
                          landing_text(landed, skipped, looks_.words), is_grand);
    }
}

void WorldView::on(const World& world, const Missed& missed) {
    if (is_returning(world)) {
        scratch_ = world;
        finish_return(scratch_);
        camera_.glide_to(frame_rest(scratch_), 0.8 * engine::seconds_of(steps_to_return));
        return_from_ = camera_.view().grown(1.5).nearest(missed.position);
    }
    missed_at_ = clock_;
    ball_gone_ = missed.cause != MissCause::fell && missed.cause != MissCause::crumbled;
    if (ball_gone_) {
        effects_.burst({.shape = ParticleShape::puff,
                        .at = missed.position,
                        .colour = palette::ball,
                        .count = 14,
                        .spread = {4, 4},
                        .size = 0.11});
        effects_.burst({.shape = ParticleShape::glint,
                        .at = missed.position,
                        .colour = palette::gold,
                        .count = 10,
                        .spread = {5, 5}});
    }
}

void WorldView::on(const World& world, const PrizePaid& paid) {
    animator_.cheer();
    const Vec2 at = world.ball().position + Vec2{0, 1.7};
    effects_.burst({.shape = ParticleShape::glint,
                    .at = at,
                    .colour = palette::gold,
                    .count = 12 + paid.points / 2,
                    .spread = {3.5, 3},
                    .drift = {0, 1}});
    effects_.announce(at + Vec2{0, 0.3}, Phrase::format("+{}", paid.points),
                      looks_.words.in("kind", traits(paid.kind).name));
}

void WorldView::on(const World& world, const Cracked& /*cracked*/) {
    effects_.burst({.shape = ParticleShape::chip,
                    .at = world.ball().position - Vec2{0, 0.6},
                    .colour = colour_of(Kind::crumble, land()),
                    .count = 8,
                    .spread = {1, 0.5},
                    .size = 0.04,
                    .area = {0.5, 0}});
}

void WorldView::on(const World& world, const Collapsed& collapsed) {
    collapses_.at(collapse_count_++ % collapses_.size()) = {collapsed.blueprint, clock_};
    const Piece& piece = collapsed.blueprint->piece;
    if (piece.kind == Kind::crumble) {
        effects_.burst({.shape = ParticleShape::chip,
                        .at = collapsed.blueprint->top_at(0, world.time()),
                        .colour = colour_of(piece.kind, land()),
                        .count = 22,
                        .spread = {1.5, 1.5},
                        .size = 0.1,
                        .area = {piece.size.x / 2, 0.1}});
    }
}

void WorldView::on(const World& world, const CharmTaken& /*taken*/) {
    animator_.cheer();
    effects_.burst({.shape = ParticleShape::glint,
                    .at = world.ball().position,
                    .colour = palette::gold,
                    .count = 24,
                    .spread = {7, 1},
                    .drift = {0, 1.5},
                    .size = 0.1});
}

void WorldView::on(const World& world, const HeartGained& /*gained*/) {
    effects_.burst({.shape = ParticleShape::puff,
                    .at = world.ball().position,
                    .colour = palette::ball,
                    .count = 8,
                    .spread = {1.5, 1},
                    .drift = {0, 2}});
}

void WorldView::on(const World& world, const Returned& /*returned*/) {
    trail_.clear();
    caption_.reset();
    missed_at_.reset();
    return_from_.reset();
    ball_gone_ = false;
    animator_ = {};
    camera_.glide_to(frame_rest(world), settling_seconds);
    // The balloon bursts.
    effects_.burst({.shape = ParticleShape::chip,
                    .at = world.ball().position + Vec2{0, 1.1},
                    .colour = palette::gold,
                    .count = 10,
                    .spread = {2.5, 2.5},
                    .size = 0.05});
}

void WorldView::forecast(const RenderState& state) {
    const std::pair wanted{state.world.tick, engine::step_of(state.charge.value())};
    if (forecast_for_ != wanted) {
        forecast_for_ = wanted;
        forecast_.predict(state.world, *state.charge, scratch_, scratch_events_);
    }
}

void WorldView::advance(const RenderState& state, Seconds elapsed, Vec2 pixels, double foot) {
    const World& world = state.world;
    // A beat holds only the decoration, and a press ends it.
    const Seconds decorated = beat_left_ > 0 && !state.charge ? elapsed * pace_in_a_beat : elapsed;
    beat_left_ -= elapsed;
    clock_ += elapsed;
    effects_.advance(decorated);
    camera_.advance(elapsed);
    const double wanted = static_cast<double>(std::min(state.charge.value_or(0), full_charge)) / full_charge;
    pressure_ = state.charge ? std::sqrt(wanted) : pressure_ * std::exp(-elapsed * 30);
    animator_.advance(decorated);
    landscape_.advance(world, elapsed);
    inventory_.advance(world, elapsed);
    if (world.phase() != Phase::over) {
        keep_ball_in_view(world);
    }
    foot = std::min(foot, pixels.y / 2);
    if (pixels_ != pixels || foot_ != foot) {
        pixels_ = pixels;
        foot_ = foot;
        fit(world);
    }
    if (state.arc && state.charge) {
        forecast(state);
    }
}

} // namespace hopstone
