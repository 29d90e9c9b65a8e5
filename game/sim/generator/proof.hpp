#pragma once

#include "game/sim/course/solver.hpp"
#include "game/sim/course/stretch.hpp"
#include "game/sim/rules/world.hpp"

#include <optional>

namespace hopstone {

struct ProofDemand {
    Millis window = 0;
    /// Where something moves: how long a press must go on having such a window, and how often
    /// everything repeats.
    Millis opening = 0;
    Millis cycle = 0;
    /// The window must lie within these. Longer holds would leave little room to overshoot, and
    /// shorter ones are hard to time.
    Window holds{150, 1250};
};

/// Finds whether a stretch meets a demand from every part of a platform before it, edges included.
/// For a long shot, the pieces that are jumped over follow the stretch's own.
/// Places, holds and moments are flown on a lattice, against hazards made larger than life to cover
/// what lies between its points.
class Proof {
public:
    Proof(const Piece& from, const Stretch& stretch, const ProofDemand& demand, const Tuning& tuning);

    /// Does a slice, which is one place at most, and gives the answer once it is known.
    std::optional<bool> work();

private:
    /// These are of the current place. The second gives nothing if it needs another slice.
    [[nodiscard]] bool is_open_at(Millis wait);
    [[nodiscard]] std::optional<bool> has_opening();

    World world_;
    Entity start_;
    /// Made in the first slice, since many a proof is never begun.
    std::optional<JumpSolver> solver_;
    int target_;
    ProofDemand demand_;
    bool timed_;
    /// Where the last search ended, which is the best place to begin the next.
    Millis likely_hold_ = 700;
    Millis likely_wait_ = 0;
    /// The places along the platform that are still to try, with the next at the back.
    std::vector<double> places_;
    /// Whether each moment that has been tried from the current place is open, in the order of the search.
    std::vector<bool> answers_;
    /// How many this slice has flown.
    int flights_ = 0;
};

} // namespace hopstone
