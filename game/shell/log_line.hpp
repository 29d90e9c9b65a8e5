#pragma once

#include "game/screens/kit/host.hpp"

namespace hopstone {

/// One line of JSON.
std::string log_line(std::string_view event, const Host::LogFields& fields);

} // namespace hopstone
