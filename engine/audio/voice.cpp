#include "engine/audio/voice.hpp"

namespace engine {
namespace {

constexpr Seconds sample_seconds = 1.0 / sample_rate;
constexpr double vibrato_hertz = 5.2;

/// Right to four parts in a million, which no ear can tell from rotation(), and at a third of its cost.
double sine(Turns angle) {
    const Turns within_half = angle - std::floor(angle + 0.5);
    const double x = tau * std::copysign(0.25 - std::abs(0.25 - std::abs(within_half)), within_half);
    const double x2 = x * x;
    return x * (1 + x2 * (-1.0 / 6 + x2 * (1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880)))));
}

Rotation sine_and_cosine(Turns angle) {
    return {sine(angle + 0.25), sine(angle)};
}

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

void Voice::stop(Seconds fade) {
    fade_each_sample_ = sample_seconds / fade;
    // A voice that is stopped during its delay never sounds.
    fade_ = age_ > 0 ? fade_ : 0;
}

// A state-variable filter, which is stable up to about a sixth of the sample rate.
double Voice::next_noise() {
    const double tuning = std::min(tau * pitch_ * sample_seconds, 0.9);
    low_ += tuning * band_;
    band_ += tuning * (noise_.between(-1, 1) - low_ - 0.8 * band_);
    return band_ * 0.6 / std::sqrt(tuning);
}

double Voice::wave(double level) {
    switch (note_.timbre) {
    case Timbre::sine: break;
    case Timbre::noise: return next_noise();
    case Timbre::bell: return sine(phase_ + 0.22 * level * sine(phase_ * 3.5));
    case Timbre::pluck: return sine(phase_ + 0.3 * level * sine(phase_)) * 0.8 + 0.2 * level * sine(phase_ * 2);
    case Timbre::wood: return sine(phase_) + 0.4 * square(square(level)) * sine(phase_ * 4);
    case Timbre::reed: {
        const Rotation turn = sine_and_cosine(phase_);
        return turn.sin * (0.7 + 0.4 * turn.cos + 0.3 * turn.cos * turn.cos);
    }
    case Timbre::flute: {
        const Turns vibrato = 0.00014 * note_.pitch * clamp01(age_ * 2) * sine(age_ * vibrato_hertz);
        const Rotation turn = sine_and_cosine(phase_ + vibrato);
        return turn.sin * (0.85 + 0.25 * turn.cos + 0.15 * turn.cos * turn.cos);
    }
    }
    return sine(phase_);
}

double Voice::next_sample() {
    age_ += sample_seconds;
    fade_ = std::max(fade_ - fade_each_sample_, 0.0);
    if (age_ <= 0) {
        return 0;
    }
    pitch_ *= age_ < note_.glide ? bend_per_sample_ : 1;
    phase_ += pitch_ * sample_seconds;
    const double level = envelope();
    return wave(level) * level * note_.gain * fade_;
}

} // namespace engine
