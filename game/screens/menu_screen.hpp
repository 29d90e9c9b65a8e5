#pragma once

#include "engine/ui/widgets.hpp"
#include "game/screens/game.hpp"

namespace hopstone {

using engine::Lettering;
using engine::Widgets;
using Tone = Widgets::Tone;

/// A screen of widgets, which shows for itself what is focused and answers with a tick.
class MenuScreen : public engine::Screen {
public:
    explicit MenuScreen(Game& game);

    void handle(const InputEvent& event) override;
    void set_on_top(bool on_top) override;

protected:
    enum class Place : std::uint8_t { middle, aside };

    /// Gets whatever no widget took. By default, Esc goes back.
    virtual void handle_rest(const InputEvent& event);

    /// Begins a frame's widgets on the bare page.
    Widgets begin(const Pen& pen);
    /// Begins them on a card, whose corner is their origin. It is shrunk if the page is too small.
    /// One put `aside` leaves the scene in sight; one in the middle dims it.
    Widgets begin_card(const Page& page, Vec2 size, Place place = Place::middle);
    /// A card's title, with a button that goes back.
    void heading(Widgets& ui, std::string_view title, double width);

    /// How far the screen has come in, from 0 to 1.
    [[nodiscard]] double arrival() const;
    /// Whether a press is of the jump control, with no widget but the first to take it.
    [[nodiscard]] bool jump_pressed(const InputEvent& event) const;
    [[nodiscard]] bool on_card(Vec2 pixel) const { return card_.contains(pixel); }
    [[nodiscard]] const Words& words() const { return game_.words(); }

    Game& game_;
    engine::Menu menu_;

private:
    engine::Theme theme_;
    Bounds card_{{-1, -1}, {-1, -1}};
    double opened_at_ = 0;
    double drawn_at_ = 0;
};

/// Cell `index` of `count` equal ones across `row`.
Bounds cell_of(const Bounds& row, std::size_t index, std::size_t count, double gap);

} // namespace hopstone
