#pragma once

#include "game/screens/menu_screen.hpp"

namespace hopstone {

/// A card with a title, perhaps a paragraph, and a column of buttons.
class ChoiceScreen : public MenuScreen {
public:
    struct Option {
        /// A key of the language files, so that the label follows a change of language.
        std::string_view label;
        std::function<void()> choose;
    };

    ChoiceScreen(Game& game, std::string_view title, std::string_view text, std::vector<Option> options)
        : MenuScreen(game), title_(title), text_(text), options_(std::move(options)) {}

    void draw(DrawList& list) override { draw_choices(list, title_, text_, Place::middle); }

protected:
    void draw_choices(DrawList& list, std::string_view title, std::string_view text, Place place);

private:
    std::string title_;
    std::string text_;
    std::vector<Option> options_;
};

/// Adds a Back button. The card closes before the chosen option acts.
void open_choice(Game& game, std::string_view title, std::string_view text, std::vector<ChoiceScreen::Option> options);

/// Does something with a file. If that fails, a card says why.
void try_file(Game& game, const std::function<void()>& work);

} // namespace hopstone
