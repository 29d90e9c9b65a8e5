#include "game/sim/sharing/rerun.hpp"

#include "engine/data/file.hpp"
#include "game/sim/runs/mode.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/sim/sharing/contents.hpp"

#include <filesystem>

namespace hopstone {

Rerun::Rerun(const Challenge& challenge) : Rerun(challenge, rules_of(challenge).generator(challenge.seed)) {}

Rerun::Rerun(Challenge challenge, std::unique_ptr<Generator> course)
    : challenge_(std::move(challenge)),
      run_(rules_of(challenge_), std::move(course), mode_ranked_in(challenge_.table).goal),
      replay_{.table = challenge_.table, .seed = challenge_.seed, .name = challenge_.name} {
    Millis time = 0;
    for (const Jump& jump : challenge_.jumps) {
        time += jump.wait + jump.hold;
    }
    const Seconds asked = engine::seconds_of(std::max(engine::step_of(time), challenge_.end_step));
    const Seconds allowed = VerifyOptions{}.wait_limit(challenge_.jumps.size());
    BadChallenge::throw_unless(asked <= allowed, BadChallenge::Cause::too_long);
}

std::optional<std::shared_ptr<const Replay>> Rerun::work() {
    EndlessRun* run = run_.ready();
    if (run == nullptr) {
        return std::nullopt;
    }
    record(replay_, *run);
    if (const std::size_t made = replay_.jumping().jumps.size(); made < challenge_.jumps.size()) {
        const bool was_launched = run->play(challenge_.jumps[made]);
        BadChallenge::throw_unless(was_launched, BadChallenge::Cause::untrue);
        if (after_jump_) {
            after_jump_(*run);
        }
        progress_ = static_cast<double>(made) / static_cast<double>(challenge_.jumps.size());
        return std::nullopt;
    }
    // A run can also end with no jump, when the platform crumbles.
    if (challenge_.over) {
        run->wait_until(challenge_.end_step);
    }
    record(replay_, *run);
    const bool is_true = challenge_of(replay_, challenge_.ball) == challenge_ &&
                         has_fitting_seed(replay_, run->rules()) && run->rules().ranks(replay_.table);
    BadChallenge::throw_unless(is_true, BadChallenge::Cause::untrue);
    return std::make_shared<const Replay>(std::move(replay_));
}

Replay replay_of(const SharedRun& run) {
    const auto* replay = std::get_if<Replay>(&run);
    return replay != nullptr ? *replay : *engine::run_to_end(Rerun(std::get<Challenge>(run)));
}

SharedRun shared_in(std::string_view text) {
    return holds_finish(text) ? SharedRun(parse_finish(text)) : SharedRun(parse_challenge(text));
}

SharedRun load_shared_run(const std::string& source) {
    std::error_code no_such_path;
    const bool is_link = mentions_challenge(source) && !std::filesystem::exists(source, no_such_path);
    if (is_link) {
        return shared_in(source);
    }
    const std::string text = engine::read_file(source, replay_size_limit);
    const Contents contents = contents_of_text(text);
    // A friend's course has their finish in a comment.
    if (contents != Contents::replay && mentions_challenge(text)) {
        return shared_in(text);
    }
    if (contents == Contents::course) {
        throw engine::BadInput(source + ": it is a course, not a replay: use 'hopstone check'");
    }
    return parse_replay(text, source);
}

} // namespace hopstone
