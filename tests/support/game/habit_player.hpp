#pragma once

#include "game/features/coach/jump_statistics.hpp"
#include "game/sim/runs/replay.hpp"

#include <map>

namespace hopstone::testing {

/// A simulated player's known faults. Which jumps they bear on is decided from the world, and not from a note.
struct KnownFaults {
    double error_percent = 0;
    /// Added to the hold where the next platform's middle is 5.3 m away or more, with no bounce on the way.
    Millis on_long_gaps = 0;
    /// Added to the wait where either platform moves. The hold is still the one for the earlier moment.
    Millis late_on_movers = 0;
    Millis on_ice = 0;
};

/// Plays runs on a few courses, each of which is proved once however many players use it.
class HabitPlayers {
public:
    /// Whole runs, until they have this many jumps. Their replays are added to `replays`, if that is given.
    std::vector<NotedJump> play(const KnownFaults& faults, std::uint64_t player, std::size_t jumps,
                                std::vector<Replay>* replays = nullptr);

private:
    struct ProvedCourse {
        StretchSource source;
        std::vector<Stretch> stretches{};
    };

    StretchSource course(std::uint64_t seed);

    std::map<std::uint64_t, ProvedCourse> courses_;
};

} // namespace hopstone::testing
