#pragma once

#include "game/sim/runs/sliced_run.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/sim/sharing/finish.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace hopstone {

/// Plays a challenge's inputs from its seed, a slice at a time, and so makes the replay that it stands for.
class Rerun {
public:
    /// Throws BadChallenge if it asks for too much waiting.
    explicit Rerun(const Challenge& challenge);
    /// Takes the stretches from `course`, which may have them proved already.
    Rerun(Challenge challenge, std::unique_ptr<Generator> course);

    using AfterJump = std::function<void(const EndlessRun&)>;
    void after_each_jump(AfterJump observer) { after_jump_ = std::move(observer); }

    /// Throws BadChallenge unless the run goes as the challenge says.
    std::optional<std::shared_ptr<const Replay>> work();
    /// From 0 to 1. Any thread may ask.
    [[nodiscard]] double progress() const { return progress_; }

private:
    Challenge challenge_;
    SlicedRun run_;
    Replay replay_;
    AfterJump after_jump_;
    std::atomic<double> progress_ = 0;
};

/// What a file or a link holds.
using SharedRun = std::variant<Replay, Challenge, Finish>;

/// The challenge or the course anywhere in some text. Throws BadChallenge.
SharedRun shared_in(std::string_view text);
/// `source` is a replay file, a file with a challenge anywhere in its text, or itself such a text, as a link is.
SharedRun load_shared_run(const std::string& source);

/// A challenge is played again, all at once. It must not be a course's finish.
Replay replay_of(const SharedRun& run);

} // namespace hopstone
