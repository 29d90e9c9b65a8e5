#pragma once

#include "engine/core/input.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace engine {

/// Hover, focus and activation for a screen's widgets, by pointer, keys or gamepad. Widgets
/// are known by their place in the layout.
class Menu {
public:
    struct Widget {
        /// In pixels.
        Bounds area{};
        std::function<void()> activate{};
        /// If set, left and right call it with ∓1 in place of moving the focus.
        std::function<void(int)> adjust{};
        /// Reached by the pointer alone.
        bool pointer_only = false;
    };

    /// From 0 to 1, each easing as it changes.
    struct Look {
        double hover = 0;
        double focus = 0;
        bool pressed = false;
    };

    enum class Response : std::uint8_t { ignored, absorbed, moved, activated };

    using Layout = std::vector<Widget>;

    Response handle(const InputEvent& event, const Layout& widgets);
    /// Eases the looks.
    void advance(Seconds elapsed);
    [[nodiscard]] Look look(std::size_t widget) const;

    void focus(std::optional<std::size_t> widget) { focus_ = widget; }
    [[nodiscard]] std::optional<std::size_t> focused() const { return focus_; }

private:
    Response handle_pointer(const InputEvent& event, const Layout& widgets);
    Response steer(Vec2 direction, const Layout& widgets);
    Response cycle(bool backwards, const Layout& widgets);

    std::vector<Look> looks_;
    std::optional<std::size_t> focus_;
    std::optional<std::size_t> hover_;
    std::optional<std::size_t> pressed_;
};

/// The direction of an arrow key or a gamepad's cross or stick, with y down; otherwise zero.
Vec2 menu_direction(const InputEvent& event);
bool confirms(const InputEvent& event);
bool goes_back(const InputEvent& event);

} // namespace engine
