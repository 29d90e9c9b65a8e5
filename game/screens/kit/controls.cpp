#include "game/screens/kit/controls.hpp"

#include "game/stage/wording.hpp"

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

bool presses_control(const InputEvent& event, Control control, const Settings& settings) {
    return event.type == InputEvent::Type::press && control_of(event.name, settings) == control;
}

Phrase button_label(std::string_view button, const Words& words) {
    if (const Phrase key = Phrase::format("button.{}", button); words.has(key)) {
        return words[key];
    }
    return capitalised(button.starts_with("pad_") ? button.substr(4) : button);
}

Phrase control_label(Control control, const Kit& kit) {
    const Bindings& bindings = kit.display.device == Device::gamepad ? kit.settings.pad : kit.settings.keys;
    return button_label(bindings.at(static_cast<std::size_t>(control)), kit.looks.words);
}

Phrase jump_prompt(const Kit& kit) {
    const Phrase key =
        Phrase::format("prompt.{}_{}", charge_style_names.at(static_cast<std::size_t>(kit.settings.charge)),
                       device_names.at(static_cast<std::size_t>(kit.display.device)));
    return kit.looks.words.say(key, control_label(Control::jump, kit), control_label(Control::launch, kit));
}

std::optional<Edge> Controls::read(const InputEvent& event, const Settings& settings, std::optional<Control> touched) {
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

    const auto control = touched && event.name == engine::pointer_button ? touched : control_of(event.name, settings);
    const bool struck = event.type == Type::press || event.type == Type::repeat;
    if (!control || !struck) {
        return std::nullopt;
    }
    std::string& holder = holders_.at(static_cast<std::size_t>(*control));
    const bool held_by_another = !holder.empty() && holder != event.name;
    if (event.type == Type::repeat || held_by_another) {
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

} // namespace hopstone
