#include "game/ui/access/access.hpp"

#include "game/ui/controls.hpp"

namespace hopstone {

bool Access::take(const InputEvent& event) {
    if (event.type == InputEvent::Type::press || engine::menu_direction(event) != Vec2{0, 0}) {
        narrator_.hush();
    }
    return offer_.take(event) || scanner_.take(event) || take_speech_key(event);
}

// A key that the player has bound to a control stays that control's.
bool Access::take_speech_key(const InputEvent& event) {
    if (!(event.presses("f2") || event.presses("f3")) || control_of(event, ui_.settings())) {
        return false;
    }
    if (event.name == "f2") {
        preferences_.change([](Settings& settings) { settings.speech = !settings.speech; });
        narrator_.say_aloud(ui_.words()[ui_.settings().speech ? "said.speech_on" : "said.speech_off"]);
    }
    narrator_.read_whole_screen();
    return true;
}

void Access::update() {
    offer_.update();
    scanner_.update();
    narrator_.update(focus_.update());
}

void Access::draw(DrawList& list) const {
    scanner_.draw(list);
    offer_.draw(list);
}

} // namespace hopstone
