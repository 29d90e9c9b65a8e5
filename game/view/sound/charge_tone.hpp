#pragma once

#include "engine/audio/mixer.hpp"
#include "game/sim/rules/tuning.hpp"

#include <optional>

namespace hopstone {

/// A jump as it is played to someone who is to echo it: perhaps some knocks, then the charge's tone between two pips,
/// and perhaps three ticks. Times are on the wall clock.
struct Example {
    static constexpr Seconds beat = 0.5;
    static constexpr Seconds knock_gap = 0.18;

    Millis hold = 0;
    /// The game's.
    double speed = 1;
    /// Which of several choices it is, from 1, or 0 if there is only one.
    int knocks = 0;
    bool counts_in = false;

    // From its first sound.
    [[nodiscard]] Seconds tone_begins() const { return knocks > 0 ? knocks * knock_gap + 0.25 : 0; }
    [[nodiscard]] Seconds tone_ends() const { return tone_begins() + static_cast<double>(hold) / 1000 / speed; }
    /// With a count, this is the moment to press. The first tick is off the beat of the last pip.
    [[nodiscard]] Seconds ends() const { return tone_ends() + (counts_in ? 0.7 + 3 * beat : 0); }
};

/// The tone by which a hold is timed. It climbs two octaves over a full charge, with a tick each quarter second.
class ChargeTone {
public:
    // In hertz. Each lies between two notes of the scale, so that no tune or chime can be taken for it.
    static constexpr double pip_pitch = 2714;
    static constexpr double tick_pitch = 1812;
    static constexpr double knock_pitch = 1141;

    explicit ChargeTone(engine::Mixer& mixer) : mixer_(mixer) {}

    static double pitch_at(Millis charge);

    /// How late sound reaches the player. The tone runs ahead by so much, so that what is heard is the present charge.
    void set_delay(Millis delay) { delay_ = delay; }
    [[nodiscard]] Seconds delay() const { return static_cast<double>(delay_) / 1000; }

    /// Call every frame. `speed` is the game's.
    void follow(std::optional<Millis> charge, double speed, bool is_falling = false);
    void notch(Millis charge);

    /// The example begins after `wait`, and counts as sounding until it is ended.
    void play_example(const Example& example, Seconds wait);
    void play_ticks(int count, Seconds gap, Seconds wait);
    void end_example();

    [[nodiscard]] bool is_sounding() const { return is_charging_ || has_example_; }

private:
    /// The tone from one charge towards the full or the empty one. It is cut off after `length` of the game's time.
    void glide(Millis from, bool is_falling, double speed, Seconds wait, int tag, std::optional<Millis> length);
    void mark(double pitch, Seconds wait);
    void duck_music();

    engine::Mixer& mixer_;
    Millis delay_ = 0;
    bool is_charging_ = false;
    bool is_falling_ = false;
    bool has_example_ = false;
};

} // namespace hopstone
