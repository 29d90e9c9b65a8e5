#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hopstone {

/// A player's best in one of a board's tables.
struct BoardRow {
    int rank = 0;
    std::string name{};
    int score = 0;
    std::int64_t run = 0;
    std::int64_t player = 0;
    /// The last platform that the run reached.
    int platform = 0;
    /// Whether it was on a course that was new to its player, as far as the board can tell.
    bool fresh = true;

    bool operator==(const BoardRow&) const = default;
};

/// Where one or more friends fell.
struct FriendFlag {
    int platform = 0;
    /// The friend with the best score among them.
    std::string name;
    int others = 0;

    bool operator==(const FriendFlag&) const = default;
};

/// A flag for each platform, in their order, from rows that are best first.
std::vector<FriendFlag> flags_of(std::span<const BoardRow> rows, std::int64_t own_player);

/// What a run did to a player's place among the others.
struct Overtaking {
    /// Those who were ahead and are now behind, best first.
    std::vector<std::string> passed{};
    /// The nearest who is still ahead.
    std::optional<BoardRow> next{};
    /// Whether the run is still waiting because the board could not take it.
    bool is_unsent = false;
};

/// Of equal scores, the board ranks the earlier first, so a friend must be beaten to be passed.
Overtaking overtaking_of(std::span<const BoardRow> rows, std::int64_t own_player, int best_before, int score);

} // namespace hopstone
