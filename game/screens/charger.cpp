#include "game/screens/charger.hpp"

namespace hopstone {

bool Charger::handle(const Controls::Edge& edge, ChargeStyle style, const World& world, Millis moment) {
    const bool jumps = edge.control == Control::jump;
    if (style == ChargeStyle::hold && jumps) {
        hold(edge.kind, moment);
    } else if (style == ChargeStyle::toggle && jumps && edge.kind == Controls::Edge::Kind::press &&
               world.phase == Phase::ready) {
        toggled_ = !toggled_;
        toggled_ ? timer_.press(moment) : timer_.release(moment);
    }
    return style == ChargeStyle::notches && world.phase == Phase::ready && count(edge, moment);
}

void Charger::hold(Controls::Edge::Kind kind, Millis moment) {
    if (kind == Controls::Edge::Kind::press) {
        timer_.press(moment);
    } else if (kind == Controls::Edge::Kind::release) {
        const auto excused = std::exchange(excused_, std::nullopt);
        excused&& moment - *excused < longest_click ? timer_.cancel() : timer_.release(moment);
    }
}

bool Charger::count(const Controls::Edge& edge, Millis moment) {
    const bool pressed = edge.kind == Controls::Edge::Kind::press;
    if (edge.control == Control::jump && pressed) {
        if (!notches_) {
            timer_.press(moment);
        }
        // Past full it starts again, so that one button is enough to put a slip right.
        const Millis before = notches_.value_or(0);
        notches_ = before >= full_charge ? notch : std::min(before + notch, full_charge);
        return true;
    }
    if (edge.control == Control::launch && pressed && notches_) {
        timer_.release(moment, std::exchange(notches_, std::nullopt));
    }
    const bool fine = edge.control == Control::up || edge.control == Control::down;
    return fine && edge.kind != Controls::Edge::Kind::release &&
           adjust(edge.control == Control::up ? fine_notch : -fine_notch);
}

bool Charger::adjust(Millis by) {
    if (notches_) {
        notches_ = std::clamp(*notches_ + by, Millis{0}, full_charge);
    }
    return notches_.has_value();
}

void Charger::cancel() {
    timer_.cancel();
    excused_.reset();
    notches_.reset();
    toggled_ = false;
}

Command Charger::command(const World& world) {
    if (world.phase != Phase::ready && (toggled_ || notches_)) {
        cancel();
    }
    return timer_.command(world);
}

std::optional<Millis> Charger::charge(const World& world, Millis moment) const {
    return notches_ ? notches_ : timer_.charge(world, moment);
}

} // namespace hopstone
