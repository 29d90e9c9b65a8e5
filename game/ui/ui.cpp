#include "game/ui/ui.hpp"

#include "game/ui/menu_screen.hpp"

#include <algorithm>

namespace hopstone {
namespace {

std::optional<Route> route_of(const engine::Screen& screen) {
    const auto* menu = dynamic_cast<const MenuScreen*>(&screen);
    return menu != nullptr ? menu->route() : std::nullopt;
}

/// The title and the screens over it. Empty if the title is not open.
std::span<const std::unique_ptr<engine::Screen>> from_title(const engine::ScreenStack& screens) {
    const auto title = std::ranges::find_if(screens.all(), [](const auto& open) { return open->name() == "title"; });
    return {title, screens.all().end()};
}

} // namespace

engine::Viewport Ui::viewport() const {
    const Surface& surface = looks_.surface;
    const bool is_for_fingers = surface.has_touch || is_narrow(display_.pixels / surface.density);
    return {.area = page_area(display_.pixels, looks_),
            .scale = page_scale(display_.pixels, looks_),
            .least_target = is_for_fingers ? engine::target_size * surface.density : 0,
            .glyphs = display_.glyphs};
}

void Ui::use_control(std::string_view id, engine::ControlUse how) {
    screens_.use(id, how, display_.now);
    const bool only_moves = how == engine::ControlUse::focus || how == engine::ControlUse::unfocus;
    only_moves ? keep_drawing() : redraw();
}

void Ui::say(std::string_view text) {
    // Texts wait while a tone sounds, and the oldest would be stale by then.
    constexpr std::size_t most_waiting = 8;
    if (!has_listener() || text.empty()) {
        return;
    }
    sayings_.emplace_back(text);
    if (sayings_.size() > most_waiting) {
        sayings_.erase(sayings_.begin());
    }
}

void Ui::begin_match(std::unique_ptr<engine::Screen> match) {
    const auto menus = from_title(screens_);
    if (!menus.empty()) {
        way_back_.clear();
    }
    for (const auto& screen : menus) {
        if (std::optional<Route> route = route_of(*screen)) {
            way_back_.push_back(std::move(*route));
        }
    }
    screens_.reset(std::move(match));
}

void Ui::leave_match() {
    go(route::Title{[this, routes = way_back_] {
        for (const Route& route : routes) {
            go(route);
        }
    }});
}

std::size_t Ui::levels_above_title() const {
    if (const auto menus = from_title(screens_); !menus.empty()) {
        return menus.size() - 1;
    }
    // Play counts as much as the card that it pauses or ends on, since Back leads from one to the other.
    return screens_.depth() == 0 ? 0 : way_back_.size() + std::max<std::size_t>(screens_.depth(), 2);
}

} // namespace hopstone
