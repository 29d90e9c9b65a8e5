#pragma once

#include "engine/core/input.hpp"

#include <vector>

namespace engine {

/// Turns a stick's lean into input events. It also works as four buttons, for menus.
class Stick {
public:
    static constexpr double dead_zone = 0.2;

    [[nodiscard]] Vec2 lean() const { return lean_; }
    void move(Vec2 lean, Millis now, std::vector<InputEvent>& events);

private:
    Vec2 lean_{0, 0};
    std::string_view button_;
};

} // namespace engine
