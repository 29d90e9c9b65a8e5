#include "game/match/charger.hpp"

#include <utility>

namespace hopstone {

bool Charger::take(const Input& input, ChargeStyle style, const World& world, Millis moment) {
    if (input.may_be_stray) {
        // In the other styles every press is a click, so nothing tells a stray one from the rest.
        if (style != ChargeStyle::hold) {
            return false;
        }
        stray_press_at_ = moment;
    }
    if (input.wheel != 0) {
        return adjust(input.wheel * fine_notch);
    }
    if (!input.edge) {
        return false;
    }
    const bool at_rest = world.phase() == Phase::ready;
    switch (style) {
    case ChargeStyle::hold:
        if (input.edge->control == Control::jump) {
            hold(input.edge->kind, moment);
        }
        return false;
    case ChargeStyle::toggle:
        if (at_rest && input.edge->presses(Control::jump)) {
            toggle(moment);
        }
        return false;
    case ChargeStyle::notches: return at_rest && count(*input.edge, moment);
    }
    return false;
}

void Charger::hold(Edge::Kind kind, Millis moment) {
    if (kind == Edge::Kind::press) {
        timer_.press(moment);
    } else if (kind == Edge::Kind::release) {
        const bool was_stray_click = stray_press_at_ && moment - *stray_press_at_ < longest_click;
        stray_press_at_.reset();
        if (was_stray_click) {
            timer_.cancel();
        } else {
            timer_.release(moment);
        }
    }
}

void Charger::toggle(Millis moment) {
    toggled_ = !toggled_;
    if (toggled_) {
        timer_.press(moment);
    } else {
        timer_.release(moment);
    }
}

bool Charger::count(const Edge& edge, Millis moment) {
    if (edge.presses(Control::jump)) {
        if (!notches_) {
            timer_.press(moment);
        }
        // Past full it starts again, so that one button is enough to put a slip right.
        const Millis before = notches_.value_or(0);
        notches_ = before >= full_charge ? notch : std::min(before + notch, full_charge);
        return true;
    }
    if (edge.presses(Control::launch) && notches_) {
        timer_.release(moment, std::exchange(notches_, std::nullopt));
    }
    const bool fine = edge.control == Control::up || edge.control == Control::down;
    if (!fine || edge.kind == Edge::Kind::release) {
        return false;
    }
    return adjust(edge.control == Control::up ? fine_notch : -fine_notch);
}

bool Charger::adjust(Millis by) {
    if (notches_) {
        notches_ = std::clamp(*notches_ + by, Millis{0}, full_charge);
    }
    return notches_.has_value();
}

void Charger::cancel() {
    timer_.cancel();
    stray_press_at_.reset();
    notches_.reset();
    toggled_ = false;
}

Command Charger::command(const World& world) {
    const bool charge_is_latched = toggled_ || notches_;
    if (charge_is_latched && world.phase() != Phase::ready) {
        cancel();
    }
    return timer_.command(world);
}

std::optional<Millis> Charger::charge(const World& world, Millis moment) const {
    return notches_ ? notches_ : timer_.charge(world, moment);
}

} // namespace hopstone
