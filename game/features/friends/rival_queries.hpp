#pragma once

#include "game/store/store.hpp"

namespace hopstone {

/// How the player has done against one name.
struct RivalTally {
    std::string name;
    int won = 0;
    int lost = 0;
    int tied = 0;
    /// The rival's challenge that was raced last.
    std::string challenge{};
};

/// The rivals, most recently raced first.
std::vector<RivalTally> recent_rivals(Store& store, std::int64_t most);
/// Takes the races so far against this name out of recent_rivals(). The runs stay.
bool remove_rival(Store& store, const std::string& name, Timestamp now);
/// Undoes the removal that was made at this time.
bool restore_rival(Store& store, const std::string& name, Timestamp removed_at);

} // namespace hopstone
