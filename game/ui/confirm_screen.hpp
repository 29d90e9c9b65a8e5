#pragma once

#include "game/ui/choice_screen.hpp"

namespace hopstone {

/// Asks before something that cannot be undone. Back comes first and has the focus. `go_on` stands apart at the foot,
/// lower than the buttons of the card that led here, and closes the card before it acts. The `aids` leave it open.
void open_confirmation(Ui& ui, std::string_view title, std::string_view text, ChoiceScreen::Option go_on,
                       std::vector<ChoiceScreen::Option> aids = {});

} // namespace hopstone
