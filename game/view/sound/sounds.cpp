#include "game/view/sound/sounds.hpp"

namespace hopstone {
namespace {

using engine::Note;
using engine::Timbre;

/// Any higher, and the bell is shrill.
constexpr int highest_streak_chime = 9;

/// A body and a texture for each thing that the ball can strike.
std::array<Note, 2> impact_of(Kind kind) {
    switch (kind) {
    case Kind::ice:
        return {Note{.timbre = Timbre::bell, .pitch = 1900, .gain = 0.16, .decay = 0.3},
                Note{.timbre = Timbre::noise, .pitch = 5200, .gain = 0.1, .decay = 0.55, .bend = 0.6, .glide = 0.5}};
    case Kind::sand:
        return {Note{.timbre = Timbre::sine, .pitch = 95, .gain = 0.3, .decay = 0.12, .bend = 0.7},
                Note{.timbre = Timbre::noise,
                     .pitch = 1500,
                     .gain = 0.22,
                     .decay = 0.4,
                     .bend = 0.45,
                     .glide = 0.35,
                     .attack = 0.02}};
    case Kind::ramp:
        return {Note{.timbre = Timbre::reed, .pitch = 330, .gain = 0.28, .decay = 0.18, .bend = 1.7, .glide = 0.09},
                Note{.timbre = Timbre::noise, .pitch = 2400, .gain = 0.1, .decay = 0.05}};
    case Kind::wall:
        return {Note{.timbre = Timbre::reed, .pitch = 210, .gain = 0.36, .decay = 0.2, .bend = 0.72, .glide = 0.08},
                Note{.timbre = Timbre::noise, .pitch = 500, .gain = 0.14, .decay = 0.07}};
    case Kind::spring:
        return {Note{.timbre = Timbre::reed, .pitch = 150, .gain = 0.3, .decay = 0.55, .bend = 3.6, .glide = 0.28},
                Note{.timbre = Timbre::bell, .pitch = 310, .gain = 0.1, .decay = 0.45, .bend = 2.4, .glide = 0.3}};
    case Kind::crumble:
        return {Note{.timbre = Timbre::sine, .pitch = 130, .gain = 0.36, .decay = 0.12, .bend = 0.6},
                Note{.timbre = Timbre::noise, .pitch = 1900, .gain = 0.26, .decay = 0.2, .bend = 0.4, .glide = 0.2}};
    default:
        return {Note{.timbre = Timbre::sine, .pitch = 185, .gain = 0.46, .decay = 0.15, .bend = 0.5, .glide = 0.09},
                Note{.timbre = Timbre::noise, .pitch = 950, .gain = 0.16, .decay = 0.06}};
    }
}

/// The two notes that a ball is known by.
std::array<Note, 2> jump_call(BallId ball) {
    struct Call {
        Timbre timbre;
        /// In hertz, with how far each slides.
        double first;
        double second;
        double bend;
        /// The length of each, and so the gap between them.
        double seconds;
    };
    // clang-format off
    static constexpr std::array<Call, ball_names.size()> calls{{
        {Timbre::sine,  660,  880,  1.1,  0.08}, // pip
        {Timbre::sine,  990,  1480, 1.3,  0.06}, // sprout chirps
        {Timbre::reed,  740,  880,  0.72, 0.14}, // cat mews
        {Timbre::sine,  1170, 1560, 1.0,  0.12}, // rambler whistles
        {Timbre::sine,  300,  380,  2.4,  0.07}, // bunny bounces
        {Timbre::reed,  130,  160,  1.25, 0.07}, // frog croaks
        {Timbre::reed,  420,  350,  0.9,  0.09}, // penguin honks
        {Timbre::noise, 1400, 2600, 2.0,  0.08}, // bandit swishes
        {Timbre::reed,  220,  233,  1.05, 0.16}, // bee hums
        {Timbre::bell,  1320, 1980, 1.0,  0.11}, // wizard chimes
        {Timbre::reed,  1050, 525,  1.0,  0.05}, // robot beeps
        {Timbre::noise, 500,  900,  3.0,  0.15}, // comet roars
        {Timbre::reed,  392,  587,  1.0,  0.12}, // monarch is announced
        {Timbre::reed,  165,  196,  1.5,  0.11}, // aviator revs
        {Timbre::reed,  147,  110,  0.85, 0.15}, // yeti rumbles
        {Timbre::bell,  520,  780,  0.95, 0.06}, // knight clanks
        {Timbre::sine,  2100, 2100, 1.0,  0.09}, // astronaut bleeps
        {Timbre::noise, 900,  350,  0.5,  0.16}, // dragon snorts
        {Timbre::flute, 440,  370,  0.97, 0.14}, // owl hoots
        {Timbre::reed,  880,  1100, 1.4,  0.05}, // fox yips
        {Timbre::wood,  260,  330,  1.0,  0.08}, // panda munches
        {Timbre::flute, 1400, 1870, 1.15, 0.12}, // pirate pipes
    }};
    // clang-format on
    const Call& call = calls.at(static_cast<std::size_t>(ball));
    const auto note = [&](double pitch, double delay) {
        return Note{.timbre = call.timbre,
                    .pitch = pitch,
                    .gain = 0.11,
                    .decay = 2 * call.seconds,
                    .bend = call.bend,
                    .glide = call.seconds,
                    .delay = delay};
    };
    return {note(call.first, 0), note(call.second, call.seconds)};
}

} // namespace

void Sounds::greet(BallId ball) {
    for (const Note& note : jump_call(ball)) {
        mixer_.play(note);
    }
}

void Sounds::play(const Events& events, BallId ball) {
    // The first ball keeps quiet, and leaves the launch as a newcomer first hears it.
    if (ball != BallId::pip && find_event<Launched>(events) != nullptr) {
        greet(ball);
    }
    for (const Event& event : events) {
        std::visit([this](const auto& happening) { on(happening); }, event);
    }
}

void Sounds::on(const Launched& launched) {
    charge_tone_.follow(std::nullopt, 1);
    mixer_.play({.timbre = Timbre::sine,
                 .pitch = ChargeTone::pitch_at(launched.jump.hold) * 0.75,
                 .gain = 0.22,
                 .decay = 0.16,
                 .bend = 2,
                 .glide = 0.12});
    mixer_.play({.timbre = Timbre::noise,
                 .pitch = 700,
                 .gain = 0.09,
                 .decay = 0.3,
                 .bend = 3.5,
                 .glide = 0.25,
                 .attack = 0.04});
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
    if (landed.result == Result::perfect) {
        const auto chime = static_cast<std::size_t>(std::clamp(landed.streak - 1, 0, highest_streak_chime));
        mixer_.play(
            {.timbre = Timbre::bell, .pitch = pitch_of(key_.chime(chime)), .gain = 0.15, .decay = 1.1, .echo = 0.4});
        mixer_.play({.pitch = pitch_of(key_.chime(chime + 3)), .gain = 0.06, .decay = 0.8, .delay = 0.07, .echo = 0.4});
    } else if (landed.result == Result::landed) {
        mixer_.play({.pitch = pitch_of(key_.root), .gain = 0.09, .decay = 0.22, .delay = 0.02});
    }
    if (landed.long_shot > 0) {
        melody({0, 3, 5, 8}, 0.07, Timbre::reed);
    }
    if (landed.long_shot > 0 && landed.result == Result::perfect) {
        mixer_.play(
            {.timbre = Timbre::bell, .pitch = pitch_of(key_.root) / 2, .gain = 0.16, .decay = 1.6, .echo = 0.5});
    }
    if (landed.quick > 0) {
        mixer_.play(
            {.pitch = pitch_of(key_.chime(8)), .gain = 0.09, .decay = 0.1, .bend = 1.5, .glide = 0.06, .delay = 0.09});
    }
}

void Sounds::on(const Missed& missed) {
    if (missed.cause == MissCause::spark) {
        zap();
    }
    mixer_.play(
        {.timbre = Timbre::reed, .pitch = 392, .gain = 0.2, .decay = 0.8, .bend = 0.36, .glide = 0.6, .echo = 0.2});
    mixer_.play({.timbre = Timbre::sine, .pitch = 82, .gain = 0.3, .decay = 0.5, .bend = 0.7, .glide = 0.3});
}

void Sounds::on(const PrizePaid& paid) {
    if (paid.kind == Kind::lantern) {
        melody({0, 3}, 0.14, Timbre::sine);
    } else if (paid.kind == Kind::chime) {
        melody({10, 8, 9, 6, 7}, 0.08, Timbre::bell);
    } else if (paid.kind == Kind::kiosk) {
        melody({4, 2, 4, 5}, 0.13, Timbre::reed);
    } else {
        melody({5, 7, 8, 9, 8, 6, 7, 10}, 0.15, Timbre::bell);
    }
}

void Sounds::on(const Cracked& /*cracked*/) {
    // Closer and closer together, up to the collapse.
    for (const Seconds delay : {0.1, 1.0, 1.7, 2.2, 2.55, 2.8}) {
        mixer_.play({.timbre = Timbre::noise,
                     .pitch = 1300 + 400 * delay,
                     .gain = 0.13,
                     .decay = 0.09,
                     .bend = 0.5,
                     .glide = 0.08,
                     .delay = delay});
    }
}

void Sounds::on(const Collapsed& collapsed) {
    Note fall{
        .timbre = Timbre::noise, .pitch = 900, .gain = 0.06, .decay = 0.35, .bend = 0.35, .glide = 0.5, .attack = 0.03};
    if (collapsed.blueprint->piece.kind == Kind::crumble) {
        fall.pitch = 420;
        fall.gain = 0.25;
        fall.decay = 0.8;
    }
    mixer_.play(fall);
}

// Each charm has its own two notes, in its family's voice.
void Sounds::charm_call(Charm charm, double gain, Seconds delay) {
    static constexpr std::array voices{Timbre::flute, Timbre::bell, Timbre::pluck};
    const auto number = static_cast<std::size_t>(charm);
    for (const std::size_t chime : {3 + number % 5, 5 + number / 5}) {
        mixer_.play({.timbre = voices.at(static_cast<std::size_t>(family_of(charm))),
                     .pitch = pitch_of(key_.chime(chime)),
                     .gain = gain,
                     .decay = 0.3,
                     .delay = delay,
                     .echo = 0.3});
        delay += 0.08;
    }
}

void Sounds::on(const CharmTaken& taken) {
    charm_call(taken.charm, 0.15, 0.15);
}

void Sounds::on(const CharmActed& acted) {
    // The others may act at every landing, and several at once.
    const bool is_rare = family_of(acted.charm) == CharmFamily::safe;
    charm_call(acted.charm, is_rare ? 0.12 : 0.035, 0.18);
}

void Sounds::on(const HeartGained& /*gained*/) {
    for (const Seconds delay : {0.42, 0.56}) {
        mixer_.play({.pitch = pitch_of(key_.root) / 2, .gain = 0.18, .decay = 0.14, .bend = 1.3, .delay = delay});
    }
}

void Sounds::on(const Returned& /*returned*/) {
    mixer_.play({.timbre = Timbre::noise, .pitch = 1800, .gain = 0.14, .decay = 0.05});
    mixer_.play({.pitch = pitch_of(key_.root), .gain = 0.1, .decay = 0.18, .bend = 1.5, .glide = 0.08});
}

void Sounds::melody(std::initializer_list<std::size_t> chimes, Seconds spacing, Timbre timbre) {
    Seconds delay = 0;
    for (const std::size_t chime : chimes) {
        mixer_.play({.timbre = timbre,
                     .pitch = pitch_of(key_.chime(chime)),
                     .gain = 0.13,
                     .decay = 0.8,
                     .delay = delay,
                     .echo = 0.35});
        delay += spacing;
    }
}

void Sounds::hover() {
    mixer_.play({.timbre = Timbre::sine, .pitch = 1320, .gain = 0.04, .decay = 0.035});
}

void Sounds::click() {
    mixer_.play({.timbre = Timbre::sine, .pitch = 740, .gain = 0.13, .decay = 0.08, .bend = 1.35, .glide = 0.04});
}

void Sounds::fanfare() {
    melody({0, 2, 3, 5, 7, 8}, 0.085, Timbre::bell);
}

void Sounds::suspense(Seconds duration) {
    const Seconds delay = 0.4 * duration;
    const Seconds swell = duration - delay;
    mixer_.play({.timbre = Timbre::noise,
                 .pitch = 1500,
                 .gain = 0.1,
                 .decay = 0.1,
                 .bend = 0.25,
                 .glide = swell,
                 .delay = delay,
                 .attack = swell});
    mixer_.play({.pitch = pitch_of(key_.root),
                 .gain = 0.13,
                 .decay = 0.12,
                 .bend = 0.5,
                 .glide = swell,
                 .delay = delay,
                 .attack = swell / 2,
                 .hold = swell / 2});
}

void Sounds::broken_streak() {
    mixer_.play({.timbre = Timbre::noise, .pitch = 5200, .gain = 0.07, .decay = 0.16, .bend = 0.6, .delay = 0.12});
    mixer_.play({.timbre = Timbre::bell,
                 .pitch = pitch_of(key_.chime(3)),
                 .gain = 0.08,
                 .decay = 0.4,
                 .bend = 0.7,
                 .glide = 0.3,
                 .delay = 0.12});
}

void Sounds::set_piece_begins() {
    melody({0, 0, 3}, 0.11, Timbre::wood);
}

void Sounds::achievement() {
    melody({3, 5, 8}, 0.09, Timbre::pluck);
}

void Sounds::warning() {
    melody({6, 6}, 0.16, Timbre::sine);
}

void Sounds::zap() {
    mixer_.play({.timbre = Timbre::noise, .pitch = 4200, .gain = 0.25, .decay = 0.3, .bend = 0.2, .glide = 0.25});
    mixer_.play({.timbre = Timbre::bell, .pitch = 1500, .gain = 0.14, .decay = 0.25, .bend = 0.25, .glide = 0.2});
}

} // namespace hopstone
