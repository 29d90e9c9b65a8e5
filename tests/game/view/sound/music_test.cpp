#include "engine/core/error.hpp"
#include "engine/work/executor.hpp"
#include "game/files/settings.hpp"
#include "game/view/sound/music.hpp"
#include "game/view/sound/sounds.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace hopstone::testing {
namespace {

constexpr std::string_view small_tune = R"(format = 1
root = 60
scale = [0, 2, 4, 5, 7, 9, 11]
chimes = [1, 2, 3, 5, 6]
tempo = 120
beats = 2
form = "a"
[phrases]
a = { chords = "1 5", melody = "1 - 3' . | 7, . . 5" }
[parts.tune]
timbre = "flute"
gain = 0.2
sustain = 1
decay = 0.1
[parts.bass]
timbre = "pluck"
gain = 0.2
decay = 0.1
octave = -1
bars = "1+3 . . ."
)";

int midi_of(double hertz) {
    return static_cast<int>(std::lround(69 + 12 * std::log2(hertz / 440)));
}

/// The MIDI notes of one part, each with its step, once through the form.
std::vector<std::pair<int, int>> notes_of(const Tune& tune, std::string_view name) {
    std::vector<std::pair<int, int>> notes;
    TunePlace place;
    int step = 0;
    do {
        tune.each_note(place, [&](const Part& part, const engine::Note& note) {
            if (part.name == name) {
                notes.emplace_back(step, midi_of(note.pitch));
            }
        });
        place = tune.after(place);
        ++step;
    } while (place.in_form != 0 || place.step != 0);
    return notes;
}

std::string changed(const std::string& from, const std::string& to) {
    return replaced(std::string(small_tune), from, to);
}

/// A mixer at the usual volumes, with the game's own tunes.
struct Band {
    Band() {
        mixer.set_volume(engine::Bus::music, Settings{}.music / 100.0);
        mixer.set_volume(engine::Bus::effects, Settings{}.effects / 100.0);
    }

    Recording hear(const Ambience& ambience, double seconds) {
        Recording sound;
        while (sound.duration() < seconds) {
            music.play(ambience);
            sound.take(mixer, 0.02);
        }
        return sound;
    }

    engine::Mixer mixer;
    Tunes tunes = engine::run_to_end(TuneReader(ASSETS_DIR "/tunes"));
    Music music{mixer, tunes};
};

TEST(TuneFile, IsReadAsNumberedNotation) {
    const Tune tune = read_tune(small_tune, "small");
    using Notes = std::vector<std::pair<int, int>>;
    EXPECT_EQ(notes_of(tune, "tune"), (Notes{{0, 60}, {2, 76}, {4, 59}, {7, 67}}));
    // C and E, then the G and B below them.
    EXPECT_EQ(notes_of(tune, "bass"), (Notes{{0, 48}, {0, 52}, {4, 43}, {4, 47}}));
    tune.each_note(
        {}, [](const Part& part, const engine::Note& note) { EXPECT_EQ(note.hold, part.name == "tune" ? 0.5 : 0); });
}

TEST(TuneFile, NamesTheLineAndTheCauseOfAMistake) {
    const std::map<std::string, std::string> mistakes{
        {changed("3' .", "8 ."), "small:9: \"8\" is not a note"},
        {changed("3' .", "3'"), "small:9: bar 1 of 'melody' has 3 steps, but must have 4"},
        {changed("\"1 5\"", "\"1\""), "small:9: 'chords' must have one for each"},
        {changed("form = \"a\"", "form = \"a b\""), "small:7: there is no phrase called \"b\""},
        {changed("1+3 . . .", ""), "small:20: 'bars' has no bars"},
        {changed("flute", "kazoo"), "small:11:"}};
    for (const auto& mistake : mistakes) {
        EXPECT_THAT([&] { read_tune(mistake.first, "small"); },
                    ::testing::ThrowsMessage<engine::BadInput>(::testing::HasSubstr(mistake.second)));
    }
}

class EachLand : public ::testing::TestWithParam<std::string_view> {
protected:
    LandId land = static_cast<LandId>(std::find(land_names.begin(), land_names.end(), GetParam()) - land_names.begin());
    Band band;
    const Tune& tune = band.tunes.of(land);
};

