#pragma once

#include "game/sim/outfits/outfits.hpp"
#include "game/sim/progress/deeds.hpp"
#include "game/sim/progress/medals.hpp"
#include "game/sim/rulesets/daily.hpp"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hopstone {

struct Target {
    Deed deed;
    int amount;
    /// A goal that this one has replaced. Meeting that still counts, so that nobody loses a rank.
    std::optional<std::pair<Deed, int>> formerly{};
    /// Another way to meet it, which is shown beside it.
    std::optional<std::pair<Deed, int>> alternative{};

    /// Such as "platform_8".
    [[nodiscard]] std::string id() const { return std::string(name_of(deed)) + '_' + std::to_string(amount); }
};

/// Three goals that are open together, and what meeting them all gives.
struct Rank {
    std::array<Target, 3> goals;
    Outfit reward;
};

/// Throws engine::BadInput with the file, the line and the cause.
std::vector<Rank> load_ranks(const std::string& path);

/// All that a player has done.
struct Achievements {
    Ledger ledger{};
    /// Each Daily's medal scores, for the days on which they have been worked out.
    std::map<Day, Medals> medals{};
    /// The ids of the goals that the player has chosen to pass over. They count as met.
    std::set<std::string, std::less<>> skipped{};

    [[nodiscard]] std::int64_t amount_of(Deed deed) const;
    /// Up to the goal's amount.
    [[nodiscard]] std::int64_t progress_on(const Target& goal) const;
    [[nodiscard]] bool meets(const Target& goal) const { return progress_on(goal) == goal.amount; }
    /// How many ranks are complete, which is also the place of the one that is open.
    [[nodiscard]] std::size_t ranks_earned(std::span<const Rank> ranks) const;

    /// The furthest of the Adventure's gates that has been reached at a grade, or 0.
    [[nodiscard]] int camp_at(int grade) const {
        return static_cast<int>(std::min<std::int64_t>(ledger[grade_entry(camp_entry, grade)], gates_on_the_road));
    }

    [[nodiscard]] bool has_summit(int grade) const { return ledger[grade_entry(summit_entry, grade)] > 0; }

    [[nodiscard]] std::int64_t best_on(Day day) const;
    [[nodiscard]] std::int64_t tries_on(Day day) const;
    [[nodiscard]] const Medals* medals_of(Day day) const;
    /// The medal that a day's best earned, from 0 for none to 3 for gold.
    [[nodiscard]] int medal_on(Day day) const;
    [[nodiscard]] std::vector<Day> days_played() const;
    /// How many days running the Daily was played, up to today or yesterday.
    [[nodiscard]] int streak_up_to(Day today) const;
};

/// The ledger's name for one of a Daily's entries.
std::string daily_entry(std::string_view entry, Day day);

} // namespace hopstone
