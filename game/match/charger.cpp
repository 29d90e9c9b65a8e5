#include "game/match/charger.hpp"

#include <utility>

namespace hopstone {
namespace {

/// A switch's second press this soon is a tremor, or the switch bouncing.
constexpr Millis shortest_sweep = 150;

Millis swept_charge(Millis elapsed) {
    return full_charge - std::abs(elapsed % (2 * full_charge) - full_charge);
}

} // namespace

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
    case ChargeStyle::sweep:
        if (at_rest && input.edge->presses(Control::jump)) {
            toggle(moment, style == ChargeStyle::sweep);
        }
        return false;
    case ChargeStyle::notches: return at_rest && count(*input.edge, moment);
    }
    return false;
}

void Charger::hold(Edge::Kind kind, Millis moment) {
    if (kind == Edge::Kind::press) {
        sweeps_ = false;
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

void Charger::toggle(Millis moment, bool sweeps) {
    if (!toggled_at_) {
        toggled_at_ = moment;
        sweeps_ = sweeps;
        timer_.press(moment);
    } else if (const Millis elapsed = moment - *toggled_at_; !sweeps_ || elapsed >= shortest_sweep) {
        toggled_at_.reset();
        timer_.release(moment, sweeps_ ? std::optional(swept_charge(elapsed)) : std::nullopt);
    }
}

bool Charger::give_up_if_due(const World& world) {
    const bool is_due =
        toggled_at_ && engine::start_of(world.tick) - *toggled_at_ >= (sweeps_ ? longest_sweep : longest_toggle);
    if (is_due) {
        cancel();
    }
    return is_due;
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
    toggled_at_.reset();
    sweeps_ = false;
}

Command Charger::command(const World& world) {
    const bool charge_is_latched = toggled_at_ || notches_;
    if (charge_is_latched && world.phase() != Phase::ready) {
        cancel();
    }
    return timer_.command(world);
}

std::optional<Millis> Charger::charge(const World& world, Millis moment) const {
    if (notches_) {
        return notches_;
    }
    const std::optional<Millis> held = timer_.charge(world, moment);
    return held && sweeps_ ? swept_charge(*held) : held;
}

bool Charger::is_falling(const World& world, Millis moment) const {
    return sweeps_ && timer_.charge(world, moment).value_or(0) % (2 * full_charge) > full_charge;
}

} // namespace hopstone
