#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/controls.hpp"
#include "game/screens/playing/cards.hpp"

namespace hopstone {
namespace {

class PauseScreen final : public ChoiceScreen {
public:
    PauseScreen(const Kit& kit, Navigator& navigator, std::function<void()> restart)
        : ChoiceScreen(kit, {}, {},
                       {{"menu.resume", [&stack = kit.stack] { stack.pop(); }},
                        {"menu.restart", std::move(restart)},
                        {"menu.settings", [&navigator] { navigator.open_settings(); }},
                        {"menu.help", [&navigator] { navigator.open_help(); }},
                        {"menu.title", [&navigator] { navigator.open_title(); }}}) {}

    void handle(const InputEvent& event) override {
        const bool clicked_scene = event.presses(engine::pointer_button) && !on_card(event.value);
        if (jump_pressed(event) || clicked_scene) {
            // Only a hold can tell a wish to jump from a wish to go on.
            kit_.stack.pop_and_pass_if_held();
        } else {
            ChoiceScreen::handle(event);
        }
    }

private:
    void compose(Sheet& sheet) const override { compose_choices(sheet, words()["menu.paused"], {}, Place::aside); }

    void handle_rest(const InputEvent& event) override {
        if (engine::confirms(event) || presses_control(event, Control::pause, kit_.settings)) {
            kit_.stack.pop();
        } else {
            ChoiceScreen::handle_rest(event);
        }
    }
};

} // namespace

std::unique_ptr<engine::Screen> pause_card(const Kit& kit, Navigator& navigator, std::function<void()> restart) {
    return std::make_unique<PauseScreen>(kit, navigator, std::move(restart));
}

} // namespace hopstone
