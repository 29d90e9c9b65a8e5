#pragma once

#include <array>
#include <cmath>
#include <cstddef>

namespace hopstone {

/// The frequency of a MIDI note.
inline double pitch_of(double note) {
    return 440 * std::exp2((note - 69) / 12);
}

/// The notes that a tune is made of. These defaults are G major.
struct Key {
    static constexpr int degrees = 7;

    /// A MIDI note.
    int root = 67;
    /// Semitones above it.
    std::array<int, degrees> scale{0, 2, 4, 5, 7, 9, 11};
    /// The degrees, counted from 0, that sound well over any of the tune's chords.
    std::array<int, 5> chimes{0, 1, 2, 4, 5};

    /// A MIDI note. The root is degree 0, and degrees go on above and below its octave.
    [[nodiscard]] int note(int degree) const {
        const int within = (degree % degrees + degrees) % degrees;
        return root + 12 * (degree - within) / degrees + scale.at(static_cast<std::size_t>(within));
    }

    /// The MIDI note that lies so many chimes above the root.
    [[nodiscard]] int chime(std::size_t number) const {
        return note(chimes.at(number % chimes.size()) + degrees * static_cast<int>(number / chimes.size()));
    }
};

} // namespace hopstone
