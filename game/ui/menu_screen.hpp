#pragma once

#include "engine/draw/lettering.hpp"
#include "engine/ui/widgets.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

using engine::TextStyle;
using engine::Widgets;
using Tone = Widgets::Tone;

/// A screen of widgets, which shows for itself what is focused and answers with a tick.
/// One function describes it, both for drawing and for matching input to widgets.
class MenuScreen : public virtual engine::Screen {
public:
    explicit MenuScreen(Ui& ui);

    void handle(const InputEvent& event) override;
    void update(double now) override;
    void draw(DrawList& list) const final;
    void set_on_top(bool on_top) override;
    [[nodiscard]] std::optional<Bounds> caret() const override { return caret_; }

    /// Where each widget is now, in pixels.
    [[nodiscard]] std::vector<Bounds> widget_areas() const;

protected:
    enum class Place : std::uint8_t { middle, aside };

    /// What a screen is composed on.
    struct Sheet {
        Page page;
        /// Null when the screen is only being drawn.
        engine::Menu::Layout* layout = nullptr;
        /// The card's and the caret's places, in pixels.
        std::optional<Bounds> card{};
        std::optional<Bounds> caret{};
    };

    /// Must change nothing itself. Only the actions that it gives to widgets may.
    virtual void compose(Sheet& sheet) = 0;
    /// Gets whatever no widget took, but for a press on the card's body. By default, Esc goes back.
    virtual void handle_rest(const InputEvent& event);

    /// Begins the widgets on the bare page.
    [[nodiscard]] Widgets begin(const Sheet& sheet, const Pen& pen) const;
    /// Begins the widgets on a card, whose corner is their origin. The card is shrunk if the page is too small.
    /// A card put `aside` leaves the scene clear, and one in the middle dims it.
    [[nodiscard]] Widgets begin_card(Sheet& sheet, Vec2 size, Place place = Place::middle) const;
    /// A card's title, with a button that goes back.
    void heading(Widgets& widgets, std::string_view title, double width) const;

    /// How far the screen has come in, from 0 to 1.
    [[nodiscard]] double arrival() const;
    /// Whether a press is of the jump control, with no widget but the first to take it.
    [[nodiscard]] bool jump_pressed(const InputEvent& event) const;
    /// Keeps caret() up with the sheet's. Call each frame while text is being typed.
    void follow_caret();
    /// For a screen on which the keys do something else until a widget has the focus.
    void focus_only_for_gamepad();
    /// A widget's action that opens a default route. It does not allocate, so compose() may call it.
    template <typename To> [[nodiscard]] std::function<void()> going_to() const {
        return [this] { ui_.go(To{}); };
    }
    [[nodiscard]] const Words& words() const { return ui_.words(); }

    Ui& ui_;
    engine::Menu menu_;

private:
    // compose() changes nothing, so const functions may call it.
    void compose_as_const(Sheet& sheet) const { const_cast<MenuScreen*>(this)->compose(sheet); }
    void lay_out();

    engine::Menu::Layout layout_;
    std::optional<Bounds> card_;
    std::optional<Bounds> caret_;
    std::optional<double> laid_out_at_;
    double opened_at_ = 0;
    double updated_at_ = 0;
};

/// Cell `index` of `count` equal ones across `row`.
Bounds cell_of(const Bounds& row, std::size_t index, std::size_t count, double gap);

} // namespace hopstone
