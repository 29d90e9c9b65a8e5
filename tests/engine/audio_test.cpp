#include "engine/audio/mixer.hpp"
#include "tests/support/listening.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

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

TEST(Mixer, StartsANoteOnItsSampleHoweverTheRenderingIsCut) {
    for (const double piece : {0.003, 0.0116, 0.1}) {
        Mixer mixer;
        Recording sound;
        sound.take(mixer, 0.05);
        mixer.play_at(0.25, {.pitch = 1000, .hold = 0.1});
        while (sound.duration() < 0.4) {
            sound.take(mixer, piece);
        }
        EXPECT_EQ(sound.peak(0, 0.2499), 0) << piece;
        EXPECT_GT(sound.peak(0.2499, 0.2505), 0) << piece;
    }
}

TEST(Mixer, TakesNotesFromOneThreadWhileAnotherRenders) {
    Mixer mixer;
    Recording sound;
    std::atomic<bool> done = false;
    std::thread renderer([&] {
        while (!done) {
            sound.take(mixer, 0.005);
        }
    });
    // The renderer may be far ahead before this thread has its turn, so the second is counted from the first note.
    mixer.play({.pitch = 440, .gain = 0.01, .decay = 0.02});
    for (const double end = mixer.clock() + 1; mixer.clock() < end;) {
        mixer.play({.pitch = 440, .gain = 0.01, .decay = 0.02});
        mixer.set_volume(Bus::effects, 0.9);
        mixer.stop(7);
    }
    done = true;
    renderer.join();
    EXPECT_GT(sound.peak(0, sound.duration()), 0.001);
}

TEST(SpscQueue, KeepsItsOrderAndDropsWhatDoesNotFit) {
    SpscQueue<int, 3> queue;
    for (int round = 0; round < 5; ++round) {
        for (int item = 0; item < 4; ++item) {
            queue.push(item + round);
        }
        for (int item = 0; item < 3; ++item) {
            EXPECT_EQ(queue.pop(), item + round);
        }
        EXPECT_EQ(queue.pop(), std::nullopt);
    }
}

// BS.1770 gives −3.01 for a full-scale 997 Hz sine in one channel.
TEST(LoudnessMeter, ReadsTheStandardsOwnExample) {
    Recording sound;
    for (int frame = 0; frame < sample_rate; ++frame) {
        sound.samples.insert(sound.samples.end(),
                             {static_cast<float>(std::sin(tau * 997 * frame / sample_rate)), 0.0F});
    }
    EXPECT_NEAR(sound.loudness(), -3.01, 0.05);
}

} // namespace
} // namespace engine
