#include "game/sound/sounds.hpp"

namespace hopstone {
namespace {

using engine::Note;
using engine::Timbre;

constexpr int charge_tag = 1;
constexpr double charge_root = 55;
constexpr double charge_semitones = 24;
constexpr Millis charge_tick = 250;

double charge_pitch(Millis charge) {
    return pitch_of(charge_root + charge_semitones * static_cast<double>(std::min(charge, full_charge)) / full_charge);
}

/// A body and a texture for each thing that the ball can strike.
std::array<Note, 2> impact_of(Kind kind) {
    switch (kind) {
    case Kind::ice: return {{{Timbre::bell, 1900, 0.16, 0.3}, {Timbre::noise, 5200, 0.1, 0.55, 0.6, 0.5}}};
    case Kind::sand:
        return {{{Timbre::sine, 95, 0.3, 0.12, 0.7}, {Timbre::noise, 1500, 0.22, 0.4, 0.45, 0.35, 0, 0.02}}};
    case Kind::ramp: return {{{Timbre::reed, 330, 0.28, 0.18, 1.7, 0.09}, {Timbre::noise, 2400, 0.1, 0.05}}};
    case Kind::wall: return {{{Timbre::reed, 210, 0.36, 0.2, 0.72, 0.08}, {Timbre::noise, 500, 0.14, 0.07}}};
    case Kind::spring: return {{{Timbre::reed, 150, 0.3, 0.55, 3.6, 0.28}, {Timbre::bell, 310, 0.1, 0.45, 2.4, 0.3}}};
    case Kind::crumble: return {{{Timbre::sine, 130, 0.36, 0.12, 0.6}, {Timbre::noise, 1900, 0.26, 0.2, 0.4, 0.2}}};
    default: return {{{Timbre::sine, 185, 0.46, 0.15, 0.5, 0.09}, {Timbre::noise, 950, 0.16, 0.06}}};
    }
}

} // namespace

double pitch_of(double note) {
    return 440 * std::exp2((note - 69) / 12);
}

void Sounds::play(const Events& events) {
    for (const Event& event : events) {
        std::visit([this](const auto& happening) { on(happening); }, event);
    }
}

void Sounds::follow_charge(std::optional<Millis> charge, double speed) {
    if (charging_ == charge.has_value()) {
        return;
    }
    charging_ = charge.has_value();
    if (!charge) {
        mixer_.stop(charge_tag);
        return;
    }
    const auto seconds_until = [&](Millis hold) { return static_cast<double>(hold - *charge) / 1000 / speed; };
    const Seconds rise = std::max(seconds_until(full_charge), 0.01);
    mixer_.play({.timbre = Timbre::reed,
                 .pitch = charge_pitch(*charge),
                 .gain = 0.17,
                 .decay = 3,
                 .bend = charge_pitch(full_charge) / charge_pitch(*charge),
                 .glide = rise,
                 .attack = 0.025,
                 .hold = rise,
                 .tag = charge_tag});
    for (Millis tick = (*charge / charge_tick + 1) * charge_tick; tick <= full_charge; tick += charge_tick) {
        mixer_.play({.pitch = 2 * charge_pitch(tick),
                     .gain = 0.07,
                     .decay = 0.05,
                     .delay = seconds_until(tick),
                     .tag = charge_tag});
    }
}

void Sounds::notch(Millis charge) {
    mixer_.play({Timbre::reed, charge_pitch(charge), 0.2, 0.16});
}

void Sounds::on(const Launched& launched) {
    follow_charge(std::nullopt, 1);
    mixer_.play({Timbre::sine, charge_pitch(launched.jump.hold) * 0.75, 0.22, 0.16, 2, 0.12});
    mixer_.play({Timbre::noise, 700, 0.09, 0.3, 3.5, 0.25, 0, 0.04});
}

void Sounds::on(const Struck& struck) {
    for (Note note : impact_of(struck.kind)) {
        note.gain *= std::min(struck.speed / 12, 1.0);
        if (struck.speed > 1) {
            mixer_.play(note);
        }
    }
}

void Sounds::on(const Landed& landed) {
    static constexpr std::array scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33, 36};
    if (landed.result == Result::perfect) {
        const double note = 67 + scale.at(std::min(static_cast<std::size_t>(landed.streak - 1), scale.size() - 1));
        mixer_.play({.timbre = Timbre::bell, .pitch = pitch_of(note), .gain = 0.24, .decay = 1.1, .echo = 0.4});
        mixer_.play({.pitch = pitch_of(note + 7), .gain = 0.1, .decay = 0.8, .delay = 0.07, .echo = 0.4});
    } else if (landed.result == Result::landed) {
        mixer_.play({.pitch = pitch_of(67), .gain = 0.09, .decay = 0.22, .delay = 0.02});
    }
}

void Sounds::on(const Missed& missed) {
    if (missed.cause == Mishap::spark) {
        zap();
    }
    mixer_.play(
        {.timbre = Timbre::reed, .pitch = 392, .gain = 0.2, .decay = 0.8, .bend = 0.36, .glide = 0.6, .echo = 0.2});
    mixer_.play({Timbre::sine, 82, 0.3, 0.5, 0.7, 0.3});
}

void Sounds::on(const PrizePaid& paid) {
    if (paid.kind == Kind::lantern) {
        melody(std::array{67, 74}, 0.14, Timbre::sine);
    } else if (paid.kind == Kind::chime) {
        melody(std::array{91, 86, 88, 81, 84}, 0.08, Timbre::bell);
    } else if (paid.kind == Kind::kiosk) {
        melody(std::array{76, 72, 76, 79}, 0.13, Timbre::reed);
    } else {
        melody(std::array{84, 88, 91, 93, 91, 86, 88, 96}, 0.15, Timbre::bell);
    }
}

void Sounds::on(const Cracked& /*cracked*/) {
    // Closer and closer together, up to the collapse.
    for (const Seconds delay : {0.1, 1.0, 1.7, 2.2, 2.55, 2.8}) {
        mixer_.play({Timbre::noise, 1300 + 400 * delay, 0.13, 0.09, 0.5, 0.08, delay});
    }
}

void Sounds::on(const Collapsed& collapsed) {
    const bool rubble = collapsed.blueprint->piece.kind == Kind::crumble;
    mixer_.play({Timbre::noise, rubble ? 420.0 : 900.0, rubble ? 0.25 : 0.06, rubble ? 0.8 : 0.35, 0.35, 0.5, 0, 0.03});
}

void Sounds::melody(std::span<const int> notes, Seconds spacing, Timbre timbre) {
    Seconds delay = 0;
    for (const int note : notes) {
        mixer_.play(
            {.timbre = timbre, .pitch = pitch_of(note), .gain = 0.15, .decay = 0.8, .delay = delay, .echo = 0.35});
        delay += spacing;
    }
}

void Sounds::hover() {
    mixer_.play({Timbre::sine, 1320, 0.04, 0.035});
}

void Sounds::click() {
    mixer_.play({Timbre::sine, 740, 0.13, 0.08, 1.35, 0.04});
}

void Sounds::fanfare() {
    melody(std::array{67, 72, 76, 79, 84, 88}, 0.085, Timbre::bell);
}

void Sounds::warning() {
    melody(std::array{81, 81}, 0.16, Timbre::sine);
}

void Sounds::zap() {
    mixer_.play({Timbre::noise, 4200, 0.25, 0.3, 0.2, 0.25});
    mixer_.play({Timbre::bell, 1500, 0.14, 0.25, 0.25, 0.2});
}

} // namespace hopstone
