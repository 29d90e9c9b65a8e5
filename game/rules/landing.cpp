#include "game/rules/systems.hpp"

namespace hopstone {
namespace {

/// Slower than this sideways, the ball is not going either way.
constexpr double turning_speed = 0.05;

void come_to_rest(World& world, Events& events) {
    const Ball& ball = world.ball();
    const Blueprint& blueprint = *world.registry.get<Placed>(ball.support).blueprint;
    int advanced = blueprint.piece.stretch - world.platform;
    if (world.free_roam) {
        advanced = advanced != 0 && world.jumped ? 1 : 0;
    } else if (!is_platform(blueprint.piece.kind) || advanced < 0) {
        miss(world, advanced < 0 ? Mishap::went_back : Mishap::stuck, events);
        return;
    }
    Landed landed{ball.support, Result::stayed, 0, world.score.streak, ball.position};
    if (advanced > 0) {
        const Vec2 mark = blueprint.top_at(blueprint.piece.mark, engine::seconds_of(world.tick + 1));
        const bool perfect = std::abs(ball.position.x - mark.x) <= world.tuning.perfect_distance;
        landed.result = perfect ? Result::perfect : Result::landed;
        landed.points = world.score.land(advanced, perfect, world.tuning);
        landed.streak = world.score.streak;
    }
    world.platform = blueprint.piece.stretch;
    world.enter(Phase::ready);
    events.emplace_back(landed);
    if (!world.free_roam) {
        lower_backboards(world, events);
    }
}

/// By its own travel, not by that of a platform that carries it.
void face_the_way_travelled(World& world) {
    const Ball& ball = world.ball();
    const double across = ball.support ? -ball.slip : ball.velocity.x;
    if (std::abs(across) > turning_speed && across * ball.velocity.x > 0) {
        world.facing = std::copysign(1.0, across);
    }
}

} // namespace

void lower_backboards(World& world, Events& events) {
    remove_pieces(world, [&](Entity, const std::shared_ptr<const Blueprint>& blueprint) {
        const Piece& piece = blueprint->piece;
        const bool done = piece.kind == Kind::wall && !piece.motion && piece.stretch <= world.platform;
        if (done) {
            events.emplace_back(Collapsed{blueprint});
        }
        return done;
    });
}

void miss(World& world, Mishap cause, Events& events) {
    world.enter(Phase::over);
    events.emplace_back(Missed{cause, world.ball().position});
}

void judge_flight(World& world, const Command& command, Events& events) {
    const Ball& ball = world.ball();
    if (world.phase == Phase::over) {
        return;
    }
    if (world.free_roam) {
        face_the_way_travelled(world);
    }
    if (ball.crushed) {
        miss(world, Mishap::crushed, events);
    } else if (world.phase == Phase::ready) {
        if (!ball.resting) {
            world.jumped = false;
            world.enter(Phase::flying);
        }
    } else if (ball.resting && command.push == Vec2{0, 0}) {
        // A push can pin the ball to a wall or a ceiling, which is no landing.
        come_to_rest(world, events);
    } else if (ball.position.y < world.floor) {
        miss(world, world.jumped ? Mishap::fell : Mishap::crumbled, events);
    } else if (world.tick - world.phase_since >= world.tuning.longest_flight_steps) {
        miss(world, Mishap::stuck, events);
    }
}

} // namespace hopstone
