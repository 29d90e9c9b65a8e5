#pragma once

#include <cstdint>

namespace hopstone {

/// Nine digits, so that it is never a Daily's date.
std::uint64_t seed_by_chance();

} // namespace hopstone
