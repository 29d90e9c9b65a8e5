#pragma once

#include "game/match/render_state.hpp"
#include "game/match/setup.hpp"
#include "game/sim/runs/playback.hpp"

#include <memory>
#include <vector>

namespace hopstone {

/// A ghost and the player keep different times, so a moving platform is not where it was for the rival.
Vec2 platform_drift(const World& world, int platform, Seconds from, Seconds to);

/// Makes a rival's jumps one at a time, leaving each platform when the player does.
class Ghost {
public:
    explicit Ghost(Rival rival);

    /// Call after each of the player's steps. `leaving` is whether they are in the air and will not stay.
    void follow(const World& player, bool leaving);

    [[nodiscard]] const Rival& rival() const { return rival_; }
    /// What the rival had scored by this platform, or in all if they never came so far.
    [[nodiscard]] int score_at(int platform) const;
    [[nodiscard]] GhostState render_state() const;

private:
    [[nodiscard]] const std::vector<JumpRecord>& jumps() const { return rival_.replay->jumping().jumps; }
    void leave(int player_platform);

    Rival rival_;
    std::vector<Score> scores_;
    Playback playback_;
    Events events_;
    std::size_t next_jump_ = 0;
    /// The jump that the ghost is making, or null.
    const JumpRecord* jump_ = nullptr;
    int left_platform_ = 0;
    Vec2 position_;
    Vec2 previous_position_;
};

} // namespace hopstone
