#include "game/ui/choice_screen.hpp"

namespace hopstone {
namespace {

ChoiceScreen::Option closing_card(Ui& ui, ChoiceScreen::Option option) {
    option.choose = [&ui, act = option.choose] {
        ui.screens().pop();
        act();
    };
    return option;
}

} // namespace

Widget ChoiceScreen::describe() {
    const bool is_a_list = std::ranges::count(text_, '\n') > 2;
    Widget body = ui::column(
        ui::heading(title_, type_size::large).centred().padded({0, space::tight}),
        ui::note(text_, type_size::body).aligned(is_a_list ? Align::left : Align::centre).padded({0, space::tight}));
    Widget buttons = ui::column();
    for (const Option& option : options_) {
        if (option.label.empty()) {
            Widget value = ui::tab(option.id, option.text, option.is_chosen, option.choose);
            body.add(option.is_chosen ? std::move(value).focused_first() : std::move(value));
        } else {
            const bool is_main = &option == &options_.front();
            buttons.add(button(option.label, option.choose, is_main ? Skin::primary : Skin::button));
        }
    }
    if (destructive_) {
        buttons.add(ui::divider());
        buttons.add(button(destructive_->label, destructive_->choose));
    }
    return dialog_frame(std::move(body), std::move(buttons));
}

void open_choice(Ui& ui, std::string_view title, std::string_view text, std::vector<ChoiceScreen::Option> options) {
    options.push_back({"menu.back", [] {}});
    for (ChoiceScreen::Option& option : options) {
        option = closing_card(ui, option);
    }
    ui.screens().push(std::make_unique<ChoiceScreen>(ui, title, text, std::move(options)));
}

void open_confirmation(Ui& ui, std::string_view title, std::string_view text, const ChoiceScreen::Option& go_on,
                       std::vector<ChoiceScreen::Option> aids) {
    aids.insert(aids.begin(), {"menu.back", [&ui] { ui.screens().pop(); }});
    ui.screens().push(std::make_unique<ChoiceScreen>(ui, title, text, std::move(aids), closing_card(ui, go_on)));
}

} // namespace hopstone
