#include "game/screens/pause_screen.hpp"

#include "game/screens/choice_screen.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

class PauseScreen final : public ChoiceScreen {
public:
    PauseScreen(Game& game, std::function<void()> restart)
        : ChoiceScreen(game, {}, {},
                       {{"menu.resume", [&game] { game.screens.pop(); }},
                        {"menu.restart", std::move(restart)},
                        {"menu.settings", [&game] { open_settings(game); }},
                        {"menu.help", [&game] { open_help(game); }},
                        {"menu.title", [&game] { open_title(game); }}}) {}

    void draw(DrawList& list) override { draw_choices(list, words()["menu.paused"], {}, Place::aside); }

    void handle(const InputEvent& event) override {
        if (jump_pressed(event) || (event.presses(engine::pointer_button) && !on_card(event.value))) {
            // Only a hold can tell a wish to jump from a wish to go on.
            game_.settings().charge == ChargeStyle::hold ? game_.screens.pop_and_pass() : game_.screens.pop();
        } else {
            ChoiceScreen::handle(event);
        }
    }

private:
    void handle_rest(const InputEvent& event) override {
        const bool pressed = event.type == InputEvent::Type::press;
        if (engine::confirms(event) || (pressed && control_of(event.name, game_.settings()) == Control::pause)) {
            game_.screens.pop();
        } else {
            ChoiceScreen::handle_rest(event);
        }
    }
};

} // namespace

void open_pause(Game& game, std::function<void()> restart) {
    game.screens.push(std::make_unique<PauseScreen>(game, std::move(restart)));
}

} // namespace hopstone
