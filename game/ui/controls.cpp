#include "game/ui/controls.hpp"

#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr std::array<std::pair<std::string_view, Control>, 9> fixed_bindings{{{engine::pointer_button, Control::jump},
                                                                              {engine::second_finger, Control::jump},
                                                                              {"mouse_right", Control::launch},
                                                                              {"escape", Control::pause},
                                                                              {engine::back_button, Control::pause},
                                                                              {"up", Control::up},
                                                                              {"down", Control::down},
                                                                              {"left", Control::left},
                                                                              {"right", Control::right}}};

constexpr std::array<std::string_view, 4> device_names{"mouse", "keyboard", "touch", "gamepad"};

bool has_usual_key(std::size_t control, const Settings& settings) {
    static const Bindings usual = Settings{}.keys;
    return settings.keys.at(control) == usual.at(control);
}

} // namespace

bool goes_by_position(Control control, const Settings& settings) {
    const bool is_direction =
        control == Control::up || control == Control::down || control == Control::left || control == Control::right;
    return is_direction && has_usual_key(static_cast<std::size_t>(control), settings);
}

std::optional<Control> control_of(const InputEvent& event, const Settings& settings) {
    const std::string_view button = event.name;
    const std::string_view position = event.position.empty() ? button : event.position;
    // Where one key could be two things, the player's own choice comes first, and then a direction.
    std::optional<Control> usual;
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        const auto control = static_cast<Control>(i);
        const bool is_its_key = settings.keys.at(i) == (goes_by_position(control, settings) ? position : button);
        if (button == settings.pad.at(i) || (is_its_key && !has_usual_key(i, settings))) {
            return control;
        }
        usual = is_its_key ? control : usual;
    }
    if (usual) {
        return usual;
    }
    for (const auto& [name, control] : fixed_bindings) {
        if (button == name) {
            return control;
        }
    }
    return std::nullopt;
}

bool presses_control(const InputEvent& event, Control control, const Settings& settings) {
    return event.type == InputEvent::Type::press && control_of(event, settings) == control;
}

Phrase button_label(std::string_view button, const Words& words) {
    if (const Phrase key = Phrase::format("button.{}", button); words.has(key)) {
        return words[key];
    }
    return capitalised(button.starts_with("pad_") ? button.substr(4) : button);
}

Phrase control_label(Control control, Ui& ui) {
    const Bindings& bindings = ui.display().device == Device::gamepad ? ui.settings().pad : ui.settings().keys;
    return button_label(bindings.at(static_cast<std::size_t>(control)), ui.words());
}

std::string_view device_name(const Ui& ui) {
    return device_names.at(static_cast<std::size_t>(ui.display().device));
}

Phrase jump_prompt(Ui& ui) {
    if (ui.settings().one_switch) {
        return ui.words()["prompt.sweep"];
    }
    const Phrase key = Phrase::format(
        "prompt.{}_{}", charge_style_names.at(static_cast<std::size_t>(ui.settings().charge)), device_name(ui));
    return ui.words().say(key, control_label(Control::jump, ui), control_label(Control::launch, ui));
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

    const auto control = touched && is_of_pointer(event) ? touched : control_of(event, settings);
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
