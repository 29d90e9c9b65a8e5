#include "engine/audio/mixer.hpp"
#include "tests/support/listening.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

using hopstone::testing::Recording;

TEST(Mixer, PlaysANoteAtItsPitchAndEndsInSilence) {
    Mixer mixer;
    mixer.play({.pitch = 330, .decay = 0.1, .hold = 0.5});
    const Recording sound = Recording::of(mixer, 1);
    EXPECT_NEAR(sound.pitch_at(0.2), 330, 4);
    EXPECT_EQ(sound.peak(0.8, 1), 0);
}

TEST(Mixer, DoesNotClipHoweverManyNotesSound) {
    Mixer mixer;
    for (int note = 0; note < 500; ++note) {
        mixer.play({.pitch = 110, .gain = 1, .hold = 0.3, .echo = 1});
    }
    const double peak = Recording::of(mixer, 1).peak(0, 1);
    EXPECT_GT(peak, 0.5);
    EXPECT_LT(peak, 0.99);
}

// A click is a step between samples much steeper than the note's own wave.
TEST(Mixer, DoesNotClickWhenANoteStartsStopsOrIsTurnedDown) {
    Mixer mixer;
    Recording sound;
    mixer.play({.pitch = 100, .gain = 0.3, .hold = 5, .tag = 1});
    sound.take(mixer, 0.2025);
    mixer.stop(1);
    sound.take(mixer, 0.1);
    mixer.play({.pitch = 100, .gain = 0.3, .hold = 5});
    sound.take(mixer, 0.2025);
    mixer.set_volume(Bus::effects, 0);
    sound.take(mixer, 0.4);
    EXPECT_LT(sound.steepest_step(), 2 * sound.peak(0, 0.9) * tau * 100 / sample_rate);
    EXPECT_LT(sound.peak(0.85, 0.9), 1e-3);
}

} // namespace
} // namespace engine
