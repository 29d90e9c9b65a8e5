#pragma once

#include "engine/ui/scan.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Works the top screen's menu by one switch: it lights each control in turn, and a press uses the one that is lit.
/// The switch is any button that jumps.
class SwitchScanner {
public:
    explicit SwitchScanner(Ui& ui) : ui_(ui) {}

    /// Has this screen scanned even with the setting off, for as long as it is on top.
    void scan_once(const engine::Screen& screen) { lone_screen_ = &screen; }

    /// Returns whether the event was the switch's, and so is not for the screen.
    bool take(const InputEvent& event);
    /// Call each frame, once the screens are up to date.
    void update();
    void draw(DrawList& list) const;

    /// Null unless a menu is being scanned.
    [[nodiscard]] const engine::ScanStop* stop() const { return place_ < stops_.size() ? &stops_[place_] : nullptr; }

private:
    /// Null if the top screen is not to be scanned.
    [[nodiscard]] const engine::Menu* scanned_menu() const;
    [[nodiscard]] bool is_aimed(const InputEvent& press, const engine::Menu& menu) const;
    void list_stops(const engine::Menu& menu, const std::optional<engine::ScanStop>& kept);
    void move_on(const engine::Menu& menu);
    void light(double paces);
    void choose(const engine::Menu& menu);

    Ui& ui_;
    const engine::Screen* lone_screen_ = nullptr;
    std::vector<engine::ScanStop> stops_;
    std::size_t place_ = 0;
    /// The row of keys that has been entered.
    std::optional<engine::ScanStop> line_;
    int stack_revision_ = 0;
    int menu_revision_ = 0;

    // On the wall clock.
    double lit_at_ = 0;
    double moves_at_ = 0;
    Millis pressed_at_ = 0;
    Millis mouse_moved_at_ = 0;
};

} // namespace hopstone
