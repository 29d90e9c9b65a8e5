#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Logs the `screen` event, from the top screen's widgets.
class ScreenLog {
public:
    ScreenLog(const Ui& ui, Host& host) : ui_(ui), host_(host) {}

    /// Call each frame, once the screens are up to date.
    void update();

private:
    void log_screen(std::string_view name, const engine::Menu& menu, bool is_new);

    const Ui& ui_;
    Host& host_;
    int stack_revision_ = 0;
    int menu_revision_ = 0;
    std::vector<LoggedWidget> controls_;
    std::vector<LoggedWidget> texts_;
};

} // namespace hopstone
