#include "game/server/verify/run_verifier.hpp"

#include "game/server/checks/board_limits.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/sim/runs/replay_file.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

/// The readers of challenges and of replays both say so in these words.
bool is_from_newer_version(const engine::BadInput& fault) {
    return std::string_view(fault.what()).find("from a newer version") != std::string_view::npos;
}

template <typename Step> auto or_refusal(Step step) {
    try {
        return step();
    } catch (const Refusal&) {
        throw;
    } catch (const engine::BadInput& fault) {
        throw is_from_newer_version(fault) ? needs_upgrade() : Refusal(422, fault.what());
    }
}

} // namespace

Challenge RunVerifier::parse(const std::string& text) {
    // A player's name could look like a challenge, so a replay is known by its own table of the run.
    if (mentions_challenge(text) && text.find("[end]") == std::string::npos) {
        if (holds_finish(text)) {
            throw Refusal(422, "a designed course has no table here");
        }
        return parse_challenge(text);
    }
    Replay replay = parse_replay(text, "the run");
    if (!std::holds_alternative<JumpLog>(replay.log)) {
        throw Refusal(422, "Dodge has no table here");
    }
    Challenge inputs = challenge_of(replay);
    claimed_ = std::move(replay.jumping());
    replay_digest_ = digest_of(text);
    return inputs;
}

const Challenge& RunVerifier::read() {
    const std::string text = std::move(text_);
    const Challenge& run = challenge_.emplace(or_refusal([&] { return parse(text); }));
    if (ruleset_numbered(run.rules) == nullptr) {
        throw needs_upgrade();
    }
    if (!run.table.is_ranked) {
        throw Refusal(422, "a run from a camp has no table here");
    }
    if (run.jumps.size() > board_limits::jumps) {
        throw Refusal(413, fmt::format("a run has at most {} jumps", board_limits::jumps));
    }
    if (run.jumps.empty()) {
        throw Refusal(422, "the run has no jumps");
    }
    return run;
}

std::optional<VerifiedRun> RunVerifier::work() {
    return or_refusal([this]() -> std::optional<VerifiedRun> {
        const Challenge& run = challenge_.value();
        if (!rerun_) {
            rerun_.emplace(run, courses_.generator_of(run));
        }
        const auto replay = rerun_->work();
        if (!replay) {
            return std::nullopt;
        }
        const JumpLog& truth = (*replay)->jumping();
        if (claimed_ && *claimed_ != truth) {
            throw BadChallenge(BadChallenge::Cause::untrue);
        }
        return VerifiedRun{run, truth.jumps.back().outcome.platform};
    });
}

} // namespace hopstone
