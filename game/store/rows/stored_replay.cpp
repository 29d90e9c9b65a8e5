#include "game/store/rows/stored_replay.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/mode.hpp"

namespace hopstone {
namespace {

constexpr Tick dodge_steps_in_a_slice = engine::steps_per_second / 2;
constexpr Tick longest_packed_dodge = Tick{2} * 3600 * engine::steps_per_second;

} // namespace

InputPlayer::InputPlayer(const PackedRun& run, Rerun::AfterJump after_jump) : claimed_(run.inputs) {
    const Field field = mode_ranked_in(claimed_.table).field;
    if (field == Field::endless_course) {
        jumping_.emplace(claimed_).after_each_jump(std::move(after_jump));
        return;
    }
    if (field != Field::arena || claimed_.end_step > longest_packed_dodge) {
        throw engine::BadInput("a stored run cannot be played again from its inputs");
    }
    arena_.emplace(claimed_.seed);
    steering_.steering = run.steering;
    flown_ = {.rules = claimed_.rules,
              .table = claimed_.table,
              .seed = claimed_.seed,
              .name = claimed_.name,
              .log = DodgeLog{}};
}

std::optional<std::shared_ptr<const Replay>> InputPlayer::work() {
    return jumping_ ? jumping_->work() : fly_plane();
}

double InputPlayer::progress() const {
    return jumping_ ? jumping_->progress()
                    : static_cast<double>(arena_->tick()) / static_cast<double>(claimed_.end_step + 1);
}

std::optional<std::shared_ptr<const Replay>> InputPlayer::fly_plane() {
    const Tick until = std::min(claimed_.end_step, arena_->tick() + dodge_steps_in_a_slice);
    while (!arena_->over() && arena_->tick() < until) {
        step_and_record(flown_, *arena_, steering_.steer_at(arena_->tick()));
    }
    if (!arena_->over() && until < claimed_.end_step) {
        return std::nullopt;
    }
    if (flown_.score != claimed_.score || flown_.end_step != claimed_.end_step) {
        throw engine::BadInput("a stored run's inputs do not end as it says");
    }
    return std::make_shared<const Replay>(std::move(flown_));
}

std::optional<std::shared_ptr<const Replay>> StoredReplay::work() {
    if (stored_.packed.empty()) {
        return read_next_part();
    }
    if (!player_) {
        player_.emplace(stored_.unpacked());
    }
    auto replay = player_->work();
    progress_ = player_->progress();
    return replay;
}

std::optional<std::shared_ptr<const Replay>> StoredReplay::read_next_part() {
    if (!read_) {
        read_ = stored_.read_head();
        return std::nullopt;
    }
    stored_.read_part(parts_read_, *read_);
    ++parts_read_;
    progress_ = static_cast<double>(parts_read_) / static_cast<double>(stored_.replay_parts.size());
    if (parts_read_ < stored_.replay_parts.size()) {
        return std::nullopt;
    }
    return std::make_shared<const Replay>(std::move(*read_));
}

} // namespace hopstone
