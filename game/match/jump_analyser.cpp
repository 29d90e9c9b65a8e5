#include "game/match/jump_analyser.hpp"

#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/autoplayer.hpp"

namespace hopstone {
namespace {

bool strikes_blade(const World& world, const Event& event) {
    const auto* struck = std::get_if<Struck>(&event);
    const auto* placed = struck != nullptr ? world.registry.find<Placed>(struck->piece) : nullptr;
    return placed != nullptr && placed->piece().kind == Kind::wall &&
           std::holds_alternative<Spin>(placed->piece().motion.path);
}

Miss::Target target_of(const World& at_press, int platform) {
    // A designed course's platforms come in no order.
    if (!at_press.registry.has<Onward>(at_press.player)) {
        return Miss::Target::unnamed;
    }
    const int ahead = platform - at_press.platform();
    const bool offers_long_shot = long_shot_on_offer(at_press) != nullptr;
    if (ahead == 1) {
        return offers_long_shot ? Miss::Target::next_platform : Miss::Target::unnamed;
    }
    return offers_long_shot && ahead == 2 ? Miss::Target::long_shot : Miss::Target::further_platform;
}

} // namespace

std::optional<JumpAnalyser::Aim> JumpAnalyser::aim_of(const World& at_press, const Jump& jump) {
    JumpSolver solver(at_press);
    const std::optional<Window> window = solver.aimed_window(jump, 1);
    if (!window) {
        return std::nullopt;
    }
    const Millis nearest_hold = std::clamp(jump.hold, window->first, window->last);
    return Aim{*window, target_of(at_press, solver.fly({jump.wait, nearest_hold}).platform)};
}

void JumpAnalyser::note(const Run& run, const Events& events) {
    if (const auto* launched = find_event<Launched>(events)) {
        last_jump_ = launched->jump;
        miss_.reset();
        aim_.reset();
        has_new_aim_ = false;
        const auto solve = [from = run.at_press(), jump = last_jump_] { return aim_of(from, jump); };
        next_aim_ = executor_.run(engine::Lane::solving, solve).then([this](const std::optional<Aim>& aim) {
            aim_ = aim;
            has_new_aim_ = true;
        });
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

bool JumpAnalyser::collect_aim() {
    return std::exchange(has_new_aim_, false);
}

std::optional<Miss> JumpAnalyser::miss() const {
    if (!miss_ || next_aim_.is_waiting()) {
        return std::nullopt;
    }
    Miss judged = *miss_;
    if (judged.jumped && aim_) {
        judged.error = aim_->window.miss_by(last_jump_.hold);
        judged.target = aim_->target;
    }
    return judged;
}

std::optional<Millis> JumpAnalyser::release_error() const {
    return aim_ ? std::optional(last_jump_.hold - aim_->window.middle()) : std::nullopt;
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
