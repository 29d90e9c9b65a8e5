#pragma once

#include "game/sim/course/solver.hpp"

#include <functional>
#include <optional>

namespace hopstone {

/// A range of `length` or more within `limits`, whose values pass at every `stride`.
struct WantedRange {
    Window limits;
    Millis stride = 1;
    Millis length = 0;
};

/// The middle of such a range, or nothing if there is none. `guess` changes only how many values are
/// tried, and which of several ranges is found. No value is tried twice.
std::optional<Millis> find_range(const WantedRange& wanted, Millis guess, const std::function<bool(Millis)>& passes);

} // namespace hopstone
