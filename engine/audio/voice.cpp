#include "engine/audio/voice.hpp"

#include <array>

namespace engine {
namespace {

/// A third of a millisecond, which is well within the shortest attack.
constexpr std::size_t ramp_samples = 16;
constexpr Seconds ramp_seconds = static_cast<double>(ramp_samples) / sample_rate;
constexpr double vibrato_hertz = 5.2;

/// Lines between so many points are right to five parts in a million.
constexpr std::size_t sine_points = 1024;
const std::array<float, sine_points + 1> sine_table = [] {
    std::array<float, sine_points + 1> table{};
    for (std::size_t point = 0; point < table.size(); ++point) {
        table.at(point) = static_cast<float>(rotation(static_cast<double>(point) / sine_points).sin);
    }
    return table;
}();

/// The angle must be above −1.
double sine(Turns angle) {
    const double place = (angle + 1) * sine_points;
    const auto whole = static_cast<std::int64_t>(place);
    const std::size_t point = static_cast<std::size_t>(whole) % sine_points;
    return sine_table[point] + (sine_table[point + 1] - sine_table[point]) * (place - static_cast<double>(whole));
}

/// A sine with a little of its second and third harmonics.
double with_harmonics(Turns phase, double first, double second, double third) {
    const double cosine = sine(phase + 0.25);
    return sine(phase) * (first + second * cosine + third * cosine * cosine);
}

} // namespace

Voice::Voice(const Note& note, std::uint64_t seed)
    : note_(note), noise_(seed), delay_left_(static_cast<std::size_t>(std::max(note.delay, 0.0) * sample_rate)),
      pitch_(note.pitch), bend_each_ramp_(std::pow(note.bend, ramp_seconds / note.glide)) {}

double Voice::envelope() const {
    const double rise = clamp01(age_ / note_.attack);
    const double left = 1 - clamp01((age_ - note_.attack - note_.hold) / note_.decay);
    return rise * rise * (3 - 2 * rise) * left * left * left;
}

Turns Voice::vibrato() const {
    return note_.timbre == Timbre::flute ? 0.00014 * note_.pitch * clamp01(age_ * 2) * sine(age_ * vibrato_hertz) : 0;
}

void Voice::stop(Seconds fade) {
    fade_each_ramp_ = ramp_seconds / fade;
    // A voice that is stopped during its delay never sounds.
    is_last_ramp_ = is_last_ramp_ || age_ == 0;
}

void Voice::begin_ramp() {
    if (const Seconds glide_left = note_.glide - age_; glide_left > 0) {
        pitch_ *= glide_left >= ramp_seconds ? bend_each_ramp_ : std::pow(note_.bend, glide_left / note_.glide);
    }
    const Turns vibrato_before = vibrato();
    age_ += ramp_seconds;
    fade_ = std::max(fade_ - fade_each_ramp_, 0.0);
    is_last_ramp_ = fade_ <= 0 || age_ >= note_.attack + note_.hold + note_.decay;

    const double level = envelope();
    ramp_.samples_left = ramp_samples;
    ramp_.phase_step = (pitch_ * ramp_seconds + vibrato() - vibrato_before) / ramp_samples;
    ramp_.level_step = (level - ramp_.level) / ramp_samples;
    ramp_.gain_step = (level * note_.gain * fade_ - ramp_.gain) / ramp_samples;
}

template <typename Wave> void Voice::fill(std::span<double> samples, Wave wave) {
    // A copy stays in registers, since no sample can be written over it.
    Ramp ramp = ramp_;
    for (double& sample : samples) {
        ramp.phase += ramp.phase_step;
        ramp.level += ramp.level_step;
        ramp.gain += ramp.gain_step;
        sample = wave(ramp.phase, ramp.level) * ramp.gain;
    }
    ramp.samples_left -= samples.size();
    ramp_ = ramp;
}

void Voice::render_ramp(std::span<double> samples) {
    switch (note_.timbre) {
    case Timbre::sine: fill(samples, [](Turns phase, double /*level*/) { return sine(phase); }); break;
    case Timbre::reed:
        fill(samples, [](Turns phase, double /*level*/) { return with_harmonics(phase, 0.7, 0.4, 0.3); });
        break;
    case Timbre::flute:
        fill(samples, [](Turns phase, double /*level*/) { return with_harmonics(phase, 0.85, 0.25, 0.15); });
        break;
    case Timbre::bell:
        fill(samples, [](Turns phase, double level) { return sine(phase + 0.22 * level * sine(phase * 3.5)); });
        break;
    case Timbre::pluck:
        fill(samples, [](Turns phase, double level) {
            return sine(phase + 0.3 * level * sine(phase)) * 0.8 + 0.2 * level * sine(phase * 2);
        });
        break;
    case Timbre::wood:
        fill(samples,
             [](Turns phase, double level) { return sine(phase) + 0.4 * square(square(level)) * sine(phase * 4); });
        break;
    case Timbre::noise: {
        // A state-variable filter, which is stable up to about a sixth of the sample rate.
        const double tuning = std::min(tau * pitch_ / sample_rate, 0.9);
        fill(samples, [this, tuning, gain = 0.6 / std::sqrt(tuning)](Turns /*phase*/, double /*level*/) {
            low_ += tuning * band_;
            band_ += tuning * (noise_.between(-1, 1) - low_ - 0.8 * band_);
            return band_ * gain;
        });
        break;
    }
    }
}

std::span<const double> Voice::render(std::span<double> samples) {
    const std::size_t delayed = std::min(delay_left_, samples.size());
    delay_left_ -= delayed;
    std::span<double> rest = samples.subspan(delayed);
    while (!rest.empty() && !finished()) {
        if (ramp_.samples_left == 0) {
            begin_ramp();
        }
        const std::size_t count = std::min(ramp_.samples_left, rest.size());
        render_ramp(rest.first(count));
        rest = rest.subspan(count);
    }
    std::ranges::fill(rest, 0);
    return samples.subspan(delayed);
}

} // namespace engine
