#pragma once

#include "tests/support/game/session.hpp"

namespace hopstone::testing {

/// Takes a new session through every screen, and calls visit(name) on each.
void tour_screens(Session& session, const std::function<void(const std::string&)>& visit);

} // namespace hopstone::testing
