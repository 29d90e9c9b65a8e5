#include "game/sim/sharing/finish_proof.hpp"

#include "engine/work/executor.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_watching_a_miss = engine::step_of(800);
/// After the last stroke, the ball may still be dropped from one crumbling platform to another.
constexpr Tick longest_ending = 60 * engine::steps_per_second;
constexpr int steps_in_a_slice = 200;

} // namespace

const CourseStroke* FinishPlayer::next_stroke() const {
    const std::size_t made = run_.record().size();
    return made < finish_->strokes.size() ? &finish_->strokes[made] : nullptr;
}

std::optional<Millis> FinishPlayer::charge() const {
    const CourseStroke* next = next_stroke();
    if (next == nullptr || !next->hold || run_.world().phase() != Phase::ready) {
        return std::nullopt;
    }
    const Millis held = *next->hold - engine::start_of(next->step - run_.world().tick);
    return held >= 0 ? std::optional(held) : std::nullopt;
}

bool FinishPlayer::step(Events& events) {
    ++steps_;
    since_miss_ = run_.over() && !run_.reached_goal() ? since_miss_ + 1 : 0;
    if (since_miss_ > steps_watching_a_miss) {
        run_.retry();
        return true;
    }
    Command command{.charging = charge().has_value()};
    if (command.charging && next_stroke()->step == run_.world().tick) {
        command.launch = Jump{0, *next_stroke()->hold};
    }
    run_.step(command, events);
    return false;
}

FinishProof::FinishProof(Finish finish)
    : proved_(std::make_shared<ProvedFinish>(ProvedFinish{std::move(finish)})), player_(proved_->finish) {}

void FinishProof::take_step() {
    const World& world = player_.run().world();
    events_.clear();
    player_.step(events_);
    if (const auto* launched = find_event<Launched>(events_)) {
        flight_ = {.launched = world.tick,
                   .from = world.platform(),
                   .pressed = std::max<Tick>(player_.steps() - 1 - engine::step_of(launched->jump.hold), 0)};
    }
    if (flight_) {
        flight_->path.push_back(world.ball().position);
    }
    if (flight_ && find_event<Landed>(events_) != nullptr) {
        flight_->to = world.platform();
        proved_->flights.push_back(std::move(*flight_));
    }
    if (world.phase() != Phase::flying) {
        flight_.reset();
    }
}

std::optional<std::shared_ptr<const ProvedFinish>> FinishProof::work() {
    const CourseRun& run = player_.run();
    const std::vector<CourseStroke>& claimed = proved_->finish.strokes;
    for (int step = 0; step < steps_in_a_slice && !run.reached_goal(); ++step) {
        take_step();
    }
    BadChallenge::throw_unless(player_.steps() <= most_steps_on(proved_->finish.course),
                               BadChallenge::Cause::too_large);
    const CourseStroke* next = player_.next_stroke();
    const Tick deadline = next != nullptr ? next->step : longest_ending + (claimed.empty() ? 0 : claimed.back().step);
    const bool is_overdue = !run.over() && run.world().tick > deadline;
    const bool is_as_claimed =
        run.record().size() <= claimed.size() && std::equal(run.record().begin(), run.record().end(), claimed.begin());
    if (is_overdue || !is_as_claimed || (run.reached_goal() && next != nullptr)) {
        throw BadChallenge(BadChallenge::Cause::untrue);
    }
    if (!run.reached_goal()) {
        return std::nullopt;
    }
    proved_->strokes = run.strokes();
    proved_->steps = player_.steps();
    return proved_;
}

std::shared_ptr<const ProvedFinish> prove(Finish finish) {
    return engine::run_to_end(FinishProof(std::move(finish)));
}

} // namespace hopstone
