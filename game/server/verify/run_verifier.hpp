#pragma once

#include "game/server/tables/runs.hpp"
#include "game/server/verify/daily_courses.hpp"
#include "game/sim/sharing/rerun.hpp"

#include <optional>
#include <string>

namespace hopstone {

/// Reads a replay or a challenge and plays it again, a slice at a time.
class RunVerifier {
public:
    RunVerifier(std::string text, DailyCourses& courses) : text_(std::move(text)), courses_(courses) {}

    [[nodiscard]] bool is_read() const { return challenge_.has_value(); }
    /// What the text claims. Throws Refusal if it is no run that this board could take.
    const Challenge& read();
    /// The digest of a replay's text, after read(). A challenge has none.
    [[nodiscard]] const std::optional<std::string>& replay_digest() const { return replay_digest_; }
    /// Call after read(). Throws Refusal unless all that the text says is true.
    std::optional<VerifiedRun> work();

private:
    Challenge parse(const std::string& text);

    std::string text_;
    DailyCourses& courses_;
    std::optional<Challenge> challenge_;
    /// A replay also claims outcomes, which must match the rerun's.
    std::optional<JumpLog> claimed_;
    std::optional<std::string> replay_digest_;
    std::optional<Rerun> rerun_;
};

} // namespace hopstone
