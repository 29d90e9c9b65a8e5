#include "game/screens/live_screen.hpp"

#include "game/screens/pause_screen.hpp"

namespace hopstone {
namespace {

/// After a longer gap the player has lost track, so the game pauses where it was.
constexpr double longest_stall_ms = 500;
constexpr double longest_idle_ms = 120000;

} // namespace

void LiveScreen::start_clock(Millis wall) {
    clock_.start(wall, tick(), speed());
    caught_up_at_ = static_cast<double>(wall);
}

Millis LiveScreen::moment(Millis wall) const {
    return clock_.running() ? clock_.moment(wall) : engine::start_of(tick());
}

double LiveScreen::blend() const {
    return clock_.running() && !over() ? engine::clamp01(clock_.steps(game_.now()) - static_cast<double>(tick())) : 1;
}

void LiveScreen::catch_up(double wall) {
    if (clock_.running() && wall - caught_up_at_ > longest_stall_ms) {
        pause();
    }
    caught_up_at_ = std::max(caught_up_at_, wall);
    while (clock_.running() && !over() && (static_cast<double>(tick() + 1) <= clock_.steps(wall) || urgent())) {
        step();
    }
}

void LiveScreen::pause() {
    if (paused_ || over() || !on_top_) {
        return;
    }
    paused_ = true;
    clock_.stop();
    game_.host.log("pause", {});
    open_pause(game_, [this] { restart(); });
}

void LiveScreen::set_on_top(bool on_top) {
    on_top_ = on_top;
    resuming_ = on_top && paused_;
    touched_at_.reset();
    if (resuming_) {
        game_.host.log("resume", {});
    }
    // Whatever opens over a game in progress stops it.
    paused_ = !on_top && !over() && (paused_ || clock_.running());
    clock_.stop();
    controls_.release_all();
    let_go();
}

void LiveScreen::handle(const InputEvent& event) {
    // Input belongs to its own step, however late the frame that brings it.
    catch_up(static_cast<double>(event.time));
    if (event.type == InputEvent::Type::interrupt) {
        pause();
    }
    if (paused_ || over()) {
        return;
    }
    const auto edge = controls_.read(event, game_.settings());
    const bool pressed = edge && edge->kind == Controls::Edge::Kind::press;
    touched_at_ = static_cast<double>(event.time);
    if (pressed && edge->control == Control::pause) {
        pause();
    } else if (pressed && edge->control == Control::restart) {
        restart();
    } else {
        if (pressed && !clock_.running()) {
            start_clock(event.time);
        }
        control(event, edge);
    }
}

void LiveScreen::update(double now) {
    resuming_ = false;
    if (on_top_ && !paused_ && !clock_.running() && game_.has_drawn() && !waits_for_press()) {
        start_clock(static_cast<Millis>(now));
    }
    catch_up(now);
    touched_at_ = touched_at_.value_or(now);
    if (now - *touched_at_ > longest_idle_ms) {
        pause();
    }
    const Seconds elapsed = (now - std::exchange(updated_at_, now).value_or(now)) / 1000;
    animate(paused_ ? 0 : std::min(elapsed, 0.1) * speed());
}

} // namespace hopstone
