#include "engine/ui/layout.hpp"

#include <algorithm>
#include <span>

namespace engine {
namespace {

/// A longer word than this, in multiples of the text's size, is broken sooner than make a row take another line.
constexpr double longest_whole_word = 7;
/// A list is not made shorter than this, in units. Its parent scrolls instead.
constexpr double least_list_height = 2 * target_size;
/// Sums of widths are not exact.
constexpr double slack = 0.01;

using Widgets = std::span<Widget>;

double sum_of(Widgets widgets, double Geometry::*member) {
    double sum = 0;
    for (const Widget& widget : widgets) {
        sum += widget.geometry.*member;
    }
    return sum;
}

double most_of(Widgets widgets, double Geometry::*member) {
    double most = 0;
    for (const Widget& widget : widgets) {
        most = std::max(most, widget.geometry.*member);
    }
    return most;
}

double growth_of(Widgets widgets) {
    double sum = 0;
    for (const Widget& widget : widgets) {
        sum += widget.growth;
    }
    return sum;
}

double gaps_between(std::size_t count, double gap) {
    return count > 1 ? gap * static_cast<double>(count - 1) : 0;
}

/// The part of the spare room that lies before something.
double lead_of(Place place) {
    switch (place) {
    case Place::start: return 0;
    case Place::end: return 1;
    default: return 0.5;
    }
}

/// Removes and returns the children that are on the first line.
Widgets take_first_line(Widgets& rest) {
    const auto next =
        std::ranges::find_if(rest, [&](const Widget& child) { return child.geometry.line != rest[0].geometry.line; });
    const Widgets line = rest.first(static_cast<std::size_t>(next - rest.begin()));
    rest = rest.subspan(line.size());
    return line;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than a screen's own widgets
class Layout {
public:
    explicit Layout(const Viewport& viewport) : viewport_(viewport) {}

    /// Finds the least and the best width.
    void measure(Widget& widget) const {
        for (Widget& child : widget.children) {
            measure(child);
        }
        Geometry& own = widget.geometry;
        own.least_width = most_of(widget.children, &Geometry::least_width);
        own.best_width = most_of(widget.children, &Geometry::best_width);
        if (widget.flow == Flow::row) {
            const double gaps = gaps_between(widget.children.size(), gap_of(widget));
            own.least_width = sum_of(widget.children, &Geometry::least_width) + gaps;
            own.best_width = sum_of(widget.children, &Geometry::best_width) + gaps;
        } else if (widget.flow == Flow::grid) {
            const std::size_t columns = most_columns(widget);
            own.best_width = own.best_width * static_cast<double>(columns) + gaps_between(columns, gap_of(widget));
        }
        if (!widget.text.empty()) {
            measure_text(widget);
        }
        own.best_width = limited(widget, 0, own.best_width);
        own.least_width = widget.resists_wrapping ? own.best_width : limited(widget, 0, own.least_width);
    }

    /// Shares out a width, and finds the least and the best height that follow from it.
    void fit(Widget& widget, double width) const {
        Geometry& own = widget.geometry;
        own.width = width;
        const double inner = std::max(width - 2 * padding_of(widget).x, 0.0);
        switch (widget.flow) {
        case Flow::column: fit_column(widget, inner); break;
        case Flow::row: fit_row(widget, inner); break;
        case Flow::grid: fit_grid(widget, inner); break;
        }
        double least = wrap_text(widget, inner);
        double best = least;
        for (Widgets rest = widget.children; !rest.empty();) {
            const Widgets line = take_first_line(rest);
            const double gap = rest.empty() ? 0 : gap_of(widget);
            least += most_of(line, &Geometry::least_height) + gap;
            best += most_of(line, &Geometry::best_height) + gap;
        }
        if (widget.role == Role::list) {
            least = std::min(least, least_list_height * viewport_.scale);
        }
        // What cannot scroll is never cut, whatever height it was asked to keep to.
        own.least_height = std::max(limited(widget, 1, least), least + 2 * padding_of(widget).y);
        own.best_height = std::max(limited(widget, 1, best), own.least_height);
    }

    void place(Widget& widget, const Bounds& box) const {
        widget.geometry.box = box;
        Bounds inner{box.min + padding_of(widget), box.max - padding_of(widget)};
        if (widget.role == Role::list && most_of(widget.children, &Geometry::least_height) > inner.size().y + slack) {
            widget.geometry.scroll_range = most_of(widget.children, &Geometry::best_height) - inner.size().y;
            inner.max.y += widget.geometry.scroll_range;
        }
        place_lines(widget, inner);
    }

private:
    [[nodiscard]] Vec2 padding_of(const Widget& widget) const { return widget.padding * viewport_.scale; }
    [[nodiscard]] double gap_of(const Widget& widget) const { return widget.gap * viewport_.scale; }

    static std::size_t most_columns(const Widget& grid) {
        return std::max<std::size_t>(grid.fills_lines ? std::min(grid.columns, grid.children.size()) : grid.columns, 1);
    }

    /// The widget's length on an axis, for content of this length.
    [[nodiscard]] double limited(const Widget& widget, int axis, double content) const {
        const double least =
            std::max(widget.least_size[axis] * viewport_.scale, widget.is_control() ? viewport_.least_target : 0);
        const double most = widget.most_size[axis] * viewport_.scale;
        return std::max(std::min(content + 2 * padding_of(widget)[axis], most), least);
    }

    [[nodiscard]] double widest_part(std::string_view text, std::string_view separators, const TextStyle& style) const {
        double widest = 0;
        while (!text.empty()) {
            const std::string_view part = text.substr(0, text.find_first_of(separators));
            widest = std::max(widest, text_width(*viewport_.glyphs, part, style));
            text.remove_prefix(std::min(part.size() + 1, text.size()));
        }
        return std::ceil(widest + slack);
    }

    void measure_text(Widget& widget) const {
        const TextStyle style = text_style_of(widget, viewport_.scale);
        widget.geometry.best_width = widest_part(widget.text, "\n", style);
        widget.geometry.least_width = std::min(widest_part(widget.text, " \n", style), longest_whole_word * style.size);
    }

    /// Returns the text's height.
    double wrap_text(Widget& widget, double width) const {
        TextStyle style = text_style_of(widget, viewport_.scale);
        style.wrap_width = width + slack;
        for (std::string_view rest = widget.text; !rest.empty();) {
            const std::size_t offset = widget.text.size() - rest.size();
            const std::string_view line = take_line(*viewport_.glyphs, rest, style);
            widget.geometry.text_lines.push_back({offset, line.size(), text_width(*viewport_.glyphs, line, style)});
        }
        return line_height_of(widget, viewport_.scale) * static_cast<double>(widget.geometry.text_lines.size());
    }

    void fit_column(Widget& column, double inner) const {
        for (std::size_t line = 0; Widget & child : column.children) {
            child.geometry.line = line++;
            const double wanted =
                child.place == Place::fill ? child.most_size.x * viewport_.scale : child.geometry.best_width;
            fit(child, std::min(wanted, inner));
        }
    }

    void fit_row(Widget& row, double inner) const {
        std::size_t line = 0;
        for (double used = 0; Widget & child : row.children) {
            if (used > 0 && used + child.geometry.least_width > inner + slack) {
                ++line;
                used = 0;
            }
            child.geometry.line = line;
            used += child.geometry.least_width + gap_of(row);
        }
        for (Widgets rest = row.children; !rest.empty();) {
            const Widgets together = take_first_line(rest);
            share_width(together, inner - gaps_between(together.size(), gap_of(row)));
        }
    }

    /// Each gets its least width, then the same part of what more it would like, and then its share of the rest.
    void share_width(Widgets line, double room) const {
        const double least = sum_of(line, &Geometry::least_width);
        const double wanted = sum_of(line, &Geometry::best_width) - least;
        const double granted = wanted > 0 ? clamp01((room - least) / wanted) : 0;
        const double spare = std::max(room - least - wanted, 0.0);
        const double growth = growth_of(line);
        for (Widget& child : line) {
            const double share = growth > 0 ? spare * child.growth / growth : 0;
            const double width = mix(child.geometry.least_width, child.geometry.best_width, granted) + share;
            fit(child, std::min({width, room, child.most_size.x * viewport_.scale}));
        }
    }

    void fit_grid(Widget& grid, double inner) const {
        const double gap = gap_of(grid);
        const double cell = std::max(most_of(grid.children, &Geometry::least_width), 1.0);
        const auto fitting = static_cast<std::size_t>((inner + gap + slack) / (cell + gap));
        std::size_t columns = std::clamp<std::size_t>(fitting, 1, most_columns(grid));
        const std::size_t count = grid.children.size();
        if (grid.fills_lines && count > 0) {
            // Two and two look better than three and one.
            const std::size_t lines = (count + columns - 1) / columns;
            columns = (count + lines - 1) / lines;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t line = i / columns;
            const std::size_t sharers = grid.fills_lines ? std::min(columns, count - line * columns) : columns;
            grid.children[i].geometry.line = line;
            fit(grid.children[i], (inner - gaps_between(sharers, gap)) / static_cast<double>(sharers));
        }
    }

    /// The height of each line. Lines with lists give up what is lacking, and those that grow take what is spare.
    [[nodiscard]] std::vector<double> line_heights(Widget& parent, double room) const {
        std::vector<Widgets> lines;
        double least = 0;
        double best = 0;
        for (Widgets rest = parent.children; !rest.empty();) {
            lines.push_back(take_first_line(rest));
            least += most_of(lines.back(), &Geometry::least_height);
            best += most_of(lines.back(), &Geometry::best_height);
        }
        room -= gaps_between(lines.size(), gap_of(parent));
        const double granted = best > least ? clamp01((room - least) / (best - least)) : 1;
        const double spare = std::max(room - best, 0.0);
        const double growth = growth_of(parent.children);
        const bool is_filled = parent.flow != Flow::column || parent.role == Role::list;

        std::vector<double> heights;
        for (const Widgets line : lines) {
            double height = mix(most_of(line, &Geometry::least_height), most_of(line, &Geometry::best_height), granted);
            if (is_filled && lines.size() == 1) {
                height += spare;
            } else if (parent.flow == Flow::column && growth > 0) {
                const double most = std::max(line[0].most_size.y * viewport_.scale, height);
                height = std::min(height + spare * line[0].growth / growth, most);
            }
            heights.push_back(height);
        }
        return heights;
    }

    void place_lines(Widget& parent, const Bounds& inner) const {
        const std::vector<double> heights = line_heights(parent, inner.size().y);
        double spare = inner.size().y - gaps_between(heights.size(), gap_of(parent));
        for (const double height : heights) {
            spare -= height;
        }
        const bool is_column = parent.flow == Flow::column;
        double top = inner.min.y + (is_column ? std::max(spare, 0.0) * lead_of(parent.packing) : 0);
        Widgets rest = parent.children;
        for (const double height : heights) {
            const Widgets line = take_first_line(rest);
            const double used = sum_of(line, &Geometry::width) + gaps_between(line.size(), gap_of(parent));
            double left = inner.min.x + (inner.size().x - used) * lead_of(is_column ? line[0].place : parent.packing);
            for (Widget& child : line) {
                const bool fills = is_column || child.place == Place::fill;
                const double own_height = fills ? height : std::min(child.geometry.best_height, height);
                const double own_top = top + (height - own_height) * lead_of(child.place);
                place(child, Bounds::from_corner({left, own_top}, {child.geometry.width, own_height}));
                left += child.geometry.width + gap_of(parent);
            }
            top += height + gap_of(parent);
        }
    }

    const Viewport& viewport_;
};

void move_down(Widget& widget, double by) {
    widget.geometry.box = widget.geometry.box.moved({0, by});
    for (Widget& child : widget.children) {
        move_down(child, by);
    }
}
// NOLINTEND(misc-no-recursion)

} // namespace

TextStyle text_style_of(const Widget& widget, double scale) {
    return {.size = whole_pixel_size(widget.text_size * scale), .weight = widget.weight};
}

// Large figures need less room between their lines than paragraphs do.
double line_height_of(const Widget& widget, double scale) {
    return std::round(widget.text_size * scale * (widget.text_size > type_size::title ? 1.1 : line_spacing));
}

void lay_out(Widget& root, const Viewport& viewport) {
    const Layout layout(viewport);
    layout.measure(root);
    layout.fit(root, viewport.area.size().x);
    layout.place(root, viewport.area);
}

void scroll_to(Widget& list, double offset) {
    const double reached = std::clamp(offset, 0.0, list.geometry.scroll_range);
    for (Widget& child : list.children) {
        move_down(child, list.geometry.scrolled - reached);
    }
    list.geometry.scrolled = reached;
}

} // namespace engine
