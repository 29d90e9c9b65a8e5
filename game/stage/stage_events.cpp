// How the stage answers what happens.

#include "game/stage/framing.hpp"
#include "game/art/page.hpp"
#include "game/stage/stage.hpp"

namespace hopstone {
namespace {

using Bit = Effects::Bit;

constexpr int burning_streak = 3;
constexpr Seconds settling_seconds = 0.35;
/// How much of the page the largest result card takes: from the right of a wide one, or the top of a tall one.
constexpr Vec2 card_room{540, 690};

} // namespace

Stage::Stage(const Looks& looks, const World& world, double land) : looks_(looks), effects_(looks), land_offset_(land) {
    restart(world);
    camera_.fit({1280, 720}, least_view(world, {1280, 720}));
    camera_.cut_to(frame_rest(world, camera_.span()));
}

void Stage::restart(const World& world) {
    effects_.clear();
    trail_.clear();
    ruins_ = {};
    ball_gone_ = false;
    caption_.reset();
    progress_ = world.free_roam ? 0 : world.platform;
    land_ = looks_.lands.at(land_offset_ + progress_);
    const Vec2 frame = frame_rest(world, camera_.span());
    camera_.glide_to(frame, engine::length(frame - camera_.centre()) < camera_.span().x ? 0.2 : 0);
}

void Stage::note(const World& world, const Events& events) {
    for (const Event& event : events) {
        std::visit([&](const auto& happening) { on(world, happening); }, event);
    }
    trail_.follow(world);
    if (world.phase == Phase::flying && world.score.streak >= burning_streak && world.tick % 2 == 0) {
        effects_.burst(
            {Bit::flame, world.ball().position, engine::rgb(0xff7a2e), 1, {0.6, 0.6}, {0, 0}, 0.17, {0.08, 0.08}});
    }
}

// The flight is already decided, so the camera can set off now and be in place at the landing.
void Stage::on(const World& world, const Launched& launched) {
    trail_.clear();
    caption_.reset();
    effects_.burst(
        {Bit::puff, launched.position - Vec2{0, ball_radius}, land_.cap, 6, {1.4, 0.5}, {-0.6 * world.facing, 0.6}});
    scratch_ = world;
    const Outcome outcome = fly(scratch_, {}, scratch_events_);
    const Seconds flight = engine::seconds_of(outcome.step - world.tick);
    if (outcome.result != Result::missed) {
        // With no delay it would overtake the ball, and leave it at the edge of the view.
        camera_.glide_to(frame_rest(scratch_, camera_.span()), flight, 0.2 * flight);
    } else if (!world.free_roam) {
        camera_.glide_to(camera_.target() + Vec2{std::min(0.55 * (outcome.position.x - launched.position.x), 4.0), 0},
                         flight);
    }
}

void Stage::on(const World& /*world*/, const Struck& struck) {
    if (struck.speed < 1.5) {
        return;
    }
    last_struck_ = struck.piece;
    struck_at_ = clock_;
    struck_force_ = std::min(struck.speed / 16, 1.0);
    const bool hard = struck.kind == Kind::ice || struck.kind == Kind::crumble;
    const Bit bit = traits(struck.kind).role == Role::deflector ? Bit::glint : hard ? Bit::chip : Bit::puff;
    effects_.burst({bit,
                    struck.point + struck.normal * 0.05,
                    colour_of(struck.kind, land_),
                    static_cast<int>(4 + 8 * struck_force_),
                    {2.6, hard ? 1.5 : 0.6},
                    struck.normal * (hard ? 2.6 : 0.8),
                    hard ? 0.035 : 0.07,
                    {0.15, 0}});
}

void Stage::on(const World& world, const Landed& landed) {
    const Vec2 frame = frame_rest(world, camera_.span());
    if (engine::length(frame - camera_.target()) > 1e-6) {
        camera_.glide_to(frame, settling_seconds);
    }
    const bool perfect = landed.result == Result::perfect;
    if (perfect) {
        delighted_at_ = clock_;
        effects_.ripple(landed.position - Vec2{0, ball_radius}, std::min(landed.streak + 1, 6));
        effects_.burst(
            {Bit::glint, landed.position, palette::gold, std::min(4 + 2 * landed.streak, 18), {3, 2}, {0, 3}});
    }
    if (advances(landed.result) && !world.free_roam) {
        // Clear of whatever stands on a bonus platform.
        const auto* under = world.registry.find<Placed>(landed.piece);
        const bool crowded = under != nullptr && traits(under->piece().kind).prize > 0;
        const double x = crowded ? under->blueprint->top_at(0, world.time()).x + 1.55 : landed.position.x + 0.35;
        effects_.announce({x, landed.position.y + 0.85}, Phrase::format("+{}", landed.points),
                          perfect ? looks_.words.say("play.perfect", landed.streak) : Phrase{});
    }
}

void Stage::on(const World& /*world*/, const Missed& missed) {
    ball_gone_ = missed.cause != Mishap::fell && missed.cause != Mishap::crumbled;
    if (ball_gone_) {
        effects_.burst({Bit::puff, missed.position, palette::ball, 14, {4, 4}, {0, 0}, 0.11});
        effects_.burst({Bit::glint, missed.position, palette::gold, 10, {5, 5}});
    }
}

void Stage::on(const World& world, const PrizePaid& paid) {
    delighted_at_ = clock_;
    const Vec2 at = world.ball().position + Vec2{0, 1.7};
    effects_.burst({Bit::glint, at, palette::gold, 12 + paid.points / 2, {3.5, 3}, {0, 1}});
    effects_.announce(at + Vec2{0, 0.3}, Phrase::format("+{}", paid.points),
                      looks_.words.in("kind", traits(paid.kind).name));
}

void Stage::on(const World& world, const Cracked& /*cracked*/) {
    effects_.burst({Bit::chip,
                    world.ball().position - Vec2{0, 0.6},
                    colour_of(Kind::crumble, land_),
                    8,
                    {1, 0.5},
                    {0, 0},
                    0.04,
                    {0.5, 0}});
}

void Stage::on(const World& world, const Collapsed& collapsed) {
    ruins_.at(ruins_made_++ % ruins_.size()) = {collapsed.blueprint, clock_};
    const Piece& piece = collapsed.blueprint->piece;
    if (piece.kind == Kind::crumble) {
        effects_.burst({Bit::chip,
                        collapsed.blueprint->top_at(0, world.time()),
                        colour_of(piece.kind, land_),
                        22,
                        {1.5, 1.5},
                        {0, 0},
                        0.1,
                        {piece.size.x / 2, 0.1}});
    }
}

bool Stage::make_room_for_card(const World& world) {
    const Vec2 page = pixels_ / page_scale(pixels_, looks_);
    if (page.x <= page.y) {
        return page.y > 1.6 * card_room.y;
    }
    const auto flight = trail_.extent();
    const double subject = flight && world.phase == Phase::over ? flight->centre().x : world.ball().position.x;
    const double covered = std::min(card_room.x / page.x, 0.8);
    camera_.glide_to({subject + camera_.span().x * covered / 2, camera_.target().y}, 0.45);
    return covered < 0.6;
}

void Stage::advance(const World& world, Seconds elapsed, std::optional<Millis> charge) {
    clock_ += elapsed;
    effects_.advance(elapsed);
    camera_.advance(elapsed);
    const double wanted = static_cast<double>(std::min(charge.value_or(0), full_charge)) / full_charge;
    pressure_ = charge ? std::sqrt(wanted) : pressure_ * std::exp(-elapsed * 30);
    if (!world.free_roam) {
        progress_ += (world.platform - progress_) * (1 - std::exp(-elapsed * 1.2));
        land_ = looks_.lands.at(land_offset_ + progress_);
    }
    // A bounce, a push or a long fall can take the ball anywhere. Out of a plain miss it just drops.
    const bool followed = world.phase == Phase::ready || (world.phase == Phase::flying && world.free_roam);
    Vec2 ball = world.ball().position;
    ball.y = followed ? std::max(ball.y, world.floor + 3) : camera_.centre().y;
    if (world.phase != Phase::over) {
        const Vec2 held = including(camera_.centre(), camera_.span(), Bounds::around(ball, {0.45, 0.45}));
        if (held != camera_.centre()) {
            camera_.shift(held - camera_.centre());
        }
    }
}

} // namespace hopstone
