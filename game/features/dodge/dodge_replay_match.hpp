#pragma once

#include "game/match/replay_match.hpp"

namespace hopstone {

class DodgeReplayMatch final : public ReplayMatch {
public:
    explicit DodgeReplayMatch(const std::shared_ptr<const Replay>& replay);

    [[nodiscard]] const Arena& arena() const { return arena_; }

    [[nodiscard]] Tick tick() const override { return arena_.tick(); }
    [[nodiscard]] int score() const override { return arena_.score(); }
    [[nodiscard]] std::vector<Tick> marks() const override;

private:
    void step(Events& events) override;
    void wind_to(Tick step) override;
    void steer();

    Arena arena_;
    /// The arena at each mark that has been passed, so that going back costs the same anywhere.
    std::vector<Arena> at_marks_;
};

} // namespace hopstone
