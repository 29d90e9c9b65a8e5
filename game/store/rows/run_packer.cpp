#include "game/store/rows/run_packer.hpp"

#include "engine/core/error.hpp"

namespace hopstone {

std::optional<std::vector<Packing>> RunPacker::work() {
    if (done_.size() == runs_.size()) {
        return std::move(done_);
    }
    const RunDraft& run = runs_[done_.size()];
    std::optional<Packing> packing;
    try {
        packing = work_on(run);
    } catch (const std::runtime_error&) {
        packing = Packing{run.entry};
    }
    if (packing) {
        done_.push_back(std::move(*packing));
        reader_.reset();
        player_.reset();
    }
    return std::nullopt;
}

std::optional<Packing> RunPacker::work_on(const RunDraft& run) {
    if (!reader_) {
        reader_.emplace(run);
    }
    if (!player_) {
        recorded_ = reader_->work().value_or(nullptr);
        if (recorded_) {
            begin_playing();
        }
        return std::nullopt;
    }
    const auto played = player_->work();
    if (!played) {
        return std::nullopt;
    }
    return **played == *recorded_ ? Packing{run.entry, bytes_of(packed_)} : Packing{run.entry};
}

void RunPacker::begin_playing() {
    const Replay& replay = *recorded_;
    const Ruleset* rules = ruleset_numbered(replay.rules);
    if (rules == nullptr) {
        throw engine::BadInput("the run's rules are unknown");
    }
    if (const auto* log = std::get_if<JumpLog>(&replay.log)) {
        packed_ = {.inputs = challenge_of(replay), .deeds = deeds_in(*log, rules->tuning)};
    } else {
        packed_ = {.inputs = {.rules = replay.rules,
                              .table = replay.table,
                              .seed = replay.seed,
                              .score = replay.score,
                              .name = replay.name,
                              .over = replay.over,
                              .end_step = replay.end_step},
                   .steering = replay.dodging().steering};
    }
    player_.emplace(packed_, [this](const EndlessRun& run) { packed_.notes.push_back(note_on_last_jump(run)); });
}

} // namespace hopstone
