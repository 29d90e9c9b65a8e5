#pragma once

#include "game/match/jump_match.hpp"
#include "game/match/replay_match.hpp"
#include "game/view/art/style/placement.hpp"
#include "game/view/scene/scene.hpp"

namespace hopstone {

/// What a hint must know of the player's controls.
struct Prompt {
    /// How to jump.
    Phrase jump;
    /// The device in the player's hand, as the language files name it.
    std::string_view device;
};

/// What is written over a scene.
class Hud {
public:
    virtual ~Hud() = default;

    virtual void advance(Seconds /*elapsed*/) {}
    /// The score, and what goes with it.
    virtual void draw(const Page& page) const = 0;
    /// The hint that draw_advice() would give, for speech.
    [[nodiscard]] virtual Phrase hint(const Prompt& /*prompt*/) const { return {}; }
    /// What the player might do now, if there is anything to say.
    virtual void draw_advice(const Page& /*page*/, const Prompt& /*prompt*/) const {}
    /// A line about the match that has ended, for its result card.
    [[nodiscard]] virtual Phrase summary() const { return {}; }

protected:
    /// A hint, where it covers nothing.
    void draw_hint(const Page& page, std::string_view text) const { draw_plate(page, {text}, hint_placer_); }
    /// Shows the charge if it is being counted, or why the last jump missed, or else `hint`.
    void draw_jump_advice(const Page& page, const JumpMatch& match, const Words& words, Phrase hint) const;

private:
    Placer hint_placer_;
};

/// All that shows one match. The match must outlive it.
struct MatchView {
    std::unique_ptr<Scene> scene;
    std::unique_ptr<Hud> hud;
};

/// The scene, with the replay's score and name over it. A `caption` takes the place of its table and seed.
MatchView replay_view(std::unique_ptr<Scene> scene, const ReplayMatch& match, const Looks& looks,
                      const std::optional<Phrase>& caption = {});

} // namespace hopstone
