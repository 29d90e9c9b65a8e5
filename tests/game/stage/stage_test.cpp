#include "game/stage/stage.hpp"
#include "tests/support/runs.hpp"

#include "game/rules/launch.hpp"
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
        Stage stage(looks, endless_framing(), run.world());
        stage.advance({run.world()}, 0, pixels);
        const double zoom = stage.camera().zoom();
        for (const JumpRecord& jump : replay.jumping().jumps) {
            expect_jump_in_view(run.world(), stage.camera().view());
            EXPECT_EQ(stage.camera().zoom(), zoom);
            if (const auto long_shot = long_shot_window(run.world(), 0)) {
                expect_crest_in_view(run.world(), *long_shot, stage.camera().view());
            }
            for (Events events; run.world().tick < jump.outcome.step; events.clear()) {
                run.step(command_for(run.world(), jump.jump), events);
                stage.note(run.world(), events);
                stage.advance({run.world()}, engine::step_seconds, pixels);
            }
        }
    }
}

TEST(Camera, ShowsTheWholeJumpAtOneZoomAsSoonAsTheBallRests) {
    expect_every_jump_in_view(recorded_run(2, 70, true));
    expect_every_jump_in_view(recorded_run(journey_seed(2), 100, true));
}

} // namespace
} // namespace hopstone::testing