TEST_P(EachLand, HasATuneWhoseMelodyDoesNotRepeatEightBarsInTwoMinutes) {
    ASSERT_THAT(band.tunes.complaints(), ::testing::IsEmpty());
    std::vector<std::vector<std::pair<int, int>>> bars;
    for (const auto& [step, note] : notes_of(tune, "melody")) {
        bars.resize(static_cast<std::size_t>(step / tune.steps_each_bar) + 1);
        bars.back().emplace_back(step % tune.steps_each_bar, note);
    }
    EXPECT_GE(static_cast<double>(bars.size()) * tune.steps_each_bar * tune.step_seconds, 120);
    std::set<decltype(bars)> heard;
    for (auto bar = bars.begin(); bar + 8 <= bars.end(); ++bar) {
        EXPECT_TRUE(heard.emplace(bar, bar + 8).second) << "bar " << bar - bars.begin();
    }
}

TEST_P(EachLand, HasABassAndADrumThatPlaysWithoutAStreak) {
    EXPECT_FALSE(notes_of(tune, "bass").empty());
    EXPECT_TRUE(std::any_of(tune.parts.begin(), tune.parts.end(),
                            [](const Part& part) { return part.role == Part::Role::drum && part.streak == 0; }));
}

TEST_P(EachLand, GrowsWithAStreakAndThinsAtAMiss) {
    const auto loudness_at = [&](std::optional<int> streak) { return Band().hear({land, streak}, 4).loudness(); };
    const double plain = loudness_at(0);
    EXPECT_GT(loudness_at(5), plain + 0.3);
    EXPECT_LT(loudness_at(std::nullopt), plain - 2);
}

TEST_P(EachLand, RingsPerfectsOnNotesThatItsMelodyUses) {
    std::set<int> sung;
    for (const auto& [step, note] : notes_of(tune, "melody")) {
        sung.insert(note % 12);
    }
    for (int streak = 1; streak <= 5; ++streak) {
        engine::Mixer mixer;
        Sounds sounds(mixer);
        sounds.set_key(tune.key);
        sounds.play({Landed{{}, Result::perfect, 2, streak, {0, 0}}});
        EXPECT_TRUE(sung.contains(midi_of(Recording::of(mixer, 0.3).pitch_at(0.17)) % 12)) << streak;
    }
}

// The tone climbs two octaves from G3 in a second and a half.
TEST_P(EachLand, LeavesTheChargesToneTheStrongestSound) {
    Sounds sounds(band.mixer);
    band.hear({land, 9}, 1);
    for (int charge = 0; charge < 3; ++charge) {
        sounds.charge_tone().follow(0, 1);
        const Recording sound = band.hear({land, 9}, 1.4);
        sounds.charge_tone().follow(std::nullopt, 1);
        for (const double time : {0.1, 0.4, 0.7, 1.0, 1.3}) {
            EXPECT_NEAR(sound.pitch_at(time) / (196 * std::exp2((time + 0.025) / 0.75)), 1, 0.04)
                << charge << ' ' << time;
        }
        band.hear({land, 9}, 0.3);
    }
}

INSTANTIATE_TEST_SUITE_P(Music, EachLand, ::testing::ValuesIn(land_names));

// Plain sines, in which any click would stand out: none can be steeper than its pitch allows.
TEST(Music, ChangesLandWithoutAClick) {
    const Scratch folder;
    for (const std::string_view name : land_names) {
        folder.write(std::string(name) + ".toml",
                     changed("flute", "sine").substr(0, small_tune.find("[parts.bass]") - 1));
    }
    const Tunes tunes = engine::run_to_end(TuneReader(folder.path()));
    engine::Mixer mixer;
    Music music(mixer, tunes);
    Recording sound;
    for (const LandId land : {LandId::dawn, LandId::dusk, LandId::orrery}) {
        // With no streak there is no flourish, whose noise would hide a click.
        for (int frame = 0; frame < 37; ++frame) {
            music.play({land, std::nullopt});
            sound.take(mixer, 0.0173);
        }
    }
    EXPECT_GT(sound.peak(0.64, 0.66), 0.05) << "nothing was sounding at the change";
    EXPECT_LT(sound.steepest_step(), 1.1 * sound.peak(0, 2) * engine::tau * 660 / engine::sample_rate);
}

} // namespace

} // namespace hopstone::testing
