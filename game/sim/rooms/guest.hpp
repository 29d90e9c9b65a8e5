#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/rooms/round.hpp"

#include <span>

namespace hopstone {

inline constexpr int room_hearts = 3;
inline constexpr std::size_t most_room_players = 100;
/// Those who only watch included.
inline constexpr std::size_t most_room_guests = 120;

/// What everyone in a room knows of one of them.
struct Guest {
    int id = 0;
    std::string name{};
    BallId ball = BallId::pip;
    bool watches = false;
    /// A player with none jumps as a ghost.
    int hearts = 0;
    int points = 0;
    /// The round that took their last heart, or 0.
    int out_in = 0;
    /// The games that they have won in this room.
    int wins = 0;

    /// Whether they began this game, and did not come late or watch.
    [[nodiscard]] bool is_in_game() const { return hearts > 0 || out_in > 0; }
};

/// Those in the game, best first: whoever is still in by points, then the rest by how long they lasted.
std::vector<Guest> ranked_guests(std::span<const Guest> guests);

/// A guest, and what became of their jump. One who made none has missed.
struct RoundEntry {
    Guest* guest;
    RoundResult flown;
};

/// Gives the points and takes the hearts. If all of two or more who are left would go out, none does.
void settle_round(std::span<const RoundEntry> entries, int round);

} // namespace hopstone
