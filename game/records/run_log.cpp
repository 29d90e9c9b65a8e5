#include "game/records/run_log.hpp"

#include "game/modes/replay_file.hpp"

namespace hopstone {
namespace {

constexpr std::size_t table_length = 10;

void take_place(const RunEntry& entry, std::vector<RunEntry>& table) {
    std::erase_if(table, [&](const RunEntry& other) { return other.id == entry.id; });
    const auto behind = std::find_if(table.begin(), table.end(),
                                     [&](const RunEntry& other) { return other.score.points < entry.score.points; });
    table.insert(behind, entry);
    table.resize(std::min(table.size(), table_length));
}

} // namespace

RunLog::RunLog(Archive& archive, Replay replay) : archive_(archive), replay_(std::move(replay)) {}

RunLog::RunLog(Archive& archive, Replay replay, RunDraft draft)
    : archive_(archive), replay_(std::move(replay)), pieces_written_(replay_.pieces.size()),
      jumps_written_(replay_.jumps.size()) {
    shared_->draft = std::move(draft);
}

void RunLog::save(const Score& score, int platform, TimingError timing_error) {
    const RunEntry entry{.mode = replay_.mode,
                         .seed = replay_.seed,
                         .name = replay_.name,
                         .score = score,
                         .platform = platform,
                         .played_at = current_time(),
                         .finished = replay_.over};
    archive_.post([shared = shared_, entry, timing_error = std::move(timing_error), head = replay_head(replay_),
                   part = replay_part(replay_, pieces_written_, jumps_written_)](Store& store) {
        RunDraft& draft = shared->draft;
        const std::int64_t id = draft.entry.id;
        draft.entry = entry;
        draft.entry.id = id;
        draft.entry.day = local_day(entry.played_at);
        draft.replay_head = head;
        draft.replay_parts.push_back(part);
        if (const auto error = timing_error ? timing_error() : std::nullopt) {
            draft.timing_errors.push_back(*error);
        }
        shared->stored = store.save(draft);
    });
    pieces_written_ = replay_.pieces.size();
    jumps_written_ = replay_.jumps.size();
}

Pending<Standing> RunLog::conclude(std::function<void(const Standing&)> then) {
    auto answer = archive_.ask([shared = shared_, then = std::move(then)](Store& store) {
        Standing standing{shared->draft.entry, shared->stored, store.top(shared->draft.entry.mode, table_length)};
        take_place(standing.entry, standing.table);
        then(standing);
        return standing;
    });
    archive_.post([](Store& store) { store.file().back_up(); });
    return answer;
}

} // namespace hopstone
