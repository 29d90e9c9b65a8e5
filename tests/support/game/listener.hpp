#pragma once

#include "engine/core/random.hpp"
#include "tests/support/game/session.hpp"

namespace hopstone::testing {

/// A sound of Eyes shut, as it was found in the samples.
struct Heard {
    enum class Mark : std::uint8_t { pip, tick, knock };
    Mark mark;
    /// On the session's clock.
    double time;
};

/// Renders a session's sound, and picks out the pips, ticks and knocks by their pitch.
class Ear {
public:
    /// The sound reaches it `delay` late. The session's frames must be of one length.
    Ear(Session& session, Millis delay);

    /// Runs one frame.
    void frame();
    /// The next mark, if one comes by this time.
    std::optional<Heard> next_by(double deadline);

private:
    void analyse();

    Session& session_;
    double began_;
    Millis delay_;
    std::size_t rendered_ = 0;
    /// Mono, from where the next window begins.
    std::vector<double> samples_;
    std::array<bool, 3> is_sounding_{};
    std::deque<Heard> heard_;
};

/// A simulated player with shut eyes. It has the rendered sound and the space bar, and nothing of the world.
class Listener {
public:
    struct Manner {
        /// The deviation of a hold, as for an Autoplayer. A counted press errs by 4 ms for each percent.
        double error_percent = 0;
        /// Where there is a choice, the one after this many knocks, or else the last that is offered.
        int choice = 1;
        Millis sound_delay = 0;
    };

    Listener(Session& session, const Manner& manner, std::uint64_t seed)
        : session_(session), manner_(manner), ear_(session, manner.sound_delay), random_(seed, 7) {}

    /// Listens for an example, and echoes it. Returns false if none comes in half a minute.
    bool jump();

private:
    struct Echo {
        int knocks = 0;
        double hold = 0;
        /// Nothing if it was not counted in.
        std::optional<double> press;
    };

    std::optional<Echo> hear_example();

    Session& session_;
    Manner manner_;
    Ear ear_;
    engine::Random random_;
};

/// What a Listener did on one endless course.
struct RunByEar {
    int landings = 0;
    int platform = 0;
    // Of the landings.
    int on_movers = 0;
    int past_sparks = 0;
    int long_shots = 0;
};

/// Plays a seed with Eyes shut and the usual music, until a miss or for this many jumps.
RunByEar play_by_ear(std::uint64_t seed, const Listener::Manner& manner, int most_jumps);

} // namespace hopstone::testing
