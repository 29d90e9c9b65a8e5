#include "engine/core/random.hpp"
#include "tests/engine/rig.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace engine::testing {
namespace {

/// A closed room full of overlapping boxes at all angles, with the ball somewhere clear.
Rig cluttered_room(Random& random, bool moving) {
    Rig rig({0, 0}, random.inside(Bounds::around({0, 0}, {30, 30})));
    const auto material = [&] {
        const double bounce = random.chance(0.5) ? 0 : random.unit();
        const double friction = random.chance(0.4) ? 0 : random.unit();
        return Material{bounce, friction, random.chance(0.2) ? random.between(0, 20) : 0};
    };
    for (const Vec2 side : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        rig.add(side * 5.0, side.x == 0 ? Vec2{12, 1} : Vec2{1, 12}, material());
    }
    for (int count = 0; count < 10; ++count) {
        const Vec2 at = random.inside(Bounds::around({0, -1}, {4, 3.5}));
        const Vec2 size = random.inside({{0.02, 0.02}, {3, 1}});
        const double degrees = random.between(0, 360);
        const Seconds period = random.between(1, 5);
        if (moving && count < 4) {
            const Action lap = count % 2 == 0 ? action::spin(1, period) : action::ellipse(1, 0.6, period);
            rig.add_moving(at, size, material(), action::repeat(lap), degrees);
        } else {
            rig.add(at, size, material(), degrees);
        }
    }
    do {
        rig.ball().position = random.inside(Bounds::around({0, 0}, {4, 4}));
    } while (rig.depth() > 0);
    return rig;
}

RC_GTEST_PROP(StillBoxes, NeverAddEnergyOrLetTheBallIn, (std::uint64_t seed)) {
    Random random(seed);
    for (int room = 0; room < 10; ++room) {
        Rig rig = cluttered_room(random, false);
        for (int step = 0; step < 720; ++step) {
            const double before = rig.energy();
            rig.step();
            RC_ASSERT(rig.energy() <= before + 1e-6);
            RC_ASSERT(rig.depth() < 1e-6);
        }
    }
}

RC_GTEST_PROP(MovingBoxes, NeverLetTheBallInUnlessTheyCrushIt, (std::uint64_t seed)) {
    Random random(seed);
    for (int room = 0; room < 5; ++room) {
        Rig rig = cluttered_room(random, true);
        for (int step = 0; step < 720 && !rig.ball().crushed; ++step) {
            RC_ASSERT(rig.depth() < 1e-5);
            rig.step();
        }
    }
}

RC_GTEST_PROP(FarBoxes, ChangeNoBit, (std::uint64_t seed)) {
    Random random(seed);
    Rig near_only = cluttered_room(random, true);
    Rig with_far = near_only;
    with_far.add({5000, 3000}, {1, 1}, {});
    near_only.step(480);
    with_far.step(480);
    RC_ASSERT(near_only.ball().position == with_far.ball().position);
}

} // namespace
} // namespace engine::testing
