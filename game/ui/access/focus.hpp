#pragma once

#include "game/ui/access/switch_scanner.hpp"
#include "game/ui/host.hpp"

namespace hopstone {

/// Follows where the focus or the scan is, and logs the `focus` event.
class FocusTracker {
public:
    FocusTracker(const Ui& ui, Host& host, const SwitchScanner& scanner) : ui_(ui), host_(host), scanner_(scanner) {}

    /// Call each frame, once the screens and the scan are up to date. Returns whether label() has something new.
    bool update();
    /// Empty if nothing has the focus.
    [[nodiscard]] const std::string& label() const { return label_; }
    /// Null unless the focus is on a whole control.
    [[nodiscard]] const engine::Widget* control() const;

private:
    [[nodiscard]] std::string label_in(const engine::Menu& menu) const;

    const Ui& ui_;
    Host& host_;
    const SwitchScanner& scanner_;
    engine::ScanStop place_;
    std::string label_;
    int stack_revision_ = 0;
    int menu_revision_ = 0;
};

} // namespace hopstone
