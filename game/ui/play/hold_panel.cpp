#include "game/ui/play/hold_panel.hpp"

#include "game/view/art/hold_gauge.hpp"

namespace hopstone {

Widget describe_hold(const Judgement& judged, std::string_view title, const Words& words) {
    if (!judged.window) {
        return {};
    }
    const auto paint = [window = *judged.window, hold = judged.jump.hold](const Pen& pen, Vec2 size, const Theme&) {
        draw_hold_gauge(pen, size.x, window, hold);
    };
    const Phrase lands = words.say("hold.lands", judged.window->first, judged.window->last);
    return ui::column(ui::row(ui::note(title).unbroken().grown(), ui::note(lands).aligned(Align::right)),
                      ui::picture({0, hold_gauge_height}, paint).labelled(words.say("play.charge", judged.jump.hold)))
        .with_id("hold")
        .spaced(2);
}

} // namespace hopstone
