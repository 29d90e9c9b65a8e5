#pragma once

#include "game/match/judgement.hpp"
#include "game/ui/frames.hpp"

namespace hopstone {

/// A jump's hold against its window. Empty if it had no window.
Widget describe_hold(const Judgement& judged, std::string_view title, const Words& words);

} // namespace hopstone
