#include "game/store/rows/run_entry.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/store/rows/stored_replay.hpp"

namespace hopstone {
namespace {

std::string source_of(const RunEntry& entry) {
    return "run " + std::to_string(entry.id);
}

} // namespace

Finish RunDraft::finish() const {
    Finish stored = parse_finish(replay_head);
    stored.name = clean_name(entry.name);
    return stored;
}

Replay RunDraft::read_head() const {
    if (replay_head.empty()) {
        throw engine::BadInput(source_of(entry) + " is of a designed course, and was stored with no replay");
    }
    if (replay_parts.empty()) {
        throw engine::BadInput(source_of(entry) + " has lost its replay");
    }
    Replay replay = parse_replay_head(replay_head, source_of(entry));
    replay.name = clean_name(entry.name);
    return replay;
}

void RunDraft::read_part(std::size_t number, Replay& replay) const {
    parse_replay_part(replay_parts.at(number), source_of(entry), replay);
}

Replay RunDraft::replay() const {
    return *engine::run_to_end(StoredReplay(*this));
}

Challenge RunDraft::challenge() const {
    return !packed.empty() && is_of_endless_course(entry.table) ? unpacked().inputs : challenge_of(replay());
}

PackedRun RunDraft::unpacked() const {
    PackedRun run = packed_run_from(packed);
    run.inputs.name = clean_name(entry.name);
    return run;
}

} // namespace hopstone
