#include "game/board/server/trial.hpp"

#include "game/board/server/board_limits.hpp"
#include "game/board/server/refusal.hpp"
#include "game/modes/replay_file.hpp"
#include "game/modes/seeds.hpp"

#include <fmt/format.h>

namespace hopstone {

void RunTrial::read() {
    const std::string text = std::move(text_);
    // A player's name could look like a challenge, so a replay is known by its own table of the run.
    if (mentions_challenge(text) && text.find("[end]") == std::string::npos) {
        if (holds_finish(text)) {
            throw Refusal(422, "a designed course has no table here");
        }
        challenge_ = parse_challenge(text);
    } else {
        Replay replay = parse_replay(text, "the run");
        if (!std::holds_alternative<JumpLog>(replay.log)) {
            throw Refusal(422, "Dodge has no table here");
        }
        challenge_ = challenge_of(replay);
        claimed_ = std::move(replay.jumping());
    }
    if (challenge_.jumps.size() > board_limits::jumps) {
        throw Refusal(413, fmt::format("a run has at most {} jumps", board_limits::jumps));
    }
    if (challenge_.jumps.empty()) {
        throw Refusal(422, "the run has no jumps");
    }
    rerun_.emplace(challenge_, courses_.generator_of(challenge_));
}

std::optional<ProvedRun> RunTrial::work() {
    try {
        if (!rerun_) {
            read();
            return std::nullopt;
        }
        const auto replay = rerun_->work();
        if (!replay) {
            return std::nullopt;
        }
        const JumpLog& truth = (*replay)->jumping();
        if (claimed_ && *claimed_ != truth) {
            throw BadChallenge(BadChallenge::Cause::untrue);
        }
        return ProvedRun{challenge_, truth.jumps.back().outcome.platform};
    } catch (const Refusal&) {
        throw;
    } catch (const engine::BadInput& fault) {
        throw Refusal(422, fault.what());
    }
}

} // namespace hopstone
