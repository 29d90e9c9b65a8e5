#include "game/features/practice/last_misses.hpp"

#include "engine/core/error.hpp"
#include "game/features/practice/drill_course.hpp"

namespace hopstone {

std::vector<RunDraft> latest_ended_runs(Store& store) {
    std::vector<Table> wanted = stored_tables();
    std::erase_if(wanted, [](const Table& table) { return !is_of_endless_course(table); });
    std::vector<RunDraft> runs;
    for (const RunEntry& entry : store.latest(wanted, jumps_in_a_drill)) {
        if (std::optional<RunDraft> run = store.load(entry.id)) {
            runs.push_back(std::move(*run));
        }
    }
    return runs;
}

std::optional<std::vector<RecordedJump>> LastMisses::work() {
    if (runs_read_ == runs_.size()) {
        return std::move(found_);
    }
    if (!reader_) {
        reader_.emplace(runs_[runs_read_]);
    }
    try {
        const auto replay = reader_->work();
        if (!replay) {
            return std::nullopt;
        }
        std::optional<RecordedJump> last = recorded_jump(*replay, final_jump_of(**replay));
        if (last && (*replay)->over && !reaches_summit(**replay)) {
            found_.push_back(std::move(*last));
        }
    } catch (const engine::BadInput&) { // NOLINT(bugprone-empty-catch): the other runs still make a drill
    }
    reader_.reset();
    ++runs_read_;
    return std::nullopt;
}

} // namespace hopstone
