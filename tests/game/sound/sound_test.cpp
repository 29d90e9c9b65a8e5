#include "game/sound/music.hpp"
#include "game/sound/sounds.hpp"
#include "tests/support/listening.hpp"

#include <gtest/gtest.h>
#include <set>

namespace hopstone::testing {
namespace {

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
    const Lands lands(ASSETS_DIR "/lands.toml");
    for (const double platform : {0, 25, 45, 65}) {
        engine::Mixer mixer;
        Music music(mixer);
        Recording sound;
        while (sound.duration() < 8) {
            music.play(lands.at(platform).tune, sound.duration());
            sound.take(mixer, 0.02);
        }
        EXPECT_GT(sound.peak(4, 8), 0.02);
        EXPECT_LT(sound.peak(0, 8), 0.4);
    }
}

} // namespace
} // namespace hopstone::testing
