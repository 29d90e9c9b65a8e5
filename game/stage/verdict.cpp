#include "game/stage/verdict.hpp"

#include "game/course/solver.hpp"

namespace hopstone {

Phrase verdict_on(const Missed& missed, const World* at_press, const Jump& jump, const Words& words) {
    if (at_press == nullptr) {
        return words[missed.cause == Mishap::crumbled ? "miss.crumbled" : "miss.lost"];
    }
    const auto window = JumpSolver(*at_press).aimed_window(jump, 1);
    const Millis error = window ? window->miss_by(jump.hold) : 0;
    if (error == 0) {
        return words[missed.cause == Mishap::spark ? "miss.spark" : "miss.no_window"];
    }
    return words.say(error < 0 ? "miss.early" : "miss.late", std::abs(error));
}

} // namespace hopstone
