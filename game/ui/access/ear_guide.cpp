#include "game/ui/access/ear_guide.hpp"

#include "game/sim/rules/hearts.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// For a landing's own sounds to die away.
constexpr double ms_before_example = 450;
constexpr double ms_to_answer = 2500;
constexpr double ms_for_a_press_to_show = 300;
constexpr double ms_for_last_pip = 80;
constexpr double ms_after_no_jump = 8000;

bool is_crumbling(const World& world) {
    return world.registry.has<Crumbling>(world.ball().support);
}

} // namespace

void EarGuide::rest() {
    if (stage_ == Stage::resting) {
        return;
    }
    wait(0);
    stage_ = Stage::resting;
    turn_ = 0;
    holds_clock_ = false;
    example_.reset();
}

void EarGuide::note_press() {
    if (stage_ != Stage::resting) {
        wait(ms_to_answer);
        pressed_until_ = ui_.display().now + ms_for_a_press_to_show;
        holds_clock_ = false;
    }
}

void EarGuide::wait(double ms) {
    ui_.sounds().charge_tone().end_example();
    planner_.reset();
    planning_ = {};
    plan_.reset();
    stage_ = Stage::waiting;
    until_ = ui_.display().now + ms;
}

void EarGuide::follow(const Situation& situation) {
    const bool is_due = ui_.display().now >= until_;
    const bool is_quiet = situation.time_left || !ui_.is_speaking();
    if (stage_ == Stage::resting) {
        wait(ms_before_example);
    } else if (stage_ == Stage::waiting && is_due && is_quiet) {
        name_choice(situation.world);
    } else if (stage_ == Stage::named && is_quiet) {
        plan(situation);
    } else if (stage_ == Stage::planning && plan_) {
        sound(JumpPlan(*plan_), situation);
    } else if (stage_ == Stage::sounding && is_due) {
        ++turn_;
        wait(ms_to_answer);
    }
    // A designed course's route can take seconds to find.
    const bool is_searching = stage_ == Stage::planning && situation.course;
    const bool is_counting = stage_ == Stage::sounding && example_ && example_->counts_in;
    const bool has_pressed = ui_.display().now < pressed_until_;
    holds_clock_ = !has_pressed && (is_searching || (is_crumbling(situation.world) && !is_counting));
}

void EarGuide::name_choice(const World& world) {
    const Words& words = ui_.words();
    stage_ = Stage::named;
    choice_ = choice_in_turn(world, turn_);
    example_.reset();
    if (choice_.aim == JumpChoice::Aim::charm) {
        const Charm charm = gate_ahead(world)->gate.value().at(choice_.number);
        ui_.say(side_by_side(words.in("charm", name_of(charm)), charm_text(charm, words)));
    } else if (choice_.aim == JumpChoice::Aim::long_shot) {
        ui_.say(words.say("play.long_shot", long_shot_on_offer(world)->long_shot));
    } else if (choice_.count > 1) {
        ui_.say(words["said.next_platform"]);
    }
}

void EarGuide::plan(const Situation& situation) {
    const Example without_tone{.knocks = choice_.count > 1 ? 3 : 0, .counts_in = true};
    const double lead = planning_ms_ + 1000 * (without_tone.ends() + ui_.sounds().charge_tone().delay());
    stage_ = Stage::planning;
    planner_ = std::make_shared<JumpPlanner>(
        situation.world,
        JumpPlanner::Request{choice_, static_cast<Millis>(lead * situation.speed),
                             situation.time_left.value_or(std::numeric_limits<Millis>::max()), situation.course});
    planning_ =
        executor_.run_in_slices(engine::Lane::solving, planner_).then([this](const JumpPlan& plan) { plan_ = plan; });
}

void EarGuide::sound(const JumpPlan& plan, const Situation& situation) {
    ChargeTone& tone = ui_.sounds().charge_tone();
    if (!plan.hold) {
        ++turn_;
        wait(choice_.count > 1 ? 0 : ms_after_no_jump);
        ui_.say(ui_.words()["ear.no_jump"]);
        return;
    }
    const Example example{.hold = *plan.hold,
                          .speed = situation.speed,
                          .knocks = choice_.count > 1 ? static_cast<int>(choice_.number) + 1 : 0,
                          .counts_in = plan.press.has_value()};
    Seconds silence = 0;
    if (plan.press) {
        const auto until_press = static_cast<double>(*plan.press - engine::start_of(situation.world.tick));
        silence = until_press / 1000 / situation.speed - example.ends() - tone.delay();
    }
    if (silence < 0) {
        planning_ms_ += 200 - 1000 * silence;
        wait(0);
        return;
    }
    tone.play_example(example, silence);
    example_ = example;
    stage_ = Stage::sounding;
    until_ = ui_.display().now + 1000 * (silence + example.ends() + tone.delay()) + ms_for_last_pip;
}

Phrase EarGuide::caption() const {
    if (!example_) {
        return {};
    }
    const Words& words = ui_.words();
    const Phrase hold = words.say("ear.hold", example_->hold);
    if (stage_ != Stage::sounding) {
        return example_->counts_in ? Phrase{} : hold;
    }
    const Seconds left = (until_ - ms_for_last_pip - ui_.display().now) / 1000;
    const auto beats_left = static_cast<int>(std::ceil(left / Example::beat));
    if (example_->counts_in && beats_left <= 3) {
        return side_by_side(words["ear.count_in"], words.number(4 - std::max(beats_left, 0)));
    }
    return side_by_side(words["ear.listen"], hold);
}

} // namespace hopstone
