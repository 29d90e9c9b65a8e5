#include "game/sim/course/course_file.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/course_run.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/world_view.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

Looks usual_looks() {
    return {Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
}

void expect_jump_in_view(const World& world, const Bounds& view) {
    EXPECT_TRUE(view.grown(-ball_radius + 1e-9).contains(world.ball().position)) << world.platform();
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        // Of a pillar, only the top.
        const Bounds range = placed.blueprint->range;
        const Vec2 low{range.min.x, range.size().y > 10 ? range.max.y : range.min.y};
        const int ahead = placed.piece().stretch - world.platform();
        if (ahead == 1 || (ahead == 2 && placed.piece().long_shot > 0)) {
            EXPECT_TRUE(view.contains(low) && view.contains(range.max)) << world.platform();
        }
    }
}

/// The launch's crest is 5/8 of its level reach high.
void expect_crest_in_view(const World& world, const Window& window, const Bounds& view) {
    const double crest = 0.625 * (0.3 + 0.006 * static_cast<double>(window.middle()));
    EXPECT_LT(world.ball().position.y + crest + ball_radius, view.max.y) << world.platform();
}

void expect_every_jump_in_view(const Replay& replay) {
    const Looks looks = usual_looks();

    for (const Vec2 pixels : {Vec2{640, 480}, {1280, 720}, {5120, 1440}, {1080, 1920}}) {
        EndlessRun run(rules_to_play(replay.seed), listed_course(replay.jumping().pieces));
        WorldView world_view(looks, endless_framing(), run.world());
        world_view.advance({run.world()}, 0, pixels);
        const double zoom = world_view.camera().zoom();
        for (const JumpRecord& jump : replay.jumping().jumps) {
            expect_jump_in_view(run.world(), world_view.camera().view());
            EXPECT_EQ(world_view.camera().zoom(), zoom);
            if (const auto long_shot = long_shot_window(run.world(), 0)) {
                expect_crest_in_view(run.world(), *long_shot, world_view.camera().view());
            }
            for (Events events; run.world().tick < jump.outcome.step; events.clear()) {
                run.step(command_for(run.world(), jump.jump), events);
                world_view.note(run.world(), events);
                world_view.advance({run.world()}, engine::step_seconds, pixels);
            }
        }
    }
}

TEST(Camera, ShowsTheWholeJumpAtOneZoomAsSoonAsTheBallRests) {
    expect_every_jump_in_view(recorded_run(2, 70, true));
    expect_every_jump_in_view(recorded_run(journey_seed(2), 100, true));
}

/// A run and the view that shows it.
struct ViewedRun {
    ViewedRun(const Looks& looks, EndlessRun begun, Vec2 window)
        : run(std::move(begun)), pixels(window), world_view(looks, endless_framing(), run.world()) {
        wait(0);
    }

    void play(const Jump& jump) {
        for (bool ended = false; !ended;) {
            Events events;
            run.step(command_for(run.world(), jump), events);
            world_view.note(run.world(), events);
            world_view.advance({run.world()}, engine::step_seconds, pixels);
            ended = find_event<Landed>(events) != nullptr || run.over();
        }
    }

    void wait(Seconds time) { world_view.advance({run.world()}, time, pixels); }

    EndlessRun run;
    Vec2 pixels;
    WorldView world_view;
};

/// Where the ball came down past the level that it left, or else where it ended.
Vec2 place_of_miss(World world, const Jump& jump) {
    const double level = world.ball().position.y;
    Vec2 place = world.ball().position;
    for (Events events; world.phase() != Phase::over;) {
        step(world, command_for(world, jump), events);
        place = world.ball().position.y >= level - 1 ? world.ball().position : place;
    }
    return place;
}

