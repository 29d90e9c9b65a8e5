#pragma once

#include "game/ui/menu_screen.hpp"

namespace hopstone {

/// A dialog with a title, perhaps a paragraph, and a column of buttons.
class ChoiceScreen final : public MenuScreen {
public:
    struct Option {
        /// A key of the language files, so that the label follows a change of language.
        std::string_view label{};
        std::function<void()> choose;
        /// These stand in for the key, in a list of values to choose from.
        std::string id{};
        std::string text{};
        bool is_chosen = false;
    };

    /// A `destructive` option stands apart at the foot, under a line.
    ChoiceScreen(Ui& ui, std::string_view title, std::string_view text, std::vector<Option> options,
                 std::optional<Option> destructive = {})
        : MenuScreen(ui, "choice"), title_(title), text_(text), options_(std::move(options)),
          destructive_(std::move(destructive)) {}

    [[nodiscard]] bool is_dialog() const override { return true; }

private:
    Widget describe() override;

    std::string title_;
    std::string text_;
    std::vector<Option> options_;
    std::optional<Option> destructive_;
};

/// Adds a Back button. The card closes before the chosen option acts.
void open_choice(Ui& ui, std::string_view title, std::string_view text, std::vector<ChoiceScreen::Option> options);

/// Asks before something that cannot be undone. Back comes first and has the focus. `go_on` stands apart at the foot,
/// lower than the buttons of the card that led here, and closes the card before it acts. The `aids` leave it open.
void open_confirmation(Ui& ui, std::string_view title, std::string_view text, const ChoiceScreen::Option& go_on,
                       std::vector<ChoiceScreen::Option> aids = {});

} // namespace hopstone
