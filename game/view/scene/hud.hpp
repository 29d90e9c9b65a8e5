#pragma once

#include "game/match/course_match.hpp"
#include "game/match/dodge_match.hpp"
#include "game/match/endless_match.hpp"
#include "game/match/party_match.hpp"
#include "game/match/replay_match.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/scene.hpp"

namespace hopstone {

/// What a hint must know of the player's controls.
struct Prompt {
    /// How to jump.
    Phrase jump;
    bool gamepad = false;
};

/// What is written over a scene.
class Hud {
public:
    virtual ~Hud() = default;

    virtual void advance(Seconds /*elapsed*/) {}
    /// The score, and what goes with it.
    virtual void draw(const Page& page) const = 0;
    /// What the player might do now, if there is anything to say.
    virtual void draw_advice(const Page& /*page*/, const Prompt& /*prompt*/) const {}
};

/// All that shows one match. The match must outlive it.
struct MatchView {
    std::unique_ptr<Scene> scene;
    std::unique_ptr<Hud> hud;
};

MatchView view_of(const EndlessMatch& match, const Props& props);
MatchView view_of(const PartyMatch& match, const Props& props);
MatchView view_of(const CourseMatch& match, const Props& props);
MatchView view_of(const DodgeMatch& match, const Props& props);
MatchView view_of(const JumpReplayMatch& match, const Props& props);
MatchView view_of(const CourseReplayMatch& match, const Props& props);
MatchView view_of(const DodgeReplayMatch& match, const Props& props);

} // namespace hopstone
