#include "game/ui/access/focus.hpp"

namespace hopstone {

const engine::Widget* FocusTracker::control() const {
    const engine::Menu* menu = ui_.top_menu();
    return menu != nullptr && place_.kind == engine::ScanStop::Kind::control ? menu->find(place_.id) : nullptr;
}

std::string FocusTracker::label_in(const engine::Menu& menu) const {
    using StopKind = engine::ScanStop::Kind;
    const Words& words = ui_.words();
    const engine::Widget* widget = menu.find(place_.id);
    const engine::Widget* last = menu.find(place_.last_id);
    if (widget == nullptr) {
        return {};
    }
    if (last != nullptr) {
        return std::string(words.say("menu.key_row", label_of(*widget), label_of(*last)).view());
    }
    if (place_.kind == StopKind::less || place_.kind == StopKind::more) {
        return fmt::format("{}, {}", label_of(*widget),
                           words[place_.kind == StopKind::less ? "menu.less" : "menu.greater"]);
    }
    return place_.kind == StopKind::scroll ? std::string(words["menu.scroll"]) : label_of(*widget);
}

bool FocusTracker::update() {
    const engine::Menu* menu = ui_.top_menu();
    if (menu == nullptr || menu->is_scrolling()) {
        return false;
    }
    const engine::ScanStop* stop = scanner_.stop();
    const std::string_view focused = menu->focused() != nullptr ? std::string_view(menu->focused()->id) : "";
    const bool is_same_place =
        stop != nullptr ? *stop == place_ : place_.id == focused && place_.kind == engine::ScanStop::Kind::control;
    const bool has_moved = !is_same_place || stack_revision_ != ui_.screens().revision();
    if (!has_moved && menu_revision_ == menu->revision()) {
        return false;
    }
    stack_revision_ = ui_.screens().revision();
    menu_revision_ = menu->revision();
    place_ = stop != nullptr ? *stop : engine::ScanStop{.id = std::string(focused)};
    const std::string before = std::exchange(label_, label_in(*menu));
    if (has_moved && !label_.empty()) {
        // A row of keys is not its first key.
        host_.log("focus", {{"id", place_.last_id.empty() ? place_.id : place_.id + "_row"}, {"label", label_}});
    }
    return !label_.empty() && (has_moved || label_ != before);
}

} // namespace hopstone
