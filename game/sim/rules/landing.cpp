#include "game/sim/rules/hearts.hpp"
#include "game/sim/rules/systems.hpp"

namespace hopstone {
namespace {

/// Slower than this sideways, the ball is not going either way.
constexpr double turning_speed = 0.05;

/// A push can pin the ball to a wall or a ceiling, which is no landing.
bool has_stopped(const Ball& ball, const Push& push) {
    return ball.resting && !push;
}

/// Scores a ball that has stopped `advanced` platforms on from where it left.
Landed score_landing(const World& world, const Ball& ball, const Stance& stance, int advanced, Score& score) {
    Landed landed{.piece = ball.support,
                  .result = Result::stayed,
                  .points = 0,
                  .streak = score.streak,
                  .position = ball.position,
                  .jumped = stance.jumped};
    if (advanced > 0) {
        const Blueprint& blueprint = *world.registry.get<Placed>(ball.support).blueprint;
        const double off_mark = blueprint.distance_to_mark(ball.position.x, engine::seconds_of(world.tick + 1));
        const bool perfect = off_mark <= perfect_distance(world);
        landed.result = perfect ? Result::perfect : Result::landed;
        landed.points = score.land(advanced, perfect, world.tuning);
        landed.streak = score.streak;
    }
    return landed;
}

void add_bonus_points(const Piece& platform, int advanced, int quick_points, Landed& landed, Score& score) {
    landed.long_shot = advanced > 1 ? platform.long_shot : 0;
    landed.quick = advanced > 0 ? quick_points : 0;
    landed.points += landed.long_shot + landed.quick;
    score.points += landed.long_shot + landed.quick;
}

} // namespace

void lower_backboards(World& world, int platform, Events& events) {
    remove_pieces(world, [&](Entity, const std::shared_ptr<const Blueprint>& blueprint) {
        const Piece& piece = blueprint->piece;
        const bool done = piece.kind == Kind::wall && !piece.motion && piece.stretch <= platform;
        if (done) {
            events.emplace_back(Collapsed{blueprint});
        }
        return done;
    });
}

void miss(Stance& stance, Tick tick, const Missed& how, Events& events) {
    stance.enter(Phase::over, tick);
    events.emplace_back(how);
}

void turn_roamers(World& world) {
    const auto roamers = world.registry.view<Roaming, Stance, Ball, Footing>();
    roamers.each([](Entity, Roaming, const Stance& stance, const Ball& ball, Footing& footing) {
        // By its own travel, not by that of a platform that carries it.
        const double across = ball.support ? -ball.slip : ball.velocity.x;
        const bool travels = std::abs(across) > turning_speed && across * ball.velocity.x > 0;
        if (travels && stance.phase != Phase::over) {
            footing.facing = std::copysign(1.0, across);
        }
    });
}

void judge_flights(World& world, Events& events) {
    const auto players = world.registry.view<Stance, Ball, Push>();
    players.each([&](Entity, Stance& stance, const Ball& ball, const Push& push) {
        const bool in_flight = stance.phase == Phase::flying && !has_stopped(ball, push);
        if (ball.crushed && stance.phase != Phase::over) {
            miss(stance, world.tick, {MissCause::crushed, ball.position}, events);
        } else if (stance.phase == Phase::ready && !ball.resting) {
            stance.jumped = false;
            stance.enter(Phase::flying, world.tick);
        } else if (in_flight && ball.position.y < world.floor) {
            miss(stance, world.tick, {stance.jumped ? MissCause::fell : MissCause::crumbled, ball.position}, events);
        } else if (in_flight && world.tick - stance.since >= world.tuning.longest_flight_steps) {
            miss(stance, world.tick, {MissCause::stuck, ball.position}, events);
        }
    });
}

void land_onward(World& world, Events& events) {
    const auto players = world.registry.view<Onward, Stance, Ball, Push, Footing, Tempo, Score>();
    players.each([&](Entity, Onward, Stance& stance, const Ball& ball, const Push& push, Footing& footing, Tempo& tempo,
                     Score& score) {
        if (stance.phase != Phase::flying || !has_stopped(ball, push)) {
            return;
        }
        const Piece& under = world.registry.get<Placed>(ball.support).piece();
        const int advanced = under.stretch - footing.platform;
        if (!is_platform(under.kind) || advanced < 0) {
            miss(stance, world.tick, {advanced < 0 ? MissCause::went_back : MissCause::stuck, ball.position}, events);
            return;
        }
        const int streak_before = score.streak;
        Landed landed = score_landing(world, ball, stance, advanced, score);
        add_bonus_points(under, advanced, tempo.quick ? world.tuning.quick_points : 0, landed, score);
        if (advanced > 0) {
            apply_charms(world, footing.platform, streak_before, landed, events);
        }
        events.emplace_back(landed);
        tempo = {.just_arrived = advanced > 0};
        footing.platform = under.stretch;
        stance.enter(Phase::ready, world.tick);
        lower_backboards(world, footing.platform, events);
    });
}

void land_roamers(World& world, Events& events) {
    const auto roamers = world.registry.view<Roaming, Stance, Ball, Push, Footing, Score>();
    roamers.each(
        [&](Entity, Roaming, Stance& stance, const Ball& ball, const Push& push, Footing& footing, Score& score) {
            if (stance.phase != Phase::flying || !has_stopped(ball, push)) {
                return;
            }
            const int under = world.registry.get<Placed>(ball.support).piece().stretch;
            const bool moved_on = under != footing.platform && stance.jumped;
            Landed landed = score_landing(world, ball, stance, moved_on ? 1 : 0, score);
            // A roamer is judged by its strokes, so there are no points to announce.
            landed.points = 0;
            events.emplace_back(landed);
            footing.platform = under;
            stance.enter(Phase::ready, world.tick);
        });
}

} // namespace hopstone
