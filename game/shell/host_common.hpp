#pragma once

#include "game/ui/host.hpp"

namespace hopstone {

// What the desktop's host and the browser's have in common.

/// An event of the log, as one line of JSON.
std::string log_line(std::string_view event, const Host::LogFields& fields);

/// A seed of nine digits, so that it is never a Daily's date.
std::uint64_t seed_by_chance();

} // namespace hopstone
