#pragma once

#include "game/sim/runs/replay.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace hopstone {

/// Something that a goal can ask for.
enum class Deed : std::uint8_t {
    // The most in one run.
    platform,
    score,
    lands,
    streak,
    perfects,
    quick_chain,
    long_shots_in_run,
    dodge_seconds,
    charms,
    summit_grade,
    whole_road_grade,
    drill_first_tries,
    // Added up over every run. is_total() lists these.
    quick,
    long_shots,
    perfect_long_shots,
    banks,
    ramps,
    springs,
    prizes,
    rides,
    perfect_rides,
    perfect_ice,
    crumbles,
    hazards,
    set_pieces,
    gates,
    summits,
    drills,
    // Worked out from the entries for each charm, each course and each Daily.
    kinds_of_charm,
    courses,
    stars,
    dailies,
    bronzes,
    silvers,
    golds,
};

// clang-format off
inline constexpr std::array<std::string_view, 35> deed_names{
    "platform", "score", "lands", "streak", "perfects", "quick_chain", "long_shots_in_run", "dodge_seconds", "charms",
    "summit_grade", "whole_road_grade", "drill_first_tries",
    "quick", "long_shots", "perfect_long_shots", "banks", "ramps", "springs", "prizes", "rides", "perfect_rides",
    "perfect_ice", "crumbles", "hazards", "set_pieces", "gates", "summits", "drills",
    "kinds_of_charm", "courses", "stars", "dailies", "bronzes", "silvers", "golds"};
// clang-format on

constexpr std::string_view name_of(Deed deed) {
    return deed_names.at(static_cast<std::size_t>(deed));
}

/// What some runs have done, by name. Merging is the same in any order, so it can always be worked
/// out again from the runs.
class Ledger {
public:
    using Amounts = std::map<std::string, std::int64_t, std::less<>>;

    Ledger() = default;
    explicit Ledger(Amounts amounts) : amounts_(std::move(amounts)) {}

    /// Adds to a total, or raises a best.
    void note(std::string_view name, std::int64_t amount);
    void note(Deed deed, std::int64_t amount) { note(name_of(deed), amount); }
    void merge(const Ledger& more);

    [[nodiscard]] std::int64_t operator[](std::string_view name) const;
    [[nodiscard]] const Amounts& amounts() const { return amounts_; }

private:
    Amounts amounts_;
};

// Entries that there is one of for each course, day, charm or grade. Each is followed by its id or number.
inline constexpr std::string_view course_stars_entry = "course/";
inline constexpr std::string_view daily_best_entry = "daily/";
inline constexpr std::string_view daily_tries_entry = "tries/";
/// A Daily under rules 1 has no medals, but keeps up a streak.
inline constexpr std::string_view classic_daily_entry = "classic_daily/";
inline constexpr std::string_view charm_entry = "charm/";
/// The furthest gate that has been reached at a grade, and whether its summit has.
inline constexpr std::string_view camp_entry = "camp/";
inline constexpr std::string_view summit_entry = "summit/";

inline std::string grade_entry(std::string_view entry, int grade) {
    return std::string(entry) + std::to_string(grade);
}

/// Counts what a run of jumps does as its log grows, and looks at each jump once.
class DeedCounter {
public:
    void count_new_jumps(const JumpLog& log, const Tuning& tuning);
    [[nodiscard]] Ledger ledger() const;

private:
    void count_landing(const JumpLog& log, const JumpRecord& jump, const Tuning& tuning);

    Ledger ledger_;
    std::set<LandId> lands_;
    std::size_t jumps_counted_ = 0;
    int standing_on_ = 0;
    /// A prize is paid after its jump has landed, so the last jump's is kept out of the ledger until another follows.
    bool has_last_prize_ = false;
    bool just_arrived_ = false;
    int quick_chain_ = 0;
};

/// Notes the deeds that a run's score says by itself.
void note_score(Ledger& ledger, const Score& score, int platform);

/// What a run of jumps did, by its log's own account.
Ledger deeds_in(const JumpLog& log, const Tuning& tuning);

} // namespace hopstone
