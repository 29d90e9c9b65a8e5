#include "game/sim/runs/recorded_jump.hpp"

#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/playback.hpp"

#include <algorithm>

namespace hopstone {

std::optional<RecordedJump> recorded_jump(const std::shared_ptr<const Replay>& replay, std::size_t number) {
    constexpr Millis lead = 1600;
    const auto* log = std::get_if<JumpLog>(&replay->log);
    if (log == nullptr || number > log->jumps.size() || ruleset_numbered(replay->rules) == nullptr) {
        return std::nullopt;
    }
    Playback playback(replay);
    playback.seek(number > 0 ? log->jumps[number - 1].outcome.step : 0);
    if (is_returning(playback.world())) {
        playback.seek(playback.world().tick + steps_to_return);
    }
    if (playback.world().phase() != Phase::ready) {
        return std::nullopt;
    }
    RecordedJump found{.at_rest = playback.world(), .before_press = playback.world()};
    if (number == log->jumps.size()) {
        return found;
    }

    const JumpRecord& record = log->jumps[number];
    playback.seek(std::max(playback.world().tick, pressed_in(record) - engine::step_of(lead)));
    found.before_press = playback.world();
    found.reached = record.outcome.platform;
    // A replay that has not been verified may claim a wait that its steps do not bear out.
    const Millis until_press =
        ready_moment(found.before_press) + record.jump.wait - engine::start_of(playback.world().tick);
    if (playback.world().phase() == Phase::ready && until_press >= 0 && until_press <= 2 * lead) {
        found.jump = record.jump;
    }
    return found;
}

std::size_t final_jump_of(const Replay& replay) {
    const std::vector<JumpRecord>& jumps = replay.jumping().jumps;
    const bool ends_in_miss = !jumps.empty() && jumps.back().outcome.result == Result::missed;
    return jumps.size() - (ends_in_miss ? 1 : 0);
}

} // namespace hopstone
