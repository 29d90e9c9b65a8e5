#pragma once

#include "game/ui/host.hpp"

namespace hopstone {

/// One line of JSON.
std::string log_line(std::string_view event, const Host::LogFields& fields);

} // namespace hopstone
