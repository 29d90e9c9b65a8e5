#include "game/ui/confirm_screen.hpp"

namespace hopstone {

namespace {

class ConfirmScreen final : public MenuScreen {
public:
    ConfirmScreen(Ui& ui, std::string_view title, std::string_view text, std::vector<ChoiceScreen::Option> harmless,
                  ChoiceScreen::Option go_on)
        : MenuScreen(ui), title_(title), text_(text), harmless_(std::move(harmless)), go_on_(std::move(go_on)) {}

private:
    static constexpr double width = 500;
    static constexpr double text_top = 96;
    static constexpr double pitch = 64;
    static constexpr double gap = 64;
    static constexpr Vec2 half_button{146, 26};

    void compose(Sheet& sheet) const override {
        const Lettering body{19, palette::lilac, Weight::regular, Align::centre, width - 64};
        const double first = text_top + engine::paragraph_height(sheet.page.pen, text_, body) + 10 + half_button.y;
        const double last = first + pitch * static_cast<double>(harmless_.size()) + gap;

        Widgets widgets = begin_card(sheet, {width, last + pitch - 6});
        engine::write(widgets.pen(), title_, {width / 2, 50},
                      {30, widgets.theme().highlight, Weight::bold, Align::centre, width - 50});
        engine::write_paragraph(widgets.pen(), text_, {width / 2, text_top}, body);
        for (std::size_t i = 0; i < harmless_.size(); ++i) {
            widgets.button(Bounds::around({width / 2, first + pitch * static_cast<double>(i)}, half_button),
                           words()[harmless_[i].label], harmless_[i].choose, i == 0 ? Tone::primary : Tone::plain);
        }
        const double rule = last - (pitch + gap) / 2;
        widgets.pen().line({40, rule}, {width - 40, rule}, widgets.theme().quiet.faded(0.4), 1.5);
        widgets.button(Bounds::around({width / 2, last}, half_button), words()[go_on_.label], go_on_.choose);
    }

    std::string title_;
    std::string text_;
    std::vector<ChoiceScreen::Option> harmless_;
    ChoiceScreen::Option go_on_;
};

} // namespace

void open_confirmation(Ui& ui, std::string_view title, std::string_view text, ChoiceScreen::Option go_on,
                       std::vector<ChoiceScreen::Option> aids) {
    aids.insert(aids.begin(), {"menu.back", [&screens = ui.screens()] { screens.pop(); }});
    go_on.choose = [&screens = ui.screens(), act = std::move(go_on.choose)] {
        screens.pop();
        act();
    };
    ui.screens().push(std::make_unique<ConfirmScreen>(ui, title, text, std::move(aids), std::move(go_on)));
}

} // namespace hopstone
