#pragma once

#include "game/rules/events.hpp"
#include "game/rules/world.hpp"
#include "game/art/words.hpp"

namespace hopstone {

/// Why a miss was one: how early or late the release was, or else what went wrong.
/// `at_press` is the world when the jump was pressed, or null if the miss did not begin with one.
Phrase verdict_on(const Missed& missed, const World* at_press, const Jump& jump, const Words& words);

} // namespace hopstone
