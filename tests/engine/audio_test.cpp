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

TEST(Mixer, AnotherThatIsGivenItsCommandsSoundsTheSame) {
    Mixer direct;
    Mixer told;
    Mixer rendering;
    Recording wanted;
    Recording heard;
    const auto step = [&](const auto& tell) {
        told.set_clock(rendering.clock());
        tell(direct);
        tell(told);
        for (const Mixer::Command& command : told.take_commands()) {
            rendering.give(command);
        }
        wanted.take(direct, 0.1);
        heard.take(rendering, 0.1);
    };
    step([](Mixer& mixer) { mixer.set_volume(Bus::music, 0.6); });
    step([](Mixer& mixer) { mixer.play({.hold = 5, .bus = Bus::music, .tag = 1}); });
    step([](Mixer& mixer) { mixer.duck(Bus::music, 0.2); });
    step([](Mixer& mixer) { mixer.play_at(mixer.clock() + 0.05, {.pitch = 200}); });
    step([](Mixer& mixer) { mixer.stop(1); });
    EXPECT_GT(wanted.peak(0, 0.5), 0.1);
    EXPECT_EQ(heard.samples, wanted.samples);
    EXPECT_TRUE(told.take_commands().empty());
}

TEST(Mixer, ANewOneThatIsGivenItsCommandsIsStillMuted) {
    Mixer told;
    told.set_volume(Bus::effects, 0);
    told.take_commands();
    told.play({});
    Mixer rendering;
    for (const Mixer::Command& command : told.take_commands()) {
        rendering.give(command);
    }
    EXPECT_EQ(Recording::of(rendering, 0.1).peak(0, 0.1), 0);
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

TEST(Voice, IsASineUnderItsEnvelope) {
    const Note note{.pitch = 330, .gain = 0.5, .decay = 0.1, .attack = 0.01, .hold = 0.02};
    std::vector<double> samples(sample_rate / 5);
    Voice(note, 1).render(samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Seconds time = static_cast<double>(i + 1) / sample_rate;
        const double rise = std::min(time / 0.01, 1.0);
        const double left = std::clamp((0.13 - time) / 0.1, 0.0, 1.0);
        const double level = (3 * rise * rise - 2 * std::pow(rise, 3)) * std::pow(left, 3);
        ASSERT_NEAR(samples[i], 0.5 * level * std::sin(tau * 330 * time), 1e-3) << i;
    }
}

TEST(Mixer, GivesTheSameSamplesHoweverTheRenderingIsCut) {
    const auto rendered_by = [](std::size_t frames_at_once) {
        Mixer mixer;
        for (const Timbre timbre : {Timbre::reed, Timbre::bell, Timbre::noise, Timbre::pluck, Timbre::flute}) {
            mixer.play({.timbre = timbre, .bend = 1.5, .delay = 0.011 * static_cast<int>(timbre), .echo = 0.3});
        }
        std::vector<float> samples(std::size_t{2} * 7 * 735 * 4);
        for (std::span rest(samples); !rest.empty(); rest = rest.subspan(2 * frames_at_once)) {
            mixer.render(rest.first(2 * frames_at_once));
        }
        return samples;
    };
    EXPECT_GT(std::ranges::max(rendered_by(7)), 0.1);
    EXPECT_EQ(rendered_by(7), rendered_by(735));
}

TEST(Mixer, NeverSoundsANoteThatIsStoppedDuringItsDelay) {
    Mixer mixer;
    Recording sound;
    mixer.play({.delay = 0.1, .tag = 1});
    sound.take(mixer, 0.05);
    mixer.stop(1, 1);
    sound.take(mixer, 0.3);
    EXPECT_EQ(sound.peak(0, 0.35), 0);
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
