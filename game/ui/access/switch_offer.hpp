#pragma once

#include "game/ui/access/switch_scanner.hpp"
#include "game/ui/preferences.hpp"

namespace hopstone {

/// Lets a player who has only a switch turn One switch on. If the title or a card is left alone, and nothing but one
/// button has been used, a line shows for a while, and a press during it asks the question.
class SwitchOffer {
public:
    static constexpr double quiet_ms = 20000;
    static constexpr double shown_ms = 7000;

    SwitchOffer(Ui& ui, Preferences& preferences, SwitchScanner& scanner)
        : ui_(ui), preferences_(preferences), scanner_(scanner) {}

    /// Returns whether the event took the offer, and so is not for the screen.
    bool take(const InputEvent& event);
    void update();
    void draw(DrawList& list) const;

private:
    void note_input(const InputEvent& event);
    void ask();

    Ui& ui_;
    Preferences& preferences_;
    SwitchScanner& scanner_;
    /// Whether the player has shown that they have more than a switch, or has been asked.
    bool is_over_ = false;
    bool is_showing_ = false;
    std::optional<double> quiet_since_;
    std::string first_button_;
    std::optional<Vec2> first_pointer_;
    Placer placer_;
};

} // namespace hopstone
