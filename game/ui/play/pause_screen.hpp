#pragma once

#include "game/ui/choice_screen.hpp"
#include "game/ui/controls.hpp"

namespace hopstone {

class PauseScreen final : public ChoiceScreen {
public:
    PauseScreen(Ui& ui, std::function<void()> restart)
        : ChoiceScreen(ui, {}, {},
                       {{"menu.resume", [&screens = ui.screens()] { screens.pop(); }},
                        {"menu.restart", std::move(restart)},
                        {"menu.settings", [&ui] { ui.go(route::Settings{}); }},
                        {"menu.help", [&ui] { ui.go(route::Help{}); }},
                        {"menu.title", [&ui] { ui.go(route::Title{}); }}}) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            // Only a hold can tell a wish to jump from a wish to go on.
            ui_.screens().pop_and_pass_if_held();
        } else {
            ChoiceScreen::handle(event);
        }
    }

private:
    void compose(Sheet& sheet) override { compose_choices(sheet, words()["menu.paused"], {}, Place::aside); }

    void handle_rest(const InputEvent& event) override {
        if (event.presses(engine::pointer_button)) {
            ui_.screens().pop_and_pass_if_held();
        } else if (engine::confirms(event) || presses_control(event, Control::pause, ui_.settings())) {
            ui_.screens().pop();
        } else {
            ChoiceScreen::handle_rest(event);
        }
    }
};

} // namespace hopstone
