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
        if (placed.piece().stretch == world.platform() + 1) {
            EXPECT_TRUE(view.contains(low) && view.contains(range.max)) << world.platform();
        }
    }
}

TEST(Camera, ShowsTheWholeJumpAtOneZoomAsSoonAsTheBallRests) {
    const Looks looks = usual_looks();
    const Replay replay = recorded_run(2, 70, true);

    for (const Vec2 pixels : {Vec2{640, 480}, {1280, 720}, {5120, 1440}, {1080, 1920}}) {
        EndlessRun run(classic_rules, listed_course(replay.jumping().pieces));
        Stage stage(looks, endless_framing(), run.world());
        stage.advance({run.world()}, 0, pixels);
        const double zoom = stage.camera().zoom();
        for (const JumpRecord& jump : replay.jumping().jumps) {
            expect_jump_in_view(run.world(), stage.camera().view());
            EXPECT_EQ(stage.camera().zoom(), zoom);
            for (Events events; run.world().tick < jump.outcome.step; events.clear()) {
                run.step(command_for(run.world(), jump.jump), events);
                stage.note(run.world(), events);
                stage.advance({run.world()}, engine::step_seconds, pixels);
            }
        }
    }
}

} // namespace
} // namespace hopstone::testing
