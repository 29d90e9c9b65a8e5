#include "game/sim/rooms/guest.hpp"

#include <algorithm>
#include <tuple>

namespace hopstone {

std::vector<Guest> ranked_guests(std::span<const Guest> guests) {
    std::vector<Guest> ranked;
    std::ranges::copy_if(guests, std::back_inserter(ranked), &Guest::is_in_game);
    const auto merit = [](const Guest& guest) {
        return std::tuple(guest.hearts > 0, guest.out_in, guest.points, guest.hearts, -guest.id);
    };
    std::ranges::sort(ranked, std::greater{}, merit);
    return ranked;
}

void settle_round(std::span<const RoundEntry> entries, int round) {
    const auto still_in = std::ranges::count_if(entries, [](const RoundEntry& one) { return one.guest->hearts > 0; });
    const auto going_out = std::ranges::count_if(
        entries, [](const RoundEntry& one) { return one.guest->hearts == 1 && !advances(one.flown.result); });
    if (still_in > 1 && going_out == still_in) {
        return;
    }
    for (const auto& [guest, flown] : entries) {
        if (guest->hearts > 0) {
            guest->points += flown.points;
            guest->hearts -= advances(flown.result) ? 0 : 1;
            guest->out_in = guest->hearts == 0 ? round : 0;
        }
    }
}

} // namespace hopstone
