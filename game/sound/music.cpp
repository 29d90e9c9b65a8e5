#include "game/sound/music.hpp"

#include "game/sound/sounds.hpp"

namespace hopstone {
namespace {

constexpr int music_tag = 2;

double degree_pitch(const Tune& tune, int degree) {
    const int octave = degree / 5;
    return pitch_of(tune.root + 12 * octave + tune.scale.at(static_cast<std::size_t>(degree % 5)));
}

} // namespace

void Music::play(const Tune& tune, Seconds now) {
    if (now < next_bar_ - 0.1) {
        return;
    }
    const Seconds lead = std::max(next_bar_ - now, 0.0);
    const Seconds bar = tune.beat * beats;
    next_bar_ = now + lead + bar;

    static constexpr std::array chords{0, 4, 2, 3};
    const int chord = chords.at(bar_++ % chords.size());
    for (const int degree : {chord, chord + 3, chord + 5}) {
        mixer_.play({.pitch = degree_pitch(tune, degree) / 2,
                     .gain = 0.05,
                     .decay = bar * 0.9,
                     .delay = lead,
                     .attack = bar * 0.35,
                     .hold = bar * 0.35,
                     .bus = engine::Bus::music,
                     .tag = music_tag});
    }
    const int changed = random_.chance(0.45) ? rest : 3 + static_cast<int>(random_.below(6));
    motif_.at(random_.below(beats)) = changed;
    // Every fourth bar, the chord is left to itself.
    for (std::size_t beat = 0; beat < beats && bar_ % 4 != 0; ++beat) {
        if (motif_.at(beat) != rest) {
            mixer_.play({.timbre = engine::Timbre::bell,
                         .pitch = degree_pitch(tune, motif_.at(beat)),
                         .gain = random_.between(0.045, 0.08),
                         .decay = 1.9,
                         .delay = lead + tune.beat * static_cast<double>(beat),
                         .attack = 0.012,
                         .echo = 0.6,
                         .bus = engine::Bus::music,
                         .tag = music_tag});
        }
    }
}

void Music::stop() {
    if (next_bar_ > 0) {
        mixer_.stop(music_tag);
        next_bar_ = 0;
    }
}

} // namespace hopstone
