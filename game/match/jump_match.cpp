#include "game/match/jump_match.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_before_return = engine::step_of(800);
constexpr Tick steps_of_late_click = engine::step_of(450);

} // namespace

void JumpMatch::act_on(const Input& input) {
    lean_ = input.lean;
    const bool presses_jump = input.edge && input.edge->presses(Control::jump);
    if (returns_at_) {
        if (presses_jump) {
            return_ball();
        }
        return;
    }
    if (presses_jump && tick() < presses_ignored_until_) {
        return;
    }
    Input judged = input;
    judged.may_be_stray = input.may_be_stray || (presses_jump && tick() < clicks_ignored_until_);
    const bool is_notched = charger_.take(judged, options().charge, world(), moment(input.time));
    if (is_notched) {
        raise(Cue::notched);
    }
}

void JumpMatch::ignore_late_clicks() {
    clicks_ignored_until_ = tick() + steps_of_late_click;
}

void JumpMatch::let_go() {
    lean_ = {0, 0};
    charger_.cancel();
    if (returns_at_) {
        return_ball();
    }
}

bool JumpMatch::prepare() {
    if (returns_at_ && tick() >= *returns_at_) {
        return_ball();
    }
    if (analyser_.collect_judgement()) {
        raise(Cue::judged);
    }
    if (mode().aids.window) {
        analyser_.follow_window(run_, charge().has_value());
    }
    return true;
}

void JumpMatch::step(Events& events) {
    if (charger_.give_up_if_due(world())) {
        raise(Cue::gave_up);
    }
    Command command = charger_.command(world());
    // While notches are counted, the same arrows fine-tune them.
    const bool arrows_are_free = !charger_.counting_notches() && !returns_at_;
    if (mode().aids.push && arrows_are_free) {
        command.push = lean_;
    }
    run_.step(command, events);
    analyser_.note(run_, events);
    if (mode().forgiving && find_event<Missed>(events) != nullptr) {
        return_ball_soon();
    }
    // After a fall with its platform, a hold would count from before the ball was back.
    if (find_event<Returned>(events) != nullptr && world().stance().since < tick()) {
        charger_.cancel();
    }
}

void JumpMatch::return_ball_soon() {
    charger_.cancel();
    returns_at_ = tick() + steps_before_return;
}

void JumpMatch::return_ball() {
    returns_at_.reset();
    charger_.cancel();
    run_.retry();
    presses_ignored_until_ = 0;
    ball_returned();
    // A click that was meant to bring the ball back must not cost a stroke or a life. This comes second, since
    // the ball may have returned to a world with another time.
    ignore_late_clicks();
    leap();
}

std::optional<Millis> JumpMatch::notches() const {
    return charger_.counting_notches() ? charge() : std::nullopt;
}

std::optional<Millis> JumpMatch::timed_charge() const {
    return charger_.counting_notches() ? std::nullopt : charge();
}

Assists JumpMatch::active_assists() const {
    return {.notches = charger_.counting_notches(),
            .slow = running() && speed() < 1,
            .arc = options().arc && charge().has_value(),
            .by_ear = options().by_ear && running()};
}

RenderState JumpMatch::render_state() const {
    const Inventory* inventory = inventory_of(world());
    const bool has_spyglass = inventory != nullptr && shows_arc(*inventory, outlook_of(world()));
    return {.world = world(),
            .charge = charge(),
            .window = analyser_.window(),
            .arc = mode().aids.arc || options().arc || has_spyglass,
            .miss = analyser_.miss(),
            .remedy = analyser_.remedy()};
}

} // namespace hopstone
