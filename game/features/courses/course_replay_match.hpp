#pragma once

#include "game/match/replay_match.hpp"
#include "game/sim/sharing/finish_proof.hpp"

namespace hopstone {

class CourseReplayMatch final : public ReplayMatch {
public:
    explicit CourseReplayMatch(std::shared_ptr<const ProvedFinish> proved);

    [[nodiscard]] const Finish& finish() const { return proved_->finish; }
    [[nodiscard]] RenderState render_state() const {
        return {.world = player_.run().world(), .charge = player_.charge(), .ball = finish().ball};
    }
    [[nodiscard]] Tick tick() const override { return player_.steps(); }
    /// The score is in strokes.
    [[nodiscard]] int score() const override { return player_.run().strokes(); }
    [[nodiscard]] std::vector<Tick> marks() const override;
    [[nodiscard]] std::optional<Millis> rising_charge() const override { return player_.charge(); }

private:
    void step(Events& events) override;
    void wind_to(Tick step) override;

    std::shared_ptr<const ProvedFinish> proved_;
    FinishPlayer player_;
};

} // namespace hopstone
