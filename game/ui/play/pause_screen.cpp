#include "game/ui/play/pause_screen.hpp"

#include "game/ui/controls.hpp"

namespace hopstone {
namespace {

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Ui& ui, std::function<void()> restart, Panels panels)
        : MenuScreen(ui, "pause"), restart_(std::move(restart)), panels_(std::move(panels)) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            // Only a hold can tell a wish to jump from a wish to go on.
            ui_.screens().pop_and_pass_if_held();
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    void advance(double /*now*/) override { update_panels(panels_); }

    Widget describe() override {
        Widget lesser = ui::row(link("menu.settings", going_to<route::Settings>()).grown(),
                                link("menu.help", going_to<route::Help>()).grown(),
                                link("menu.title", going_to<route::Title>()).grown());
        return aside_frame(ui::column(ui::heading(words()["menu.paused"]).centred(), describe_panels(panels_)),
                           ui::column(ui::equal_row(primary("menu.resume", [this] { ui_.screens().pop(); }),
                                                    button("menu.restart", restart_)),
                                      std::move(lesser).spaced(0)),
                           page_size());
    }

    void handle_rest(const InputEvent& event) override {
        if (event.presses(engine::pointer_button)) {
            ui_.screens().pop_and_pass_if_held();
        } else if (engine::confirms(event) || presses_control(event, Control::pause, ui_.settings())) {
            ui_.screens().pop();
        } else {
            MenuScreen::handle_rest(event);
        }
    }

    std::function<void()> restart_;
    Panels panels_;
};

} // namespace

std::unique_ptr<engine::Screen> pause_screen(Ui& ui, std::function<void()> restart, Panels panels) {
    return std::make_unique<PauseScreen>(ui, std::move(restart), std::move(panels));
}

} // namespace hopstone
