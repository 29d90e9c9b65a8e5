#include "game/match/run_loader.hpp"

#include "game/sim/rulesets/seeds.hpp"

namespace hopstone {
namespace {

constexpr Tick steps_waited_in_a_slice = 20 * engine::steps_per_second;

} // namespace

Setup setup_to_continue(const RunEntry& stored) {
    const Ruleset* rules = ruleset_numbered(stored.rules);
    if (rules == nullptr) {
        throw CannotContinue();
    }
    const Mode& mode = mode_ranked_in(stored.table);
    return {.mode = &mode, .rules = *rules, .seed = mode.is_dated ? std::optional(stored.seed) : std::nullopt};
}

RunLoader::RunLoader(Setup setup, std::uint64_t seed, CourseFilter filter)
    : setup_(std::move(setup)), filter_(filter), replay_{.seed = seed} {}

RunLoader::RunLoader(RunDraft stored) : stored_(std::move(stored)) {}

void RunLoader::read_next_part() {
    if (parts_read_ == 0) {
        setup_ = setup_to_continue(stored_->entry);
        replay_ = stored_->read_head();
        if (!std::holds_alternative<JumpLog>(replay_.log)) {
            throw CannotContinue();
        }
    }
    stored_->read_part(parts_read_++, replay_);
    progress_ = 0.5 * static_cast<double>(parts_read_) / static_cast<double>(stored_->replay_parts.size());
}

void RunLoader::begin_run() {
    if (!feed_) {
        std::unique_ptr<Generator> generator = setup_.ruleset().generator(replay_.seed);
        if (filter_ != nullptr) {
            generator = filter_(std::move(generator), setup_);
        }
        feed_.emplace(std::move(generator), replay_.jumping().pieces);
    }
    if (feed_->work_towards(course_needed_ahead)) {
        run_.emplace(setup_.ruleset(), feed_->source(), setup_.mode->goal);
    }
}

std::optional<std::shared_ptr<LoadedRun>> RunLoader::work() {
    const bool reading = stored_ && (parts_read_ == 0 || parts_read_ < stored_->replay_parts.size());
    if (reading) {
        read_next_part();
        return std::nullopt;
    }
    if (!run_) {
        begin_run();
        return std::nullopt;
    }
    const std::vector<JumpRecord>& jumps = replay_.jumping().jumps;
    if (jumps_made_ == jumps.size()) {
        const Tick rested_until = stored_ ? stored_->entry.rest_step : 0;
        if (run_->world().tick < rested_until && !run_->over()) {
            run_->wait_until(std::min(rested_until, run_->world().tick + steps_waited_in_a_slice));
            return std::nullopt;
        }
        if (run_->over()) {
            throw CannotContinue();
        }
        record(replay_, *run_);
        return std::make_shared<LoadedRun>(LoadedRun{std::move(*feed_), std::move(*run_), std::move(replay_)});
    }
    // The course is made ahead of the ball, not of the record, which may be damaged and name any distance.
    if (feed_->work_towards(run_->world().ball().position.x + CourseStream::longest_leap + CourseStream::kept_ahead)) {
        const bool went_as_recorded = run_->repeat(jumps[jumps_made_]);
        if (!went_as_recorded) {
            throw CannotContinue();
        }
        ++jumps_made_;
        progress_ = 0.5 + 0.5 * static_cast<double>(jumps_made_) / static_cast<double>(jumps.size());
    }
    return std::nullopt;
}

} // namespace hopstone
