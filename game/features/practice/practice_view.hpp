#pragma once

#include "game/features/practice/practice_match.hpp"
#include "game/ui/ui.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// `title` says what is being practised.
MatchView practice_view(Ui& ui, const PracticeMatch& match, const Phrase& title);

} // namespace hopstone
