#include "game/match/jump_analyser.hpp"

#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/autoplayer.hpp"

namespace hopstone {

void JumpAnalyser::ask_about(const World& before, const Jump& jump) {
    judgement_.reset();
    has_new_judgement_ = false;
    const auto solve = [before, jump] { return std::make_shared<const Judgement>(judge(before, jump)); };
    next_judgement_ = executor_.run(engine::Lane::solving, solve).then([this](const auto& judged) {
        judgement_ = judged;
        has_new_judgement_ = true;
    });
}

void JumpAnalyser::note(const Run& run, const Events& events) {
    if (const auto* launched = find_event<Launched>(events)) {
        miss_.reset();
        // Where pieces move, a press may have been too late, so the solver begins from the landing.
        const World& at_press = run.at_press();
        const bool looks_back = at_press.registry.has<Onward>(at_press.player) && timing_matters(at_press);
        ask_about(looks_back ? run.at_rest() : at_press, launched->jump);
    }
    for (const Event& event : events) {
        hit_blade_ = hit_blade_ || strikes_blade(run.world(), event);
    }
    if (find_event<Landed>(events) != nullptr) {
        hit_blade_ = false;
    }
    if (const auto* missed = find_event<Missed>(events)) {
        const World& world = run.world();
        const bool own_jump = world.stance().jumped && run.at_press().score().jumps + 1 == world.score().jumps;
        miss_ = Miss{.cause = missed->cause, .jumped = own_jump, .hit_blade = hit_blade_};
        hit_blade_ = false;
    }
}

bool JumpAnalyser::collect_judgement() {
    return std::exchange(has_new_judgement_, false);
}

std::optional<Miss> JumpAnalyser::miss() const {
    if (!miss_ || next_judgement_.is_waiting()) {
        return std::nullopt;
    }
    // The arrows can push a ball off the flight that was judged.
    const bool is_as_judged = miss_->jumped && judgement_ && judgement_->miss;
    return is_as_judged ? judgement_->miss : miss_;
}

const LandingPath* JumpAnalyser::remedy() const {
    return miss_ && miss_->jumped && judgement_ && judgement_->remedy ? &*judgement_->remedy : nullptr;
}

const Judgement* JumpAnalyser::judgement() const {
    return miss_ && !miss_->jumped ? nullptr : judgement_.get();
}

std::optional<Millis> JumpAnalyser::release_error() const {
    const bool has_window = judgement_ && judgement_->window;
    return has_window ? std::optional(judgement_->jump.hold - judgement_->window->middle()) : std::nullopt;
}

void JumpAnalyser::follow_window(const Run& run, bool charging) {
    const World& world = run.world();
    const bool at_rest = world.phase() == Phase::ready;
    const bool same_rest = at_rest && asked_rest_ == world.stance().since;
    if (!same_rest) {
        window_.reset();
    }
    if (!at_rest || next_window_.is_waiting()) {
        return;
    }
    const bool pressed = charging && run.at_press().stance().since == world.stance().since;
    const World& from = pressed ? run.at_press() : world;
    const bool still_holds = asked_press_ == from.tick || !timing_matters(from);
    if (same_rest && still_holds) {
        return;
    }
    asked_rest_ = from.stance().since;
    asked_press_ = from.tick;
    const auto solve = [from] { return JumpSolver(from).window(engine::start_of(from.tick) - ready_moment(from)); };
    next_window_ = executor_.run(engine::Lane::solving, solve).then([this](const auto& window) { window_ = window; });
}

} // namespace hopstone
