#pragma once

#include "game/match/render_state.hpp"
#include "game/sim/sharing/finish_proof.hpp"

namespace hopstone {

/// Makes a finish's jumps that landed, one for each that the player lands.
class CourseGhost {
public:
    CourseGhost(std::shared_ptr<const ProvedFinish> finish, bool is_own)
        : finish_(std::move(finish)), is_own_(is_own) {}

    /// Call after each of the player's steps.
    void follow(const World& player, const Events& events);

    [[nodiscard]] const ProvedFinish& finish() const { return *finish_; }
    [[nodiscard]] bool is_own() const { return is_own_; }
    /// Nothing until the ghost has a position.
    [[nodiscard]] std::optional<GhostState> render_state() const;

private:
    std::shared_ptr<const ProvedFinish> finish_;
    bool is_own_;
    /// How many flights the ghost should have begun, the flight that it is in or waiting for, and its step in that.
    std::size_t wanted_ = 0;
    std::size_t flight_ = 0;
    std::size_t step_ = 0;
    std::optional<Vec2> position_;
    Vec2 previous_position_{0, 0};
};

} // namespace hopstone
