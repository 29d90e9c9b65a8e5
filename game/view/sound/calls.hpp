#pragma once

#include "engine/audio/note.hpp"
#include "game/sim/outfits/outfits.hpp"

#include <array>

namespace hopstone {

/// The two notes that a ball is known by.
std::array<engine::Note, 2> jump_call(BallId ball);

} // namespace hopstone
