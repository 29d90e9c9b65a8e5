#pragma once

#include "game/match/judgement.hpp"
#include "game/sim/runs/recorded_jump.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// How a run ended.
struct LastJump {
    RecordedJump recorded;
    /// Nothing if it ended with no jump.
    std::optional<Judgement> judgement{};

    [[nodiscard]] int platform() const { return recorded.at_rest.platform(); }
    [[nodiscard]] LandId land() const;
    [[nodiscard]] std::optional<Miss> miss() const { return judgement ? judgement->miss : std::nullopt; }
};

/// Nothing for a game of Dodge. It asks the solver, so it is not for frames.
std::optional<LastJump> last_jump_of(const std::shared_ptr<const Replay>& replay);

/// The score, how far the run went, and how near its last jump was.
std::string boast_about(const Replay& replay, const LastJump& last, const Words& words);

} // namespace hopstone
