#include "game/ui/choice_screen.hpp"

namespace hopstone {
namespace {

ChoiceScreen::Option closing_card(Ui& ui, const ChoiceScreen::Option& option) {
    return {option.label, [&ui, act = option.choose] {
                ui.screens().pop();
                act();
            }};
}

} // namespace

void ChoiceScreen::compose_choices(Sheet& sheet, std::string_view title, std::string_view text, Place place) const {
    constexpr double pitch = 64;
    const Page& page = sheet.page;
    const double width = place == Place::aside ? 360 : 500;
    const TextStyle body{19, palette::lilac, Weight::regular, Align::centre, width - 64};
    const double top = 92 + (text.empty() ? 0 : engine::paragraph_height(page.pen, text, body) + 14);

    const double foot = top + pitch * static_cast<double>(options_.size());
    Widgets widgets = begin_card(sheet, {width, foot + 20 + (destructive_ ? 2 * pitch : 0)}, place);
    engine::write(widgets.pen(), title, {width / 2, 50},
                  {30, widgets.theme().highlight, Weight::bold, Align::centre, width - 50});
    engine::write_paragraph(widgets.pen(), text, {width / 2, 96}, body);
    for (std::size_t i = 0; i < options_.size(); ++i) {
        widgets.button(Bounds::around({width / 2, top + 26 + pitch * static_cast<double>(i)}, {146, 26}),
                       words()[options_[i].label], options_[i].choose, i == 0 ? Tone::primary : Tone::plain);
    }
    if (destructive_) {
        widgets.pen().line({40, foot + 26}, {width - 40, foot + 26}, widgets.theme().quiet.faded(0.4), 1.5);
        widgets.button(Bounds::around({width / 2, foot + 26 + pitch}, {146, 26}), words()[destructive_->label],
                       destructive_->choose);
    }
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
