#pragma once

#include "engine/core/input.hpp"
#include "engine/ui/widget_drawing.hpp"

#include <optional>

namespace engine {

/// What a scan or a screen reader can do to a control, with no key or pointer. To activate a list is to turn its page.
enum class ControlUse : std::uint8_t { focus, unfocus, activate, less, more };

/// A screen's tree of widgets in use: its focus, hover and scrolling, by pointer, keys or gamepad. Those go by the
/// widgets' ids, so they last when the tree is described again.
class Menu {
public:
    enum class Response : std::uint8_t { ignored, absorbed, moved, activated };

    Menu() = default;
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;

    /// Takes the place of the last tree. If it cannot fit the viewport even with its lists at their shortest, the
    /// whole of it scrolls.
    void show(Widget content, const Viewport& viewport);
    /// A control's action must not call show().
    Response handle(const InputEvent& event);
    Response use(std::string_view id, ControlUse how);
    /// Eases the looks, and lets a list that was flung run on.
    void advance(Seconds elapsed);
    /// The pen is in pixels.
    void draw(const Pen& pen, const Theme& theme) const;

    /// Focuses a control, and scrolls to it.
    void focus(std::string_view id);
    /// Focuses the control that is readiest for it, once there is one.
    void focus_first();
    void clear_focus();
    /// Forgets the pointer, so that its release activates nothing.
    void let_go();
    void reveal(std::string_view id);

    [[nodiscard]] const Widget& root() const { return root_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// Each of these is null if there is none.
    [[nodiscard]] const Widget* find(std::string_view id) const;
    [[nodiscard]] const Widget* focused() const { return find(focus_); }
    [[nodiscard]] const Widget* first_control() const;
    [[nodiscard]] const Widget* control_at(Vec2 pixel) const;
    /// Whether a card, a bar or a control lies over the scene there.
    [[nodiscard]] bool covers(Vec2 pixel) const;
    /// Calls `visit` with each widget that no list has scrolled out of view, even in part.
    void for_each_in_view(const std::function<void(const Widget&)>& visit) const;

    /// Whether a list is under a finger, or still running on.
    [[nodiscard]] bool is_scrolling() const { return swipe_.is_under_way || swipe_.speed != 0; }
    /// Changes whenever a widget may have moved or changed.
    [[nodiscard]] int revision() const { return revision_; }

private:
    struct Item {
        Widget* widget;
        /// The nearest list around it that can scroll, or null.
        Widget* list;
    };

    /// A press on a list, which scrolls it once the pointer has gone far enough.
    struct Swipe {
        std::string list;
        double start = 0;
        double last = 0;
        Millis last_time = 0;
        /// In pixels a second, downwards through the content.
        double speed = 0;
        bool is_held = false;
        bool is_under_way = false;
    };

    void collect(Widget& widget, Widget* list);
    [[nodiscard]] const Item* item_of(std::string_view id) const;
    [[nodiscard]] bool is_shown_at(const Item& item, Vec2 pixel) const;

    // menu_pointer.cpp
    Response handle_pointer(const InputEvent& event);
    Response press(const InputEvent& event);
    Response move(const InputEvent& event);
    Response release(const InputEvent& event);
    void drag(const Widget& control, bool begins) const;
    void coast(Seconds elapsed);
    /// The list under the pointer, if it can scroll.
    [[nodiscard]] Widget* list_at(Vec2 pixel) const;

    // menu_keys.cpp
    Response handle_keys(const InputEvent& event);
    Response steer(Vec2 direction);
    Response cycle(bool backwards);
    [[nodiscard]] const Item* next_towards(const Item& from, Vec2 direction) const;
    /// The list that the keys scroll: the focus's own, or else the first that can.
    [[nodiscard]] Widget* keyed_list() const;

    /// Returns whether the list moved.
    bool scroll_by(Widget& list, double pixels);
    /// How far the item's list must scroll to show it.
    [[nodiscard]] double scroll_needed_for(const Item& item) const;

    Widget root_;
    Viewport viewport_;
    std::vector<Item> items_;
    int revision_ = 0;

    std::string focus_;
    std::string hover_;
    std::string pressed_;
    bool wants_focus_ = false;
    /// A tooltip is for a focus that the player has moved, and not for the one that a screen opens with.
    bool has_steered_ = false;
    Vec2 pointer_{-1, -1};
    Swipe swipe_;
    ControlLooks looks_;
    std::map<std::string, double, std::less<>> scroll_offsets_;
};

/// The direction of an arrow key or a gamepad's cross or stick, with y down; otherwise zero.
Vec2 menu_direction(const InputEvent& event);
bool confirms(const InputEvent& event);
/// Esc, a gamepad's B, or a browser's or phone's own Back.
bool goes_back(const InputEvent& event);

} // namespace engine
