#pragma once

#include "game/sim/course/stretch.hpp"

#include <optional>

namespace hopstone {

/// Makes the endless course of a seed, one proved stretch at a time, starting with the ball's own platform.
class Generator {
public:
    virtual ~Generator() = default;

    /// Does a little towards the next stretch, and gives it once it is proved. After a course's end, it is empty.
    virtual std::optional<Stretch> work() = 0;

    /// Takes the next stretch as already made, which saves proving it again.
    virtual void skip(Stretch made) = 0;
};

} // namespace hopstone
