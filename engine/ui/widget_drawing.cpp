#include "engine/ui/widget_drawing.hpp"

#include "engine/draw/clipping.hpp"

namespace engine {
namespace {

constexpr double card_radius = 24;
constexpr double tile_radius = 12;
constexpr double button_radius = 26;
constexpr double ring_width = 2.5;

double radius_of(Skin skin) {
    switch (skin) {
    case Skin::bar: return 0;
    case Skin::card:
    case Skin::dialog: return card_radius;
    case Skin::button:
    case Skin::primary:
    case Skin::floating:
    case Skin::link: return button_radius;
    default: return tile_radius;
    }
}

/// `warmth` is from 0 at rest to 1 under the pointer.
Colour fill_of(const Widget& widget, double warmth, const Theme& theme) {
    switch (widget.skin) {
    case Skin::page:
    case Skin::bar:
    case Skin::card:
    case Skin::dialog: return theme.card;
    case Skin::dimmer: return theme.card.faded(0.35);
    case Skin::shade: return mix(theme.card, black, 0.55).faded(0.66);
    case Skin::tile: return white.faded((widget.is_chosen ? 0.17 : 0.06) + 0.07 * warmth);
    case Skin::well: return black.faded(0.32 - 0.15 * warmth);
    case Skin::button: return mix(theme.raised, theme.quiet, 0.1 * warmth);
    case Skin::primary: return mix(theme.action, black, 0.12 * warmth);
    case Skin::floating: return mix(theme.card, theme.raised, 0.7 * warmth).faded(theme.is_stark ? 1 : 0.95);
    case Skin::link:
    case Skin::tab: return white.faded((widget.is_chosen ? 0.08 : 0) + 0.08 * warmth);
    case Skin::none: break;
    }
    return black.faded(0);
}

class Drawing {
public:
    Drawing(const Pen& pen, const Viewport& viewport, const Theme& theme, const ControlLooks& looks)
        : pen_(pen), scale_(viewport.scale), right_edge_(viewport.area.max.x), theme_(theme), looks_(looks) {}

    /// Whatever lies outside `view` is passed over.
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
    void draw(const Widget& widget, const Bounds& view) const {
        const Geometry& geometry = widget.geometry;
        if (!geometry.box.overlaps(view)) {
            return;
        }
        const auto found = widget.is_control() ? looks_.find(widget.id) : looks_.end();
        const ControlLook look = found != looks_.end() ? found->second : ControlLook{};
        draw_skin(widget, look);
        if (widget.paint) {
            widget.paint(pen_.at(geometry.box.min).scaled(scale_), geometry.box.size() / scale_, theme_);
        }
        draw_text(widget);

        const bool scrolls = geometry.scroll_range > 0;
        const std::size_t first = pen_.list().vertices.size();
        for (const Widget& child : widget.children) {
            draw(child, scrolls ? geometry.box : view);
        }
        if (scrolls) {
            const Bounds sides = geometry.box.grown(space::gap * scale_);
            clip(pen_.list(), first,
                 pen_.to_pixels(Bounds{{sides.min.x, geometry.box.min.y}, {sides.max.x, geometry.box.max.y}}));
            draw_scroll_bar(geometry);
        }
        const Colour ring = widget.skin == Skin::primary ? theme_.text : theme_.highlight;
        outline(widget, ring.faded(look.focus), ring_width);
    }

private:
    void outline(const Widget& widget, const Colour& colour, double width) const {
        if (colour.a > 0) {
            pen_.outline(widget.geometry.box.grown(-width / 2 * scale_), colour,
                         (radius_of(widget.skin) - width / 2) * scale_, width * scale_);
        }
    }

