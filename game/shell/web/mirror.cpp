#include "game/shell/web/mirror.hpp"

#include "engine/ui/reading.hpp"

namespace hopstone {
namespace {

emscripten::val node_of(const engine::Widget& widget) {
    const bool is_plain = widget.role == engine::Role::group || widget.role == engine::Role::list;
    const Bounds& box = widget.geometry.box;
    auto node = emscripten::val::object();
    node.set("id", widget.is_control() ? widget.id : "");
    node.set("role", std::string(name_of(is_plain ? engine::Role::text : widget.role)));
    node.set("name", name_without_value(widget));
    node.set("value", widget.value);
    node.set("isOn", widget.is_on || widget.is_chosen);
    node.set("x", box.min.x);
    node.set("y", box.min.y);
    node.set("width", box.size().x);
    node.set("height", box.size().y);
    return node;
}

} // namespace

emscripten::val Mirror::take_change(const Game& game) {
    const engine::Screen* top = game.screens().top();
    const engine::Menu* menu = top != nullptr ? top->menu() : nullptr;
    if (menu == nullptr || menu->is_scrolling()) {
        return emscripten::val::undefined();
    }
    const State now{game.screens().revision(), menu->revision(), menu->focused() != nullptr ? menu->focused()->id : "",
                    top->takes_jumps()};
    if (now == state_) {
        return emscripten::val::undefined();
    }
    auto nodes = emscripten::val::array();
    for (const engine::Widget* widget : reading_order(menu->root())) {
        nodes.call<void>("push", node_of(*widget));
    }
    const Words& words = game.words();
    auto screen = emscripten::val::object();
    screen.set("isNew", now.stack_revision != state_.stack_revision);
    screen.set("nodes", nodes);
    screen.set("focus", now.focus);
    screen.set("jump", std::string(now.takes_jumps || top->name() == "title" ? words["control.jump"] : ""));
    screen.set("less", std::string(words["menu.less"]));
    screen.set("more", std::string(words["menu.greater"]));
    state_ = now;
    return screen;
}

} // namespace hopstone
