#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/menus/menus.hpp"

namespace hopstone {
namespace {

class LoadingScreen final : public MenuScreen {
public:
    LoadingScreen(const Kit& kit, std::function<std::optional<double>()> progress, std::function<void()> cancel)
        : MenuScreen(kit), progress_(std::move(progress)), cancel_(std::move(cancel)) {}

    [[nodiscard]] bool animated() const override { return true; }

private:
    void compose(Sheet& sheet) const override {
        constexpr double width = 420;
        Widgets ui = begin_card(sheet, {width, 210});
        const std::optional<double> done = progress_();
        const Phrase title =
            done ? words().say("menu.loading_percent", static_cast<int>(100 * *done)) : words().say("menu.loading");
        engine::write(ui.pen(), title, {width / 2, 50},
                      {26, ui.theme().highlight, Weight::bold, Align::centre, width - 50});

        const Vec2 left{44, 100};
        const Vec2 right{width - 44, 100};
        ui.pen().line(left, right, ui.theme().quiet.faded(0.3), 6);
        ui.pen().line(left, engine::mix(left, right, done.value_or(0)), ui.theme().highlight, 8);
        ui.button(Bounds::around({width / 2, 158}, {100, 24}), words()["menu.back"], cancel_);
    }

    void handle_rest(const InputEvent& event) override {
        if (engine::goes_back(event)) {
            cancel_();
        }
    }

    std::function<std::optional<double>()> progress_;
    std::function<void()> cancel_;
};

} // namespace

std::unique_ptr<engine::Screen> loading_screen(const Kit& kit, std::function<std::optional<double>()> progress,
                                               std::function<void()> cancel) {
    return std::make_unique<LoadingScreen>(kit, std::move(progress), std::move(cancel));
}

} // namespace hopstone
