#include "game/ui/panel.hpp"

namespace hopstone {
namespace {

/// The page is this many metres tall to the confetti.
constexpr double confetti_fall = 7.8;
constexpr Seconds celebration_time = 3.5;

} // namespace

void update_panels(const Panels& panels) {
    for (const auto& panel : panels) {
        panel->update();
    }
}

Widget describe_panels(const Panels& panels) {
    Widget all = ui::column();
    for (const auto& panel : panels) {
        all.add(panel->describe());
    }
    return all;
}

void Celebration::start() {
    const Vec2 pixels = ui_.display().pixels;
    confetti_.celebrate(Bounds::around({0, 0}, Vec2{pixels.x / pixels.y, 1} * (confetti_fall / 2)));
    time_left_ = celebration_time;
    ui_.sounds().fanfare();
}

void Celebration::update(double now) {
    const Seconds elapsed = std::min((now - updated_at_.value_or(now)) / 1000, 0.1);
    updated_at_ = now;
    confetti_.advance(elapsed);
    time_left_ -= elapsed;
}

void Celebration::draw(DrawList& list) const {
    const Page page = page_of(list, ui_.looks());
    confetti_.draw_particles(page.pen.at(page.size / 2.0).scaled(Vec2{1, -1} * (page.size.y / confetti_fall)));
}

} // namespace hopstone
