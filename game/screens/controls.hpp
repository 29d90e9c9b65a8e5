#pragma once

#include "game/screens/game.hpp"

namespace hopstone {

/// What a button is bound to. The mouse's buttons and the arrow keys need no binding.
std::optional<Control> control_of(std::string_view button, const Settings& settings);

/// A button's name as a player knows it.
Phrase button_label(std::string_view button, const Words& words);
/// The button for a control on the device in use.
Phrase control_label(Control control, const Game& game);
/// How to jump, with the device in use and the chosen way of charging.
Phrase jump_prompt(const Game& game);

/// Turns any device's input into controls, and keeps track of which are held. It also draws the
/// buttons that stand in for keys where there is only a pointer.
class Controls {
public:
    struct Edge {
        Control control;
        enum class Kind : std::uint8_t { press, repeat, release } kind;
    };

    /// A control is held by the first button pressed for it, and only that one lets it go.
    std::optional<Edge> read(const InputEvent& event, const Settings& settings);
    void release_all();

    /// From the directions held and the stick, with y up.
    [[nodiscard]] Vec2 lean() const;

    /// The pause button, and those that are asked for.
    void draw_buttons(const Page& page, const Words& words, bool arrows, bool notches);

private:
    [[nodiscard]] bool held(Control control) const { return !holders_.at(static_cast<std::size_t>(control)).empty(); }
    Pen draw_button(const Page& page, Control control, const Bounds& area);

    std::array<std::string, control_names.size()> holders_;
    /// In pixels.
    std::array<std::optional<Bounds>, control_names.size()> buttons_;
    Vec2 stick_{0, 0};
};

} // namespace hopstone
