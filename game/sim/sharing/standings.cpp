#include "game/sim/sharing/standings.hpp"

#include <algorithm>

namespace hopstone {

std::vector<FriendFlag> flags_of(std::span<const BoardRow> rows, std::int64_t own_player) {
    std::vector<FriendFlag> flags;
    for (const BoardRow& row : rows) {
        if (row.player == own_player) {
            continue;
        }
        const auto planted = std::ranges::find(flags, row.platform, &FriendFlag::platform);
        if (planted != flags.end()) {
            ++planted->others;
        } else {
            flags.push_back({row.platform, row.name});
        }
    }
    std::ranges::sort(flags, {}, &FriendFlag::platform);
    return flags;
}

Overtaking overtaking_of(std::span<const BoardRow> rows, std::int64_t own_player, int best_before, int score) {
    Overtaking found;
    for (const BoardRow& row : rows) {
        if (row.player == own_player || row.score < best_before) {
            continue;
        }
        if (row.score >= score) {
            found.next = row;
        } else {
            found.passed.push_back(row.name);
        }
    }
    return found;
}

} // namespace hopstone
