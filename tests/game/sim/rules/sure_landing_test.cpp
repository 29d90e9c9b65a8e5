// The closed forms and the ride are held to the game's own steps, among pieces of every kind and motion.

#include "engine/core/random.hpp"
#include "game/sim/course/solver.hpp"
#include "game/sim/rules/sure_landing.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

Motion any_motion(Vec2 at, engine::Random& random) {
    const double size = random.between(0.1, 1.2);
    const Vec2 way = engine::rotation(random.unit()).apply({size, 0});
    const std::array<decltype(Motion::path), 6> paths{Still{},         Still{}, Shuttle{way}, Ellipse{size, size / 2},
                                                      Orbit{at + way}, Spin{}};
    Motion motion{paths.at(random.below(paths.size())), random.between(0.7, 4)};
    motion.period *= random.sign();
    motion.phase = random.unit();
    return motion;
}

Piece any_piece(int number, double x, Kind kind, engine::Random& random) {
    Piece piece = platform(number, x, random.between(0.5, 3), kind);
    piece.at.y += random.between(-1.5, 1.5);
    piece.material = traits(kind).material;
    piece.motion = any_motion(piece.at, random);
    if (kind == Kind::sparks) {
        piece.sparks = {{{0, 0.2}, {0.7, 0.3}}};
    }
    return piece;
}

/// Two platforms, and a third piece anywhere near them.
World any_world(engine::Random& random) {
    const std::array surfaces{Kind::stone, Kind::stone, Kind::ice, Kind::sand, Kind::crumble};
    const Piece from = any_piece(0, 0, surfaces.at(random.below(surfaces.size())), random);
    const Kind surface = surfaces.at(random.below(surfaces.size()));
    const Piece to = any_piece(1, random.between(2.5, 7), surface, random);
    const Kind kind = kinds.at(random.below(kinds.size())).kind;
    Piece other = any_piece(is_platform(kind) ? 2 : 1, random.between(2, 11), kind, random);
    other.at.y += random.chance(0.3) && !other.motion ? 2.5 : 0;
    World world = world_with({from, to, other});
    place_ball(world, world.ball().support, from.size.x * random.between(-0.5, 0.5));
    return world;
}

/// Steps on with the button held. Returns whether the ball is still ready.
bool charge_until(World& world, Tick tick) {
    Events events;
    while (world.phase() == Phase::ready && world.tick < tick) {
        step(world, {.charging = true}, events);
    }
    return world.phase() == Phase::ready;
}

TEST(SureLanding, NeverDisagreesWithStepping) {
    engine::Random random(1);
    int landings = 0;
    for (int number = 0; number < 400; ++number) {
        const World start = any_world(random);
        JumpSolver solver(start);
        solver.aim_at(1);
        World waited = start;
        Events events;
        for (Jump jump{0, 100}; jump.hold < 1400 && charge_until(waited, launch_step(start, jump)); jump.hold += 13) {
            World flown = waited;
            const bool lands = advances(fly(flown, {true, jump}, events).result) && flown.platform() == 1;
            ASSERT_EQ(solver.lands(jump), lands) << "world " << number << ", hold " << jump.hold;
            landings += lands ? 1 : 0;
        }
    }
    EXPECT_GT(landings, 2000);
}

TEST(SureLanding, IsSureOfTheMiddleOfAPlatformAndNotOfItsEdge) {
    Piece target = platform(1, 5);
    target.motion = {Shuttle{{0, 0.2}}, 3};
    const World world = world_with({platform(0, 0), target});
    const auto is_sure = [&](double metres) {
        const engine::Arc flight{world.ball().position, launch_velocity(hold_for(metres), {}), world.space.gravity};
        return is_sure_to_land(world, {flight, 0, world.ball().support}, find_platform(world, 1));
    };
    EXPECT_TRUE(is_sure(4.3));
    EXPECT_TRUE(is_sure(5.7));
    EXPECT_FALSE(is_sure(4));
    EXPECT_FALSE(is_sure(6.2));
}

TEST(WaitingBall, RidesToTheSameBitsAsStepping) {
    engine::Random random(2);
    int rides = 0;
    for (int number = 0; number < 200; ++number) {
        World world = any_world(random);
        WaitingBall waiting(world, {});
        // The second time, the platform's steps are those that were kept.
        waiting.before(200);
        place_ball(world, world.ball().support, 0.1);
        waiting.restart(world);
        for (Tick tick = 10; tick < 900; tick += 97) {
            const std::optional<Ball> ball = waiting.before(tick);
            ASSERT_EQ(ball.has_value(), charge_until(world, tick)) << number;
            if (!ball) {
                break;
            }
            ASSERT_EQ(ball->position, world.ball().position) << number << ' ' << tick;
            rides += is_sure_to_ride(world) ? 1 : 0;
        }
    }
    EXPECT_GT(rides, 100);
}

} // namespace
} // namespace hopstone::testing
