#pragma once

#include "game/sim/course/solver.hpp"

#include <deque>
#include <optional>

namespace hopstone::testing {

/// Judges jumps without the solver's short cuts: the whole world is stepped through each wait and
/// hold, and every hold is flown.
class Referee {
public:
    /// Coasting passes over free flight as the game's own fly() does, which is several times quicker.
    enum class Flight : std::uint8_t { stepped, coasting };

    /// The ball has just come to rest. Only the `target` counts as a landing, or with none, any platform further on.
    explicit Referee(const World& world, std::optional<int> target = {}, Flight flight = Flight::stepped)
        : waiting_{world}, target_(target), flight_(flight) {}

    /// The world once the jump has ended.
    const World& after(const Jump& jump);
    bool lands(const Jump& jump);
    bool lands_throughout(Millis wait, const Window& window);

    /// Whether the promise holds from here: a window of 100 ms, and where `timed`, one that opens
    /// within 4 s and is there for 150 ms.
    bool fair(bool timed);

private:
    std::deque<World> waiting_;
    std::optional<int> target_;
    Flight flight_;
    World flown_;
};

} // namespace hopstone::testing
