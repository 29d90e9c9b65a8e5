#include "engine/core/input_stamps.hpp"

#include <algorithm>

namespace engine {
namespace {

bool could_be_of(const Stamp& stamp, const InputEvent& event) {
    using Type = InputEvent::Type;
    const bool goes_down = event.type == Type::press || event.type == Type::repeat;
    const bool same_way = stamp.down ? goes_down : event.type == Type::release;
    const bool same_button = stamp.button.empty() ? event.device == Device::keyboard
                                                  : event.device == Device::mouse && event.name == stamp.button;
    return same_way && same_button;
}

} // namespace

void InputStamps::apply(std::span<InputEvent> events, bool held) {
    for (auto stamp = stamps_.begin(); stamp != stamps_.end(); ++stamp) {
        const auto is_alike = [&](const Stamp& other) {
            return other.button == stamp->button && other.down == stamp->down;
        };
        const auto matches = [&](const InputEvent& event) { return could_be_of(*stamp, event); };
        if (std::ranges::count_if(stamps_, is_alike) != std::ranges::count_if(events, matches)) {
            continue;
        }
        auto event = std::ranges::find_if(events, matches);
        for (auto earlier = std::count_if(stamps_.begin(), stamp, is_alike); earlier > 0; --earlier) {
            event = std::find_if(event + 1, events.end(), matches);
        }
        event->time = clock_.translate(stamp->time, event->time, held);
        held = held || stamp->down;
    }
    stamps_.clear();
}

} // namespace engine
