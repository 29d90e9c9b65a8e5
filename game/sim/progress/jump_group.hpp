#pragma once

#include "game/sim/progress/jump_note.hpp"

namespace hopstone {

/// A kind of jump that a player can be better or worse at, and can drill. One jump may be of several.
enum class JumpGroup : std::uint8_t {
    short_gaps,
    long_gaps,
    up,
    down,
    ice,
    sand,
    springs,
    ramps,
    walls,
    moving,
    hazards
};

inline constexpr std::array all_jump_groups{JumpGroup::short_gaps, JumpGroup::long_gaps, JumpGroup::up,
                                            JumpGroup::down,       JumpGroup::ice,       JumpGroup::sand,
                                            JumpGroup::springs,    JumpGroup::ramps,     JumpGroup::walls,
                                            JumpGroup::moving,     JumpGroup::hazards};

/// As `hopstone coach` and the language files have it.
std::string_view name_of(JumpGroup group);
bool belongs_to(const JumpNote& note, JumpGroup group);

} // namespace hopstone
