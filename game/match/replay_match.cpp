#include "game/match/replay_match.hpp"

namespace hopstone {

std::vector<Tick> JumpReplayMatch::marks() const {
    std::vector<Tick> presses;
    for (const JumpRecord& jump : replay().jumping().jumps) {
        presses.push_back(std::max(pressed_in(jump), presses.empty() ? 0 : presses.back()));
    }
    return presses;
}

} // namespace hopstone
