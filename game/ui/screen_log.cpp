#include "game/ui/screen_log.hpp"

namespace hopstone {
namespace {

/// Lengths are logged in the window's points, which are what a script clicks by.
LoggedWidget logged_form_of(const engine::Widget& widget, double scale, double density) {
    double smallest = widget.children.empty() ? widget.text_size : type_size::logo;
    engine::for_each_widget(widget, [&](const engine::Widget& part) {
        smallest = part.text.empty() ? smallest : std::min(smallest, part.text_size);
    });
    const auto in_points = [density](double pixels) { return static_cast<int>(std::lround(pixels / density)); };
    const Bounds& box = widget.geometry.box;
    return {.id = widget.id,
            .role = name_of(widget.role),
            .label = label_of(widget),
            .text_px = in_points(engine::whole_pixel_size(smallest * scale)),
            .box = {in_points(box.min.x), in_points(box.min.y), in_points(box.size().x), in_points(box.size().y)}};
}

} // namespace

void ScreenLog::update() {
    const engine::Screen* top = ui_.screens().top();
    const engine::Menu* menu = top != nullptr ? top->menu() : nullptr;
    if (menu == nullptr || menu->is_scrolling()) {
        return;
    }
    const bool is_new = stack_revision_ != ui_.screens().revision();
    if (is_new || menu_revision_ != menu->revision()) {
        stack_revision_ = ui_.screens().revision();
        menu_revision_ = menu->revision();
        log_screen(top->name(), *menu, is_new);
    }
}

void ScreenLog::log_screen(std::string_view name, const engine::Menu& menu, bool is_new) {
    std::vector<LoggedWidget> controls;
    std::vector<LoggedWidget> texts;
    menu.for_each_in_view([&](const engine::Widget& widget) {
        const bool is_loose_text = !widget.text.empty() && menu.control_at(widget.geometry.box.centre()) == nullptr;
        if (widget.is_control() || is_loose_text) {
            (widget.is_control() ? controls : texts)
                .push_back(logged_form_of(widget, menu.viewport().scale, ui_.looks().surface.density));
        }
    });
    if (is_new || controls != controls_ || texts != texts_) {
        controls_ = std::move(controls);
        texts_ = std::move(texts);
        host_.log("screen", {{"name", name}, {"controls", &controls_}, {"texts", &texts_}});
    }
}

} // namespace hopstone
