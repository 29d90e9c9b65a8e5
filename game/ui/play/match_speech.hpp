#pragma once

#include "game/match/jump_match.hpp"
#include "game/ui/ui.hpp"
#include "game/view/scene/hud.hpp"

namespace hopstone {

/// Puts into words what a match of jumps only shows: each landing and verdict, the hearts, the land and the hints.
class MatchSpeech {
public:
    MatchSpeech(Ui& ui, const JumpMatch& match, const MatchView& view)
        : ui_(ui), match_(match), scene_(*view.scene), hud_(*view.hud) {}

    void note(const MatchUpdate& update);
    /// Call each frame. Hints are given only `in_play`.
    void update(bool in_play);

private:
    void say_if_changed(const Phrase& text, std::string& last);

    Ui& ui_;
    const JumpMatch& match_;
    const Scene& scene_;
    const Hud& hud_;
    // As they were last said.
    std::string verdict_;
    std::string hearts_;
    std::string land_;
    std::string hint_;
    std::optional<int> gate_;
};

} // namespace hopstone
