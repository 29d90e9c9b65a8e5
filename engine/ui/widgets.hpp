#pragma once

#include "engine/draw/lettering.hpp"
#include "engine/ui/menu.hpp"

namespace engine {

struct Theme {
    Colour card;
    Colour text;
    Colour quiet;
    Colour highlight;
    Colour action;
};

/// The widget set. Each call draws one, and adds it to the layout if there is one. Areas are in the pen's units.
class Widgets {
public:
    enum class Tone : std::uint8_t { plain, primary, solid };

    Widgets(const Pen& pen, const Menu& menu, Menu::Layout* layout, const Theme& theme)
        : pen_(pen), menu_(menu), layout_(layout), theme_(theme) {}

    [[nodiscard]] const Pen& pen() const { return pen_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }

    void button(const Bounds& area, std::string_view label, std::function<void()> activate, Tone tone = Tone::plain);
    /// A lesser button: a label alone.
    void link(const Bounds& area, std::string_view label, std::function<void()> activate);
    void tab(const Bounds& area, std::string_view label, bool chosen, std::function<void()> activate);
    /// A label, and a value between arrows.
    void chooser(const Bounds& area, std::string_view label, std::string_view value,
                 const std::function<void(int)>& adjust);
    /// A label, and a value that is changed by activating the row.
    void field(const Bounds& area, std::string_view label, std::string_view value, std::function<void()> activate);
    /// Only the hover and focus, for the caller to draw on.
    void tile(const Bounds& area, std::function<void()> activate, double rest_opacity = 0);

private:
    Menu::Look declare(const Bounds& area, Menu::Widget widget);
    void focus_ring(const Bounds& area, double radius, const Menu::Look& look) const;
    void plate(const Bounds& area, const Menu::Look& look, double rest_opacity) const;
    void row_label(const Bounds& area, std::string_view label) const;

    Pen pen_;
    const Menu& menu_;
    Menu::Layout* layout_;
    std::size_t count_ = 0;
    Theme theme_;
};

} // namespace engine
