#pragma once

#include "game/sim/generator/journey/leg.hpp"

#include <vector>

namespace hopstone {

/// A designed run of three to five jumps, which ends a land.
struct SetPiece {
    std::string_view name;
    LandId land;
    std::vector<Leg> legs;
};

/// A seed draws from these by their order, so the list is as frozen as the rest of its rules.
const std::vector<SetPiece>& set_pieces();

} // namespace hopstone
