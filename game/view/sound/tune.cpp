#include "game/view/sound/tune.hpp"

namespace hopstone {
namespace {

/// Chords on higher degrees are played from below the root, so that the bass keeps to one octave.
constexpr int highest_raised_chord = 3;

} // namespace

TunePlace Tune::after(TunePlace place) const {
    if (place.step + 1 < phrase_at(place).melody.steps) {
        return {place.in_form, place.step + 1};
    }
    return {(place.in_form + 1) % form.size(), 0};
}

engine::Note Tune::note_of(const Part& part, const WrittenNote& written, TunePlace place) const {
    const bool off_the_beat = place.step % 2 == 1;
    engine::Note note = part.voice;
    note.gain *= written.force * (off_the_beat ? 0.85 : 1);
    note.hold = part.sustain * written.length * step_seconds;
    note.delay = off_the_beat ? swing * step_seconds : 0;
    if (part.role == Part::Role::drum) {
        return note;
    }
    int degree = written.degree + Key::degrees * part.octave;
    if (part.role == Part::Role::harmony) {
        const int chord = phrase_at(place).chords.at(static_cast<std::size_t>(place.step / steps_each_bar));
        degree += chord > highest_raised_chord ? chord - Key::degrees : chord;
    }
    note.pitch = pitch_of(key.note(degree));
    return note;
}

} // namespace hopstone
