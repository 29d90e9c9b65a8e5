#pragma once

#include "game/modes/replay.hpp"
#include "game/screens/game.hpp"

namespace hopstone {

/// A replay of either game, wound to some step and shown on its own stage.
class Reel {
public:
    virtual ~Reel() = default;

    [[nodiscard]] virtual Tick tick() const = 0;
    [[nodiscard]] virtual int score() const = 0;
    [[nodiscard]] virtual const Land& land() const = 0;
    /// The steps to skip between, in order.
    [[nodiscard]] virtual std::vector<Tick> marks() const = 0;

    /// One step, seen and heard.
    virtual void step() = 0;
    /// Leaps to a step in silence.
    virtual void seek(Tick step) = 0;
    /// `speed` is 0 while it is paused.
    virtual void animate(Seconds elapsed, double speed) = 0;
    virtual void draw(DrawList& list, double blend) = 0;
};

std::unique_ptr<Reel> reel_of(Game& game, std::shared_ptr<const Replay> replay);

} // namespace hopstone
