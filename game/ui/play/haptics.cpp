#include "game/ui/play/haptics.hpp"

namespace hopstone {
namespace {

void rumble_gamepad(const MatchUpdate& update, Host& host) {
    if (find_event<Missed>(update.events) != nullptr || update.has(Cue::hit)) {
        host.rumble(0.4, 200);
    } else if (const auto* struck = find_event<Struck>(update.events)) {
        host.rumble(std::min(struck->speed / 70, 0.25), 60);
    }
}

/// A phone's motor has no strength to set, so it is kept for the moments that matter.
void vibrate_phone(const MatchUpdate& update, Browser& browser) {
    const auto* landed = find_event<Landed>(update.events);
    if (find_event<Missed>(update.events) != nullptr || update.has(Cue::hit) || update.has(Cue::triumphed)) {
        browser.vibrate(90);
    } else if (landed != nullptr && landed->result == Result::perfect) {
        browser.vibrate(landed->long_shot > 0 ? 60 : 15);
    }
}

} // namespace

void give_haptics(const MatchUpdate& update, const Ui& ui, Host& host) {
    if (!ui.settings().rumble) {
        return;
    }
    if (ui.display().device == Device::gamepad) {
        rumble_gamepad(update, host);
    } else if (Browser* browser = host.browser(); browser != nullptr && ui.display().device == Device::touch) {
        vibrate_phone(update, *browser);
    }
}

} // namespace hopstone
