#include "game/ui/play/touch_buttons.hpp"

#include "game/ui/frames.hpp"
#include "game/ui/icons.hpp"

namespace hopstone {
namespace {

std::string_view name_of(Control control) {
    return control_names.at(static_cast<std::size_t>(control));
}

} // namespace

void TouchButtons::update(Wanted wanted) {
    const bool is_current = menu_.viewport() == ui_.viewport() && language_ == ui_.words().code() && wanted == wanted_;
    if (!is_current && ui_.display().glyphs != nullptr) {
        wanted_ = wanted;
        language_ = ui_.words().code();
        menu_.show(describe(), ui_.viewport());
    }
}

Widget TouchButtons::describe() const {
    const Words& words = ui_.words();
    const auto key = [&](Control control, Icon sign) {
        const auto paint = [this, control, draw = icon(sign)](const Pen& pen, Vec2 size, const Theme& theme) {
            pen.box({{0, 0}, size}, theme.quiet.faded(controls_.held(control) ? 0.35 : 0), size.y / 2);
            draw(pen, size, theme);
        };
        return ui::icon_button(
            name_of(control), words.in("control", name_of(control)), paint, [] {}, Skin::floating);
    };
    Widget keys = ui::row().with_id("keys").spaced(space::tight).packed(Place::end);
    if (wanted_.notches) {
        keys.add(ui::button(
            "launch", words["control.launch"], [] {}, Skin::floating));
        keys.add(ui::spacer());
    }
    if (wanted_.arrows) {
        keys.add(key(Control::left, Icon::left));
        keys.add(key(Control::right, Icon::right));
    }
    if (wanted_.arrows || wanted_.notches) {
        keys.add(key(Control::down, Icon::down));
        keys.add(key(Control::up, Icon::up));
    }
    const double margin = is_page_full(ui_.viewport().size()) ? space::gap : space::margin;
    Widget pause = wanted_.leaves ? key(Control::pause, Icon::back).labelled(words["menu.back"])
                                  : key(Control::pause, Icon::pause);
    return ui::column(std::move(pause).placed(Place::end), ui::spacer(), std::move(keys)).padded({margin, margin});
}

void TouchButtons::draw(DrawList& list) const {
    menu_.draw(Pen(list), theme_of(ui_.looks()));
    menu_.for_each_in_view([&list](const Widget& widget) {
        if (widget.is_control()) {
            reserve(Pen(list), widget.geometry.box);
        }
    });
}

std::optional<Control> TouchButtons::at(Vec2 pixel) const {
    const Widget* touched = menu_.control_at(pixel);
    if (touched == nullptr) {
        return std::nullopt;
    }
    return static_cast<Control>(std::ranges::find(control_names, touched->id) - control_names.begin());
}

double TouchButtons::foot() const {
    const Widget* keys = menu_.find("keys");
    return keys != nullptr ? ui_.display().pixels.y - keys->geometry.box.min.y : 0;
}

} // namespace hopstone
