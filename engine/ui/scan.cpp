#include "engine/ui/scan.hpp"

#include <algorithm>

namespace engine {
namespace {

using StopKind = ScanStop::Kind;

void add_lines(const Widget& keys, std::vector<ScanStop>& stops) {
    std::optional<std::size_t> line;
    for (const Widget& key : keys.children) {
        if (line != key.geometry.line) {
            line = key.geometry.line;
            stops.push_back({StopKind::line, key.id});
        }
        stops.back().last_id = key.id;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
void add_stops(const Widget& widget, bool enters_lines, std::vector<ScanStop>& stops) {
    if (widget.adjust) {
        stops.push_back({StopKind::less, widget.id});
        stops.push_back({StopKind::more, widget.id});
    } else if (widget.activate) {
        stops.push_back({StopKind::control, widget.id});
    } else if (widget.is_scanned_by_line && !enters_lines) {
        add_lines(widget, stops);
    } else {
        for (const Widget& child : widget.children) {
            add_stops(child, enters_lines, stops);
        }
    }
    if (widget.geometry.scroll_range > 0) {
        stops.push_back({StopKind::scroll, widget.id});
    }
}

} // namespace

std::vector<ScanStop> scan_stops(const Menu& menu, const ScanStop* line) {
    std::vector<ScanStop> stops;
    add_stops(menu.root(), line != nullptr, stops);
    if (line == nullptr) {
        return stops;
    }
    const auto first = std::ranges::find(stops, line->id, &ScanStop::id);
    const auto last = std::ranges::find(first, stops.end(), line->last_id, &ScanStop::id);
    return last != stops.end() ? std::vector(first, last + 1) : std::vector<ScanStop>{};
}

std::optional<Bounds> box_of(const ScanStop& stop, const Menu& menu) {
    const Widget* widget = menu.find(stop.id);
    if (widget == nullptr) {
        return std::nullopt;
    }
    Bounds box = widget->geometry.box;
    if (const Widget* last = menu.find(stop.last_id)) {
        return box.joined(last->geometry.box);
    }
    if (stop.kind == StopKind::less || stop.kind == StopKind::more) {
        // A slider has no arrows, so its halves stand for them.
        const int step = stop.kind == StopKind::less ? -1 : 1;
        (step < 0 ? box.max.x : box.min.x) = box.centre().x;
        for_each_widget(*widget, [&](const Widget& part) { box = part.step == step ? part.geometry.box : box; });
    }
    return box;
}

} // namespace engine