TEST(ResultCard, LeavesTheEndOfEveryMissInSight) {
    const Looks looks = usual_looks();
    int misses = 0;
    for (const std::uint64_t seed : {std::uint64_t{3}, journey_seed(3)}) {
        const Replay replay = recorded_run(seed, 40, true);
        EndlessRun run(rules_to_play(seed), listed_course(replay.jumping().pieces));
        for (const JumpRecord& made : replay.jumping().jumps) {
            for (const Millis hold : {made.jump.hold - 300, made.jump.hold + 300, full_charge}) {
                for (const Vec2 pixels : {Vec2{1280, 720}, {640, 480}, {390, 844}}) {
                    const Jump jump{made.jump.wait, std::max<Millis>(hold, 1)};
                    ViewedRun viewed(looks, run, pixels);
                    viewed.play(jump);
                    if (!viewed.run.over()) {
                        continue;
                    }
                    ++misses;
                    ASSERT_TRUE(viewed.world_view.make_room_for_card({viewed.run.world()}));
                    viewed.wait(1);
                    const Vec2 card = aside_room(pixels / page_scale(pixels, looks)) * page_scale(pixels, looks);
                    const Bounds open = pixels.x > pixels.y ? Bounds{{0, 0}, {pixels.x - card.x, pixels.y}}
                                                            : Bounds{{0, card.y}, pixels};
                    DrawList list;
                    const Vec2 seen = viewed.world_view.camera().pen(list).to_pixels(place_of_miss(run.world(), jump));
                    EXPECT_TRUE(open.grown(-10).contains(seen))
                        << seed << ' ' << run.world().platform() << ' ' << hold << ": " << seen.x << ", " << seen.y
                        << " in " << pixels.x;
                }
            }
            run.play(made.jump);
        }
    }
    EXPECT_GT(misses, 300);
}

TEST(Camera, ShowsChimneysGoalFromItsStart) {
    const Looks looks = usual_looks();
    const Course course = load_course(ASSETS_DIR "/courses/05-chimney.toml");
    const CourseRun run(course);
    WorldView world_view(looks, course_framing(), run.world(), LandId::dawn);
    for (const Vec2 pixels : {Vec2{1280, 720}, {640, 480}, {390, 844}}) {
        world_view.advance({run.world()}, 0, pixels);
        // The top of its gate.
        EXPECT_TRUE(world_view.camera().view().contains({-1.1, 10.4})) << pixels.x;
        EXPECT_TRUE(world_view.camera().view().contains(run.world().ball().position)) << pixels.x;
    }
}

TEST(Sky, IsLitByAStreakUntilItEnds) {
    const Looks looks = usual_looks();
    ViewedRun viewed(looks, run_on(7), {1280, 720});
    const auto warmth = [&] {
        viewed.wait(5);
        return viewed.world_view.land().sky[1].r - viewed.world_view.land().sky[1].b;
    };
    const double at_first = warmth();
    Autoplayer player(7);
    while (viewed.run.world().score().streak < 7) {
        viewed.play(player.choose(viewed.run.world()).jump);
    }
    EXPECT_GT(warmth(), at_first + 0.2);
    while (!viewed.run.over()) {
        viewed.play({0, 200});
    }
    EXPECT_NEAR(warmth(), at_first, 0.01);
}

TEST(BallAnimator, TeetersTowardsTheEdgeAndIsThenRelieved) {
    for (const double side : {-1.0, 1.0}) {
        World world;
        place_ball(world, add_piece(world, {.size = {2, 1}}), 0.97 * side);
        BallAnimator animator;
        BallLook look;
        animator.land(world, {{}, Result::landed, 1, 0, {0, 0}}, false);
        animator.advance(0.1);
        animator.apply_to(look, world, std::nullopt);
        EXPECT_EQ(look.expression, Expression::panicked);
        EXPECT_GT(-look.tilt * side, 0.05);
        animator.advance(1);
        animator.apply_to(look, world, std::nullopt);
        EXPECT_EQ(look.expression, Expression::relieved);
    }
}

struct AnimatedBall {
    AnimatedBall() { place_ball(world, add_piece(world, {.size = {2, 1}}), 0); }

    [[nodiscard]] BallLook look(std::optional<double> pressure = {}) const {
        BallLook shown;
        animator.apply_to(shown, world, pressure);
        return shown;
    }

    World world;
    BallAnimator animator;
};

TEST(BallAnimator, LeansBackToJump) {
    const BallLook look = AnimatedBall().look(0.5);
    EXPECT_EQ(look.expression, Expression::straining);
    EXPECT_GT(look.tilt, 0);
}

TEST(BallAnimator, IsThrilledByASkip) {
    AnimatedBall ball;
    ball.animator.land(ball.world, {{}, Result::landed, 1, 0, {0, 0}}, true);
    EXPECT_EQ(ball.look().expression, Expression::thrilled);
}

TEST(BallAnimator, IsProudOfAStreakOnceItsReactionHasPassed) {
    AnimatedBall ball;
    ball.animator.land(ball.world, {{}, Result::landed, 1, 0, {0, 0}}, true);
    ball.animator.advance(2);
    ball.world.score().streak = 3;
    EXPECT_EQ(ball.look().expression, Expression::proud);
}

} // namespace
} // namespace hopstone::testing
