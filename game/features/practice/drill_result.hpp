#pragma once

#include "game/ui/ui.hpp"

namespace hopstone {

/// `first_tries` says of each jump whether it landed at the first try.
std::unique_ptr<engine::Screen> drill_result_screen(Ui& ui, const route::Drill& drill, std::vector<bool> first_tries,
                                                    int tries);

} // namespace hopstone
