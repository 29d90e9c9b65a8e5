#pragma once

#include "game/match/match.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// What a mode does around its match: how it starts again, how it ends, and anything more. It outlives its cards.
class MatchFlow {
public:
    virtual ~MatchFlow() = default;

    virtual void restart() = 0;
    /// Is called once the match has ended and been given to the store.
    virtual std::unique_ptr<engine::Screen> result_screen() = 0;
    /// How long the result ignores presses. The default covers one that was meant for a quick jump.
    [[nodiscard]] virtual Millis reading_time() const { return 400; }
    /// Whether Pause closes the match.
    [[nodiscard]] virtual bool leaves_on_pause() const { return false; }

    /// Whether the match may have this input.
    virtual bool allows(const InputEvent& /*event*/) { return true; }
    virtual void note(const MatchUpdate& /*update*/) {}
    virtual void update(double /*now*/) {}
    virtual void draw(const Page& /*page*/) const {}
};

} // namespace hopstone
