#include "engine/core/stick.hpp"

namespace engine {

void Stick::move(Vec2 lean, Millis now, std::vector<InputEvent>& events) {
    constexpr double pressed_at = 0.6;
    constexpr double released_at = 0.4;
    const double amount = length(lean);
    if (amount > dead_zone || length(lean_) > dead_zone) {
        events.push_back({InputEvent::Type::stick, Device::gamepad, {}, now, amount > dead_zone ? lean : Vec2{0, 0}});
    }
    lean_ = lean;
    if (amount < released_at) {
        button_ = {};
    } else if (amount > pressed_at && button_.empty()) {
        const std::string_view across = lean.x > 0 ? "stick_right" : "stick_left";
        const std::string_view upright = lean.y > 0 ? "stick_up" : "stick_down";
        button_ = std::abs(lean.x) > std::abs(lean.y) ? across : upright;
        events.push_back({InputEvent::Type::repeat, Device::gamepad, std::string(button_), now});
    }
}

} // namespace engine
