#pragma once

#include "engine/audio/note.hpp"
#include "game/view/sound/key.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

/// A written note. Places and lengths are in steps, two to a beat.
struct WrittenNote {
    int step = 0;
    int degree = 0;
    int length = 1;
    double force = 1;
};

/// Whole bars of notes.
struct Line {
    std::vector<WrittenNote> notes;
    int steps = 0;
};

/// One instrument of a tune, and what it plays.
struct Part {
    enum class Role : std::uint8_t { melody, harmony, drum };

    std::string name;
    Role role = Role::melody;
    /// How it sounds. A drum keeps this pitch.
    engine::Note voice;
    int octave = 0;
    /// How much of a note's written length is held before it dies away.
    double sustain = 0;
    /// The streak that brings it in. A part without one plays on after a miss.
    std::optional<int> streak;
    /// Repeated through each phrase. A harmony's degrees count from the root of the bar's chord.
    Line line;
};

struct TunePhrase {
    /// The degree of each bar's root.
    std::vector<int> chords;
    Line melody;
};

/// Where a tune has got to.
struct TunePlace {
    std::size_t in_form = 0;
    int step = 0;
};

/// A land's music. A tune with an empty form is silent.
struct Tune {
    Key key;
    engine::Seconds step_seconds = 0.25;
    int steps_each_bar = 8;
    /// How late every second step is, as a part of a step.
    double swing = 0;
    std::vector<Part> parts;
    std::vector<TunePhrase> phrases;
    /// The phrases in the order of playing.
    std::vector<std::size_t> form;

    [[nodiscard]] TunePlace after(TunePlace place) const;

    /// Calls visit(part, note) for each note that begins at a place.
    template <typename Visit> void each_note(TunePlace place, Visit visit) const {
        for (const Part& part : parts) {
            const Line& line = part.role == Part::Role::melody ? phrase_at(place).melody : part.line;
            for (const WrittenNote& written : line.notes) {
                if (written.step == place.step % line.steps) {
                    visit(part, note_of(part, written, place));
                }
            }
        }
    }

private:
    [[nodiscard]] const TunePhrase& phrase_at(TunePlace place) const { return phrases.at(form.at(place.in_form)); }
    [[nodiscard]] engine::Note note_of(const Part& part, const WrittenNote& written, TunePlace place) const;
};

} // namespace hopstone
