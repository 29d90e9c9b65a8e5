#include "game/view/sound/charge_tone.hpp"

#include "game/view/sound/key.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr int charge_tag = 1;
constexpr int example_tag = 3;
constexpr double charge_root = 55;
constexpr double charge_semitones = 24;
constexpr Millis charge_tick = 250;
constexpr double music_under_charge = 0.5;
constexpr double music_under_example = 0.2;

} // namespace

double ChargeTone::pitch_at(Millis charge) {
    return pitch_of(charge_root + charge_semitones * static_cast<double>(std::min(charge, full_charge)) / full_charge);
}

void ChargeTone::duck_music() {
    const double under_charge = is_charging_ ? music_under_charge : 1;
    mixer_.duck(engine::Bus::music, has_example_ ? music_under_example : under_charge);
}

void ChargeTone::follow(std::optional<Millis> charge, double speed, bool is_falling) {
    if (is_charging_ == charge.has_value() && (!charge || is_falling_ == is_falling)) {
        return;
    }
    if (is_charging_) {
        mixer_.stop(charge_tag);
    }
    is_charging_ = charge.has_value();
    is_falling_ = is_falling;
    duck_music();
    if (charge) {
        const auto lead = static_cast<Millis>(static_cast<double>(delay_) * speed);
        const Millis heard = std::clamp(is_falling ? *charge - lead : *charge + lead, Millis{0}, full_charge);
        glide(heard, is_falling, speed, 0, charge_tag, std::nullopt);
    }
}

void ChargeTone::glide(Millis from, bool is_falling, double speed, Seconds wait, int tag,
                       std::optional<Millis> length) {
    constexpr Seconds attack = 0.025;
    const auto seconds_of = [speed](Millis time) { return static_cast<double>(time) / 1000 / speed; };
    const Millis to = is_falling ? 0 : full_charge;
    const Seconds whole = std::max(seconds_of(std::abs(to - from)), 0.01);
    mixer_.play({.timbre = engine::Timbre::reed,
                 .pitch = pitch_at(from),
                 .gain = 0.17,
                 .decay = length ? 0.03 : 3,
                 .bend = pitch_at(to) / pitch_at(from),
                 .glide = whole,
                 .delay = wait,
                 .attack = attack,
                 .hold = length ? std::max(seconds_of(*length) - attack, 0.0) : whole,
                 .tag = tag});
    for (Millis tick = charge_tick; tick <= full_charge; tick += charge_tick) {
        const Millis ahead = is_falling ? from - tick : tick - from;
        if (ahead > 0 && ahead <= length.value_or(full_charge)) {
            mixer_.play({.pitch = 2 * pitch_at(tick),
                         .gain = 0.07,
                         .decay = 0.05,
                         .delay = wait + seconds_of(ahead),
                         .tag = tag});
        }
    }
}

void ChargeTone::notch(Millis charge) {
    mixer_.play({.timbre = engine::Timbre::reed, .pitch = pitch_at(charge), .gain = 0.2, .decay = 0.16});
}

void ChargeTone::mark(double pitch, Seconds wait) {
    mixer_.play({.pitch = pitch,
                 .gain = 0.24,
                 .decay = 0.05,
                 .delay = wait,
                 .attack = 0.002,
                 .hold = 0.015,
                 .tag = example_tag});
}

void ChargeTone::play_ticks(int count, Seconds gap, Seconds wait) {
    has_example_ = true;
    duck_music();
    for (int tick = 0; tick < count; ++tick) {
        mark(tick_pitch, wait + tick * gap);
    }
}

void ChargeTone::play_example(const Example& example, Seconds wait) {
    for (int knock = 0; knock < example.knocks; ++knock) {
        mark(knock_pitch, wait + knock * Example::knock_gap);
    }
    mark(pip_pitch, wait + example.tone_begins());
    glide(0, false, example.speed, wait + example.tone_begins(), example_tag, example.hold);
    mark(pip_pitch, wait + example.tone_ends());
    play_ticks(example.counts_in ? 3 : 0, Example::beat, wait + example.ends() - 3 * Example::beat);
}

void ChargeTone::end_example() {
    if (has_example_) {
        has_example_ = false;
        mixer_.stop(example_tag);
        duck_music();
    }
}

} // namespace hopstone
