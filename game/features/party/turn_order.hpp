#pragma once

#include "game/match/setup.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace hopstone {

/// Whose turn it is, and who is left. Players count from 0.
class TurnOrder {
public:
    explicit TurnOrder(const PartyRules& rules)
        : lives_(static_cast<std::size_t>(rules.players), rules.lives), turn_(rules.first_player % rules.players) {}

    [[nodiscard]] int players() const { return static_cast<int>(lives_.size()); }
    [[nodiscard]] int turn() const { return turn_; }
    [[nodiscard]] int lives_of(int player) const { return lives_.at(static_cast<std::size_t>(player)); }

    /// The last one left.
    [[nodiscard]] std::optional<int> winner() const {
        const auto is_in = [](int lives) { return lives > 0; };
        const auto first = static_cast<int>(std::find_if(lives_.begin(), lives_.end(), is_in) - lives_.begin());
        return std::count_if(lives_.begin(), lives_.end(), is_in) == 1 ? std::optional(first) : std::nullopt;
    }

    void lose_life() { --lives_.at(static_cast<std::size_t>(turn_)); }

    void pass_on() {
        do {
            turn_ = (turn_ + 1) % players();
        } while (lives_of(turn_) == 0);
    }

private:
    std::vector<int> lives_;
    int turn_;
};

} // namespace hopstone
