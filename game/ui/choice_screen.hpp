#pragma once

#include "game/ui/menu_screen.hpp"

namespace hopstone {

/// A card with a title, perhaps a paragraph, and a column of buttons.
class ChoiceScreen : public MenuScreen {
public:
    struct Option {
        /// A key of the language files, so that the label follows a change of language.
        std::string_view label;
        std::function<void()> choose;
    };

    ChoiceScreen(Ui& ui, std::string_view title, std::string_view text, std::vector<Option> options)
        : MenuScreen(ui), title_(title), text_(text), options_(std::move(options)) {}

protected:
    void compose(Sheet& sheet) const override { compose_choices(sheet, title_, text_, Place::middle); }
    void compose_choices(Sheet& sheet, std::string_view title, std::string_view text, Place place) const;

private:
    std::string title_;
    std::string text_;
    std::vector<Option> options_;
};

/// Adds a Back button. The card closes before the chosen option acts.
void open_choice(Ui& ui, std::string_view title, std::string_view text, std::vector<ChoiceScreen::Option> options);

} // namespace hopstone
