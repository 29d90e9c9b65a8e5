#pragma once

#include "engine/audio/spsc_queue.hpp"
#include "engine/audio/voice.hpp"

#include <array>
#include <atomic>
#include <span>
#include <variant>
#include <vector>

namespace engine {

/// Sums the sounding notes into stereo. One thread plays notes and another renders, and the one that
/// renders neither waits nor allocates.
class Mixer {
public:
    struct Start {
        Note note;
        Seconds time;
    };
    struct Stop {
        int tag;
        Seconds fade;
    };
    struct Level {
        Bus bus;
        double volume;
        double ducked;

        bool operator==(const Level&) const = default;
    };
    using Command = std::variant<Start, Stop, Level>;

    Mixer();

    /// With every voice busy the note is dropped, since cutting another short would click. So a
    /// mixer that nothing renders fills up once, and costs nothing more.
    void play(const Note& note) { play_at(0, note); }
    /// Starts the note on the exact sample of `time` on clock(), or at once if that has passed.
    void play_at(Seconds time, const Note& note) { commands_.push(Start{note, time}); }
    void stop(int tag, Seconds fade = 0.015) { commands_.push(Stop{tag, fade}); }
    /// `volume` is from 0 to 1.
    void set_volume(Bus bus, double volume);
    /// Holds a bus at this part of its volume, to make way for another.
    void duck(Bus bus, double part);
    /// How much has been rendered.
    [[nodiscard]] Seconds clock() const { return clock_.load(); }

    /// Fills interleaved left and right samples, all well inside ±1.
    void render(std::span<float> samples);

    /// In place of render(), where the rendering thread shares no memory and so has a mixer of its own. Returns what
    /// that one must be given to sound as this would, which is most often nothing.
    std::vector<Command> take_commands();
    void give(const Command& command) { commands_.push(command); }
    /// Two such mixers follow one clock.
    void set_clock(Seconds time) { clock_ = time; }

private:
    struct Fader {
        std::atomic<double> volume = 1;
        std::atomic<double> ducked = 1;
    };
    struct Echo {
        std::vector<double> line;
        std::size_t place = 0;
        double tone = 0;

        double pass(double input);
    };
    /// One frame of one bus's voices.
    struct Sum {
        Vec2 dry{0, 0};
        double wet = 0;
    };
    using Gains = std::array<double, 2>;
    static constexpr std::size_t block_frames = 128;
    static_assert(std::atomic<double>::is_always_lock_free);

    void apply(const Start& start);
    void apply(const Stop& stop);
    void apply(const Level& level);
    [[nodiscard]] Level level_of(Bus bus) const;
    [[nodiscard]] Gains wanted_gains() const;
    void render_block(std::span<float> samples, const Gains& wanted);
    Vec2 limited(Vec2 frame);

    SpscQueue<Command, 256> commands_;
    std::array<Fader, 2> faders_;
    std::atomic<Seconds> clock_ = 0;

    // The rest is the rendering thread's alone.
    std::vector<Voice> voices_;
    std::uint64_t voices_started_ = 0;
    Gains gains_{};
    double limiter_gain_ = 1;
    std::array<Echo, 2> echoes_;
    /// Frames until the echoes have died away and rendering can rest.
    std::size_t ringing_ = 0;
    std::array<Level, 2> levels_taken_{};
};

} // namespace engine
