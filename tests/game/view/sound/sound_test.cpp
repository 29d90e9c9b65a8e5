#include "game/view/sound/sounds.hpp"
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

} // namespace
} // namespace hopstone::testing
