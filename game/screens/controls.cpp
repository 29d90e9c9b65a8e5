#include "game/screens/controls.hpp"

namespace hopstone {
namespace {

constexpr std::array<std::pair<std::string_view, Control>, 7> fixed_bindings{{{engine::pointer_button, Control::jump},
                                                                              {"mouse_right", Control::launch},
                                                                              {"escape", Control::pause},
                                                                              {"up", Control::up},
                                                                              {"down", Control::down},
                                                                              {"left", Control::left},
                                                                              {"right", Control::right}}};

constexpr std::array<std::string_view, 4> device_names{"mouse", "keyboard", "touch", "gamepad"};

} // namespace

std::optional<Control> control_of(std::string_view button, const Settings& settings) {
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        if (button == settings.keys.at(i) || button == settings.pad.at(i)) {
            return static_cast<Control>(i);
        }
    }
    for (const auto& [name, control] : fixed_bindings) {
        if (button == name) {
            return control;
        }
    }
    return std::nullopt;
}

Phrase button_label(std::string_view button, const Words& words) {
    if (const Phrase key = Phrase::format("button.{}", button); words.has(key)) {
        return words[key];
    }
    const std::string_view name = button.starts_with("pad_") ? button.substr(4) : button;
    const bool small = !name.empty() && name[0] >= 'a' && name[0] <= 'z';
    return small ? Phrase::format("{}{}", static_cast<char>(name[0] - 'a' + 'A'), name.substr(1)) : Phrase(name);
}

Phrase control_label(Control control, const Game& game) {
    const Bindings& bindings = game.device() == Device::gamepad ? game.settings().pad : game.settings().keys;
    return button_label(bindings.at(static_cast<std::size_t>(control)), game.words());
}

Phrase jump_prompt(const Game& game) {
    const Phrase key =
        Phrase::format("prompt.{}_{}", charge_style_names.at(static_cast<std::size_t>(game.settings().charge)),
                       device_names.at(static_cast<std::size_t>(game.device())));
    return game.words().say(key, control_label(Control::jump, game), control_label(Control::launch, game));
}

std::optional<Controls::Edge> Controls::read(const InputEvent& event, const Settings& settings) {
    using Type = InputEvent::Type;
    stick_ = event.type == Type::stick ? event.value : stick_;
    if (event.type == Type::release) {
        auto* const holder = std::find(holders_.begin(), holders_.end(), event.name);
        if (holder == holders_.end()) {
            return std::nullopt;
        }
        holder->clear();
        return Edge{static_cast<Control>(holder - holders_.begin()), Edge::Kind::release};
    }

    auto control = control_of(event.name, settings);
    for (std::size_t i = 0; i < buttons_.size() && event.name == engine::pointer_button; ++i) {
        if (const auto& button = buttons_.at(i); button && button->contains(event.value)) {
            control = static_cast<Control>(i);
        }
    }
    if (!control || (event.type != Type::press && event.type != Type::repeat)) {
        return std::nullopt;
    }
    std::string& holder = holders_.at(static_cast<std::size_t>(*control));
    if (event.type == Type::repeat || (!holder.empty() && holder != event.name)) {
        return Edge{*control, Edge::Kind::repeat};
    }
    holder = event.name;
    return Edge{*control, Edge::Kind::press};
}

void Controls::release_all() {
    holders_ = {};
    stick_ = {0, 0};
}

Vec2 Controls::lean() const {
    const auto axis = [this](Control less, Control more, double stick) {
        return std::clamp((held(more) ? 1 : 0) - (held(less) ? 1 : 0) + stick, -1.0, 1.0);
    };
    return {axis(Control::left, Control::right, stick_.x), axis(Control::down, Control::up, stick_.y)};
}

Pen Controls::draw_button(const Page& page, Control control, const Bounds& area) {
    buttons_.at(static_cast<std::size_t>(control)) = page.pen.to_pixels(area.grown(3));
    page.pen.box(area.grown(held(control) ? -3 : 0), palette::plum.faded(0.75), 24);
    return page.pen.at(area.centre());
}

void Controls::draw_buttons(const Page& page, const Words& words, bool arrows, bool notches) {
    constexpr Vec2 half{23, 23};
    buttons_ = {};
    const Pen pause = draw_button(page, Control::pause, Bounds::around({page.size.x - 48, 48}, half));
    for (const double x : {-5.0, 5.0}) {
        pause.line({x, -7}, {x, 7}, palette::cream, 4.5);
    }

    const Vec2 hub{page.size.x - (arrows ? 100 : 48), page.size.y - 48};
    const auto arrow = [&](Control control, Vec2 offset, engine::Turns angle) {
        draw_button(page, control, Bounds::around(hub + offset, half))
            .at({0, 0}, angle)
            .lines({{-3, -8}, {5, 0}, {-3, 8}}, palette::cream, 3.5);
    };
    if (arrows || notches) {
        arrow(Control::up, {0, -52}, -0.25);
        arrow(Control::down, {0, 0}, 0.25);
    }
    if (arrows) {
        arrow(Control::left, {-52, 0}, 0.5);
        arrow(Control::right, {52, 0}, 0);
    }
    if (notches) {
        const Pen launch = draw_button(page, Control::launch, Bounds::around({94, hub.y}, {70, 25}));
        engine::write(launch, words["control.launch"], {0, 0}, {20, palette::cream, Weight::bold, Align::centre, 120});
    }
}

} // namespace hopstone
