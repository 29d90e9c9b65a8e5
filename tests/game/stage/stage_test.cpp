#include "game/sound/music.hpp"
#include "game/sound/sounds.hpp"
#include "game/stage/stage.hpp"
#include "game/stage/verdict.hpp"
#include "tests/support/labels.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

Looks usual_looks() {
    return {Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
}

void expect_jump_in_view(const World& world, const Bounds& view) {
    EXPECT_TRUE(view.grown(-ball_radius + 1e-9).contains(world.ball().position)) << world.platform;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        // Of a pillar, only the top.
        const Bounds range = placed.blueprint->range;
        const Vec2 low{range.min.x, range.size().y > 10 ? range.max.y : range.min.y};
        if (placed.piece().stretch == world.platform + 1) {
            EXPECT_TRUE(view.contains(low) && view.contains(range.max)) << world.platform;
        }
    }
}

TEST(Camera, ShowsTheWholeJumpAtOneZoomAsSoonAsTheBallRests) {
    const Looks looks = usual_looks();
    const Replay replay = recorded_run(2, 70, true);
    LegibleGlyphs glyphs(ASSETS_DIR "/fonts");
    for (const Vec2 pixels : {Vec2{640, 480}, {1280, 720}, {5120, 1440}, {1080, 1920}}) {
        EndlessRun run(listed_course(replay.pieces));
        Stage stage(looks, run.world());
        DrawList list{.glyphs = &glyphs, .backdrop = {}, .vertices = {}};
        list.begin(pixels);
        stage.draw(list, run.world(), {});
        const double zoom = stage.camera().zoom();
        for (const JumpRecord& jump : replay.jumps) {
            expect_jump_in_view(run.world(), stage.camera().view());
            EXPECT_EQ(stage.camera().zoom(), zoom);
            for (Events events; run.world().tick < jump.outcome.step; events.clear()) {
                run.step(command_for(run.world(), jump.jump), events);
                stage.note(run.world(), events);
                stage.advance(run.world(), engine::step_seconds, {});
            }
        }
    }
}

TEST(Verdict, SaysHowFarTheReleaseWasFromTheWindow) {
    const World world = world_with({platform(0, 0), platform(1, 5), platform(2, 10)});
    const Words words = usual_looks().words;
    const Window window = JumpSolver(world).window(0).value();
    const Missed fell{Mishap::fell, {0, 0}};
    EXPECT_EQ(verdict_on(fell, &world, {0, window.first - 38}, words).view(), "38 ms early");
    // Nearer to the third platform's window, but a player was hardly aiming there.
    EXPECT_EQ(verdict_on(fell, &world, {0, window.last + 300}, words).view(), "300 ms late");
}

TEST(Sounds, PerfectsClimbAScale) {
    double last = 0;
    for (int streak = 1; streak <= 8; ++streak) {
        engine::Mixer mixer;
        Sounds(mixer).play({Landed{{}, Result::perfect, 2, streak, {0, 0}}});
        // Once the bell has mellowed, and before its echo.
        const double pitch = Recording::of(mixer, 0.3).pitch_at(0.17);
        EXPECT_GT(pitch, last * 1.05) << streak;
        last = pitch;
    }
}

TEST(Sounds, EachMaterialHasItsOwn) {
    std::set<std::vector<float>> heard;
    for (const Kind kind : {Kind::stone, Kind::ice, Kind::sand, Kind::ramp, Kind::wall, Kind::spring, Kind::crumble}) {
        engine::Mixer mixer;
        Sounds(mixer).play({Struck{{}, kind, {0, 0}, {0, 1}, 15}});
        const Recording sound = Recording::of(mixer, 0.2);
        EXPECT_GT(sound.peak(0, 0.2), 0.05);
        heard.insert(sound.samples);
    }
    EXPECT_EQ(heard.size(), 7);
}

TEST(Music, IsQuietInEveryLand) {
    const Looks looks = usual_looks();
    for (const double platform : {0, 25, 45, 65}) {
        engine::Mixer mixer;
        Music music(mixer);
        Recording sound;
        while (sound.duration() < 8) {
            music.play(looks.lands.at(platform).tune, sound.duration());
            sound.take(mixer, 0.02);
        }
        EXPECT_GT(sound.peak(4, 8), 0.02);
        EXPECT_LT(sound.peak(0, 8), 0.4);
    }
}

} // namespace
} // namespace hopstone::testing
