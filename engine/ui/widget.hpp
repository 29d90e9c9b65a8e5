#pragma once

#include "engine/draw/lettering.hpp"
#include "engine/draw/scales.hpp"

#include <functional>
#include <string>
#include <vector>

namespace engine {

struct Theme {
    Colour card;
    /// A button that is not the main one.
    Colour raised;
    Colour text;
    Colour quiet;
    Colour highlight;
    Colour action;
    Colour good;
    /// Controls are opaque, and have outlines.
    bool is_stark = false;
};

enum class Role : std::uint8_t { group, list, heading, text, image, button, tab, chooser, toggle, field, slider };

std::string_view name_of(Role role);

/// What is drawn behind a widget.
enum class Skin : std::uint8_t {
    none,
    /// These three fill the window, whatever the widget's own box. A shade is darker than a dimmer.
    page,
    dimmer,
    shade,
    card,
    /// A card with a rim, to stand out over another.
    dialog,
    bar,
    tile,
    well,
    button,
    primary,
    /// A dark button, for use straight on a scene.
    floating,
    link,
    tab,
};

inline bool fills_window(Skin skin) {
    return skin == Skin::page || skin == Skin::dimmer || skin == Skin::shade;
}

enum class Ink : std::uint8_t { text, quiet, highlight, good, dark, on_action, on_backdrop };
enum class Flow : std::uint8_t { column, row, grid };
enum class Place : std::uint8_t { fill, start, centre, end };
/// How readily a control takes the focus when a screen opens.
enum class FirstFocus : std::uint8_t { usual, preferred, avoided };

/// What the layout found for a widget, in pixels.
struct Geometry {
    struct Line {
        std::size_t offset;
        std::size_t length;
        double width;
    };

    Bounds box{};
    /// The width below which the widget would break badly, and the width that it would like.
    double least_width = 0;
    double best_width = 0;
    double width = 0;
    /// The height with every list at its shortest, and with none scrolling.
    double least_height = 0;
    double best_height = 0;
    /// Which line of its row or grid the widget is on.
    std::size_t line = 0;
    std::vector<Line> text_lines{};
    /// For a list: how far it can scroll, and how far it has.
    double scroll_range = 0;
    double scrolled = 0;
};

/// A part of a screen. Drawing, focus, the log and the tests all read one tree of these. widgets.hpp makes them.
/// Lengths are in the interface's units.
struct Widget {
    /// The pen's origin is the widget's top left corner.
    using Painter = std::function<void(const Pen& pen, Vec2 size, const Theme& theme)>;
    /// Is given the pointer's place within the widget, as it is pressed and then as it is dragged.
    using Drag = std::function<void(Vec2 point, Vec2 size, bool begins)>;

    Role role = Role::group;
    /// The same in every language. Each control and list on a screen has one of its own.
    std::string id{};
    /// What to call a control whose text does not say.
    std::string label{};
    /// What a toggle or a chooser is set to, as the end of its label has it.
    std::string value{};
    bool is_on = false;
    std::vector<Widget> children{};

    std::string text{};
    double text_size = type_size::body;
    Weight weight = Weight::regular;
    Align align = Align::left;
    Ink ink = Ink::text;
    Skin skin = Skin::none;
    bool is_chosen = false;
    Painter paint{};

    /// A row that is too wide goes on to another line. A grid has as many equal `columns` as fit.
    Flow flow = Flow::column;
    std::size_t columns = 1;
    /// Whether the cells of a grid's last line widen to fill it.
    bool fills_lines = false;
    /// Whether a scan takes a grid a line at a time, as it does a keyboard.
    bool is_scanned_by_line = false;
    Vec2 padding{0, 0};
    double gap = space::gap;
    Vec2 least_size{0, 0};
    Vec2 most_size{1e6, 1e6};
    /// The widget's share of its parent's spare room.
    double growth = 0;
    /// Where the widget goes across its parent's flow, and where its children go along its own.
    Place place = Place::fill;
    Place packing = Place::start;
    /// Whether a row would sooner take another line than wrap this widget's text.
    bool resists_wrapping = false;

    std::function<void()> activate{};
    /// If set, left and right call it with ∓1 in place of moving the focus.
    std::function<void(int)> adjust{};
    Drag drag{};
    /// A press on this part of a control adjusts it by so much.
    int step = 0;
    FirstFocus first_focus = FirstFocus::usual;

    Geometry geometry{};

    // Every screen moves hundreds of widgets, so these are compiled once, and not into each.
    Widget();
    Widget(const Widget& other);
    Widget(Widget&& other) noexcept;
    Widget& operator=(const Widget& other);
    Widget& operator=(Widget&& other) noexcept;
    ~Widget();

    [[nodiscard]] bool is_control() const { return activate || adjust || drag; }
    /// An empty widget is left out of its parent.
    [[nodiscard]] bool is_empty() const;
    void add(Widget child);

    // Each of these sets one or two of the members above, so that a tree can be written as one expression.
    Widget with_id(std::string_view name) &&;
    Widget labelled(std::string_view name) &&;
    Widget with_skin(Skin look) &&;
    Widget with_ink(Ink colour) &&;
    Widget aligned(Align side) &&;
    Widget centred() &&;
    Widget chosen(bool is_so) &&;
    Widget painted(Painter painter) &&;
    Widget padded(Vec2 margins) &&;
    Widget spaced(double between) &&;
    Widget at_least(Vec2 size) &&;
    Widget at_most_wide(double width) &&;
    Widget at_most_tall(double height) &&;
    Widget with_width(double width) &&;
    Widget grown(double share = 1) &&;
    Widget placed(Place across) &&;
    Widget packed(Place along) &&;
    Widget unbroken() &&;
    Widget focused_first(FirstFocus readiness = FirstFocus::preferred) &&;
};

/// The widget's label, or else all the text in it.
std::string label_of(const Widget& widget);

/// Calls `visit` with the widget and with everything in it, parents first.
void for_each_widget(const Widget& root, const std::function<void(const Widget&)>& visit);

} // namespace engine
