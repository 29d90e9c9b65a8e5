#include "game/screens/jump_screen.hpp"

#include "game/modes/autoplayer.hpp"
#include "game/rules/launch.hpp"
#include "game/stage/framing.hpp"
#include "game/stage/verdict.hpp"

namespace hopstone {
namespace {

constexpr Seconds return_seconds = 0.8;

} // namespace

JumpScreen::JumpScreen(Game& game, std::unique_ptr<Run> run, const Manner& manner)
    : LiveScreen(game), run_(std::move(run)), stage_(game.looks, run_->world(), manner.land), manner_(manner) {
    events_.reserve(64);
}

void JumpScreen::control(const InputEvent& event, const std::optional<Controls::Edge>& edge) {
    if (returning_) {
        if (edge && edge->control == Control::jump && edge->kind == Controls::Edge::Kind::press) {
            return_ball();
        }
        return;
    }
    const Millis at = moment(event.time);
    if (resuming()) {
        charger_.excuse_click(at);
    }
    const bool wheeled = event.type == InputEvent::Type::wheel &&
                         charger_.adjust(static_cast<Millis>(event.value.y) * Charger::fine_notch);
    if (wheeled || (edge && charger_.handle(*edge, game_.settings().charge, world(), at))) {
        game_.sounds.notch(charge().value_or(0));
    }
}

void JumpScreen::let_go() {
    charger_.cancel();
    game_.sounds.follow_charge(std::nullopt, 1);
    if (returning_) {
        return_ball();
    }
}

void JumpScreen::step() {
    Command command = charger_.command(world());
    command.push = manner_.practice && !charger_.counting_notches() && !returning_ ? controls_.lean() : Vec2{0, 0};
    events_.clear();
    run_->step(command, events_);
    stage_.note(world(), events_);
    game_.sounds.play(events_);
    answer(events_);
    stepped(events_);
}

void JumpScreen::answer(const Events& events) {
    Host& host = game_.host;
    if (const auto* launched = find_event<Launched>(events)) {
        last_jump_ = launched->jump;
        verdict_ = {};
        host.log("launch", {{"hold_ms", last_jump_.hold}, {"wait_ms", last_jump_.wait}});
    }
    if (const auto* landed = find_event<Landed>(events); landed != nullptr && world().jumped) {
        host.log("land", {{"score", world().score.points}, {"result", name_of(landed->result)}});
    }
    const auto* missed = find_event<Missed>(events);
    if (missed != nullptr) {
        const bool own_jump = world().jumped && run_->at_press().score.jumps + 1 == world().score.jumps;
        verdict_ = verdict_on(*missed, own_jump ? &run_->at_press() : nullptr, last_jump_, game_.words());
        stage_.explain_miss(verdict_);
        returning_ = manner_.forgiving ? std::optional(return_seconds) : std::nullopt;
        host.log("miss", {});
    }
    const auto* struck = find_event<Struck>(events);
    if (game_.settings().rumble && game_.device() == Device::gamepad && (missed != nullptr || struck != nullptr)) {
        missed != nullptr ? host.rumble(0.4, 200) : host.rumble(std::min(struck->speed / 70, 0.25), 60);
    }
}

void JumpScreen::return_ball() {
    returning_.reset();
    charger_.cancel();
    run_->retry();
    stage_.restart(world());
    if (on_top()) {
        start_clock(static_cast<Millis>(game_.now()));
    }
}

std::optional<Millis> JumpScreen::charge() const {
    return charger_.charge(world(), moment(static_cast<Millis>(game_.now())));
}

// Flying every hold takes milliseconds, so it is done on another thread. Where pieces move, the
// window follows them until the press, and is then the window of that press.
void JumpScreen::follow_window() {
    const bool same_rest = world().phase == Phase::ready && window_asked_.first == world().phase_since;
    if (next_window_.valid() && next_window_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        window_ = next_window_.get();
    }
    window_ = same_rest ? window_ : std::nullopt;
    const World& from = charge() && run_->at_press().phase_since == world().phase_since ? run_->at_press() : world();
    const bool current = same_rest && (window_asked_.second == from.tick || !timing_matters(from));
    if (!next_window_.valid() && !current && world().phase == Phase::ready) {
        window_asked_ = {from.phase_since, from.tick};
        next_window_ = std::async(std::launch::async, [from] {
            return JumpSolver(from).window(engine::start_of(from.tick) - ready_moment(from));
        });
    }
}

void JumpScreen::animate(Seconds elapsed) {
    if (returning_) {
        *returning_ -= elapsed;
        if (*returning_ <= 0) {
            return_ball();
        }
    }
    stage_.advance(world(), elapsed, charge());
    game_.sounds.follow_charge(charger_.counting_notches() ? std::nullopt : charge(), speed());
    if (manner_.practice && !world().free_roam && !paused()) {
        follow_window();
    }
    const bool ready = world().phase == Phase::ready && !paused() && game_.has_drawn();
    if (ready && !told_ready_) {
        game_.host.log("ready", {});
    }
    told_ready_ = ready;
}

void JumpScreen::draw(DrawList& list) {
    const Settings& settings = game_.settings();
    Stage::Moment shown{blend(), charge(), window_, manner_.practice || settings.predicted_arc};
    add_to(shown);
    stage_.draw(list, world(), shown);
    game_.set_tune(stage_.land().tune);

    const Page page = page_of(list, game_.looks);
    if (on_top() || paused()) {
        draw_hud(page);
    }
    if (on_top()) {
        controls_.draw_buttons(page, game_.words(), manner_.practice, settings.charge == ChargeStyle::notches);
        const Phrase line = charger_.counting_notches() ? game_.words().say("play.charge", charge().value_or(0))
                            : verdict_.view().empty()   ? hint()
                                                        : verdict_;
        if (world().phase == Phase::ready && !line.view().empty()) {
            draw_hint(page, line, hazard_ahead(world()));
        }
    }
}

} // namespace hopstone
