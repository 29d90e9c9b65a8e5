#include "engine/audio/voice.hpp"

namespace engine {
namespace {

constexpr Seconds sample_seconds = 1.0 / sample_rate;
constexpr Seconds stop_seconds = 0.015;

} // namespace

Voice::Voice(const Note& note, std::uint64_t seed)
    : note_(note), noise_(seed), age_(-note.delay), pitch_(note.pitch),
      bend_per_sample_(std::pow(note.bend, sample_seconds / note.glide)) {}

bool Voice::finished() const {
    return fade_ <= 0 || age_ >= note_.attack + note_.hold + note_.decay;
}

double Voice::envelope() const {
    const double rise = clamp01(age_ / note_.attack);
    const double left = 1 - clamp01((age_ - note_.attack - note_.hold) / note_.decay);
    return rise * rise * (3 - 2 * rise) * left * left * left;
}

double Voice::wave(double level) {
    if (note_.timbre == Timbre::noise) {
        // A state-variable filter, which is stable up to about a sixth of the sample rate.
        const double tuning = std::min(tau * pitch_ * sample_seconds, 0.9);
        low_ += tuning * band_;
        band_ += tuning * (noise_.between(-1, 1) - low_ - 0.8 * band_);
        return band_ * 0.6 / std::sqrt(tuning);
    }
    const Rotation turn = rotation(phase_);
    if (note_.timbre == Timbre::reed) {
        return turn.sin * (0.7 + 0.4 * turn.cos + 0.3 * turn.cos * turn.cos);
    }
    return note_.timbre == Timbre::bell ? rotation(phase_ + 0.22 * level * rotation(phase_ * 3.5).sin).sin : turn.sin;
}

double Voice::next_sample() {
    age_ += sample_seconds;
    fade_ = std::max(stopping_ ? fade_ - sample_seconds / stop_seconds : fade_, 0.0);
    if (age_ <= 0) {
        return 0;
    }
    pitch_ *= age_ < note_.glide ? bend_per_sample_ : 1;
    phase_ += pitch_ * sample_seconds;
    const double level = envelope();
    return wave(level) * level * note_.gain * fade_;
}

} // namespace engine
