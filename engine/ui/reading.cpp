#include "engine/ui/reading.hpp"

namespace engine {
namespace {

bool is_read_whole(const Widget& widget) {
    if (widget.is_control() || widget.children.empty()) {
        return true;
    }
    bool is_plain = true;
    for_each_widget(widget, [&](const Widget& part) {
        is_plain = is_plain && !part.is_control() && part.role != Role::heading && part.role != Role::list;
    });
    return is_plain && (widget.flow == Flow::row || !widget.label.empty());
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a screen's own widgets
void collect_readable(const Widget& widget, std::vector<const Widget*>& found) {
    if (!is_read_whole(widget)) {
        for (const Widget& child : widget.children) {
            collect_readable(child, found);
        }
    } else if (!label_of(widget).empty()) {
        found.push_back(&widget);
    }
}

} // namespace

std::vector<const Widget*> reading_order(const Widget& root) {
    std::vector<const Widget*> found;
    collect_readable(root, found);
    return found;
}

std::string name_without_value(const Widget& control) {
    std::string label = label_of(control);
    const std::string ending = ", " + control.value;
    if (label.ends_with(ending)) {
        label.resize(label.size() - ending.size());
    }
    return label;
}

} // namespace engine
