#include "game/ui/access/switch_offer.hpp"

#include "game/ui/choice_screen.hpp"
#include "game/ui/controls.hpp"

namespace hopstone {

void SwitchOffer::note_input(const InputEvent& event) {
    // A window that opens under a still mouse is told of a move too.
    constexpr double least_move = 30;
    if (event.type == InputEvent::Type::move && event.device == Device::mouse) {
        first_pointer_ = first_pointer_.value_or(event.value);
        is_over_ = is_over_ || engine::length(event.value - *first_pointer_) > least_move;
    } else if (event.type == InputEvent::Type::press) {
        if (first_button_.empty()) {
            first_button_ = event.name;
        }
        is_over_ = is_over_ || event.name != first_button_;
        quiet_since_.reset();
    }
}

bool SwitchOffer::take(const InputEvent& event) {
    if (is_over_) {
        return false;
    }
    note_input(event);
    const engine::Screen* top = ui_.screens().top();
    const bool touches_a_control = event.device == Device::touch && top != nullptr && top->menu() != nullptr &&
                                   top->menu()->control_at(event.value) != nullptr;
    is_over_ = is_over_ || touches_a_control;
    const bool is_taken = is_showing_ && !is_over_ && presses_control(event, Control::jump, ui_.settings());
    if (is_taken) {
        ask();
    }
    return is_taken;
}

void SwitchOffer::ask() {
    const auto decline = [this] {
        ui_.screens().pop();
        // A switch that was pressed too late gets another chance.
        is_over_ = false;
    };
    const auto accept = [this] {
        ui_.screens().pop();
        preferences_.change([](Settings& settings) { settings.one_switch = true; });
    };
    is_over_ = true;
    auto question = std::make_unique<ChoiceScreen>(
        ui_, ui_.words()["settings.one_switch"], ui_.words()["switch.question"],
        std::vector<ChoiceScreen::Option>{{"switch.no", decline}, {"switch.yes", accept}});
    scanner_.scan_once(*question);
    ui_.screens().push(std::move(question));
    ui_.screens().apply_changes(ui_.display().now);
}

void SwitchOffer::update() {
    constexpr double most_offers = 3;
    const std::string_view screen = ui_.screens().top() != nullptr ? ui_.screens().top()->name() : "";
    const bool is_wanted =
        !is_over_ && !ui_.settings().one_switch && (screen == "title" || screen == "result" || screen == "pause");
    quiet_since_ = is_wanted ? std::optional(quiet_since_.value_or(ui_.display().now)) : std::nullopt;
    const double quiet = ui_.display().now - quiet_since_.value_or(ui_.display().now);
    const bool shows =
        quiet >= quiet_ms && quiet < (most_offers + 1) * quiet_ms && std::fmod(quiet, quiet_ms) < shown_ms;
    if (shows != is_showing_) {
        is_showing_ = shows;
        ui_.keep_drawing();
        ui_.say(shows ? ui_.words()["switch.offer"] : "");
    }
}

void SwitchOffer::draw(DrawList& list) const {
    if (is_showing_) {
        const Page page = page_of(list, ui_.looks());
        draw_plate(page, {ui_.words()["switch.offer"], palette::plum, palette::mint}, placer_, page.size / 2.0);
    }
}

} // namespace hopstone