    void draw_skin(const Widget& widget, const ControlLook& look) const {
        if (widget.skin == Skin::none) {
            return;
        }
        const Colour fill = fill_of(widget, look.is_pressed ? 1.6 : std::max(look.hover, look.focus), theme_);
        if (fills_window(widget.skin)) {
            const double slide_room = space::section * scale_;
            pen_.box(Bounds{{0, 0}, pen_.list().size()}.grown(slide_room), fill);
            return;
        }
        const Bounds& box = widget.geometry.box;
        pen_.box(box, fill, radius_of(widget.skin) * scale_);
        if (widget.skin == Skin::tab && widget.is_chosen) {
            const Vec2 foot{box.centre().x, box.max.y - space::tight * scale_};
            const Vec2 half{space::inset * scale_, 0};
            pen_.line(foot - half, foot + half, theme_.highlight, ring_width * scale_);
        }
        if (widget.skin == Skin::dialog || (theme_.is_stark && widget.is_control())) {
            outline(widget, theme_.quiet.faded(theme_.is_stark ? 0.6 : 0.25), 1.5);
        }
    }

    void draw_text(const Widget& widget) const {
        const auto& lines = widget.geometry.text_lines;
        if (lines.empty()) {
            return;
        }
        const Bounds& box = widget.geometry.box;
        const double margin = widget.padding.x * scale_;
        const double line_height = line_height_of(widget, scale_);
        TextStyle style = text_style_of(widget, scale_);
        style.colour = widget.ink == Ink::on_backdrop
                           ? readable_on(pen_.list().backdrop.colour_at(box.centre()), theme_.card, theme_.text, 6.5)
                           : colour_of(widget.ink, theme_);
        double level = box.centre().y - line_height * static_cast<double>(lines.size() - 1) / 2;
        for (const Geometry::Line& line : lines) {
            const double left = box.min.x + margin + (box.size().x - 2 * margin - line.width) * lead_of(widget.align);
            write(pen_, std::string_view(widget.text).substr(line.offset, line.length), {left, level}, style);
            level += line_height;
        }
    }

    void draw_scroll_bar(const Geometry& list) const {
        const double height = list.box.size().y;
        const double length = std::max(height * height / (height + list.scroll_range), space::section * scale_);
        const double top = list.box.min.y + (height - length) * list.scrolled / list.scroll_range;
        const double x = std::min(list.box.max.x + 6 * scale_, right_edge_ - 3 * scale_);
        pen_.line({x, top + 2 * scale_}, {x, top + length - 2 * scale_}, theme_.quiet.faded(0.55), 4 * scale_);
    }

    Pen pen_;
    double scale_;
    double right_edge_;
    const Theme& theme_;
    const ControlLooks& looks_;
};

} // namespace

Colour colour_of(Ink ink, const Theme& theme) {
    switch (ink) {
    case Ink::quiet: return theme.quiet;
    case Ink::highlight: return theme.highlight;
    case Ink::good: return theme.good;
    case Ink::dark: return theme.card;
    case Ink::on_action: return white;
    default: return theme.text;
    }
}

void draw_widgets(const Pen& pen, const Widget& root, const Viewport& viewport, const Theme& theme,
                  const ControlLooks& looks) {
    Drawing(pen, viewport, theme, looks).draw(root, viewport.area);
}

void draw_tooltip(const Pen& pen, const Widget& control, const Viewport& viewport, const Theme& theme) {
    TextStyle style = text_style_of(control, viewport.scale);
    style.colour = theme.card;
    style.weight = Weight::bold;
    style.align = Align::centre;
    const double gap = space::tight * viewport.scale;
    const Vec2 half{text_width(pen, control.label, style) / 2 + 2 * gap, style.size / 2 + gap};
    const Bounds& box = control.geometry.box;
    const bool fits_below = box.max.y + 2 * (half.y + gap) < viewport.area.max.y;
    const Vec2 wanted{box.centre().x, fits_below ? box.max.y + gap + half.y : box.min.y - gap - half.y};
    const Vec2 centre = Bounds{viewport.area.min + half + gap, viewport.area.max - half - gap}.nearest(wanted);
    pen.box(Bounds::around(centre, half), theme.text, half.y);
    write(pen, control.label, centre, style);
}

} // namespace engine
