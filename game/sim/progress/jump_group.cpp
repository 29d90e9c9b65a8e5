#include "game/sim/progress/jump_group.hpp"

namespace hopstone {
namespace {

// In decimetres, as a note has them.
constexpr int longest_short_gap = 35;
constexpr int shortest_long_gap = 53;
constexpr int least_climb = 6;

} // namespace

std::string_view name_of(JumpGroup group) {
    static constexpr std::array<std::string_view, all_jump_groups.size()> names{
        "short_gaps", "long_gaps", "up", "down", "ice", "sand", "springs", "ramps", "walls", "moving", "hazards"};
    return names.at(static_cast<std::size_t>(group));
}

bool belongs_to(const JumpNote& note, JumpGroup group) {
    const auto has = [&note](unsigned features) { return (note.features & features) != 0; };
    // A bounce goes much further and higher than its hold.
    const bool is_direct = !has(JumpNote::spring | JumpNote::ramp);
    switch (group) {
    case JumpGroup::short_gaps: return is_direct && note.distance <= longest_short_gap;
    case JumpGroup::long_gaps: return is_direct && note.distance >= shortest_long_gap;
    case JumpGroup::up: return is_direct && note.rise >= least_climb;
    case JumpGroup::down: return is_direct && note.rise <= -least_climb;
    case JumpGroup::ice: return note.platform == Kind::ice;
    case JumpGroup::sand: return note.platform == Kind::sand;
    case JumpGroup::springs: return has(JumpNote::spring);
    case JumpGroup::ramps: return has(JumpNote::ramp);
    case JumpGroup::walls: return has(JumpNote::wall) && !has(JumpNote::moving_obstacle);
    case JumpGroup::moving: return note.motion != 0;
    case JumpGroup::hazards: return has(JumpNote::sparks | JumpNote::moving_obstacle);
    }
    return false;
}

} // namespace hopstone
