#include "game/sim/progress/goals.hpp"

#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <algorithm>
#include <charconv>

namespace hopstone {
namespace {

using engine::Value;

std::pair<Deed, int> read_deed(const Value& goal) {
    return {static_cast<Deed>(goal.at("deed").choice(deed_names)),
            static_cast<int>(goal.at("amount").whole(1, 1000000))};
}

Rank read_rank(const Value& table) {
    table.allow_only({"ball", "trail", "goals"});
    Rank rank{};
    if (const Value* ball = table.find("ball")) {
        rank.reward = static_cast<BallId>(ball->choice(ball_names));
    } else {
        rank.reward = static_cast<TrailId>(table.at("trail").choice(trail_names));
    }
    const auto goals = table.at("goals").list();
    if (goals.size() != rank.goals.size()) {
        table.fail("a rank has three goals");
    }
    std::ranges::transform(goals, rank.goals.begin(), [](const Value& goal) {
        goal.allow_only({"deed", "amount", "formerly", "or"});
        const auto [deed, amount] = read_deed(goal);
        const auto other = [&goal](std::string_view key) {
            const Value* given = goal.find(key);
            return given != nullptr ? std::optional(read_deed(*given)) : std::nullopt;
        };
        return Target{deed, amount, other("formerly"), other("or")};
    });
    return rank;
}

/// Calls visit(what follows the prefix, amount) for each entry that begins with it.
template <typename Visit> void each_entry(const Ledger& ledger, std::string_view prefix, Visit visit) {
    const Ledger::Amounts& amounts = ledger.amounts();
    for (auto entry = amounts.lower_bound(prefix); entry != amounts.end() && entry->first.starts_with(prefix);
         ++entry) {
        visit(std::string_view(entry->first).substr(prefix.size()), entry->second);
    }
}

} // namespace

std::vector<Rank> load_ranks(const std::string& path) {
    const Value file = Value::parse(engine::read_file(path, engine::mebibyte), path);
    file.require_format(1, "goals");
    std::vector<Rank> ranks;
    for (const Value& table : file.at("rank").list()) {
        ranks.push_back(read_rank(table));
    }
    return ranks;
}

std::string daily_entry(std::string_view entry, Day day) {
    return std::string(entry) + std::to_string(daily_number(day));
}

std::int64_t Achievements::amount_of(Deed deed) const {
    const auto days_with_medal = [this](int least) {
        return std::ranges::count_if(medals, [&](const auto& day) { return medal_on(day.first) >= least; });
    };
    std::int64_t amount = 0;
    if (deed == Deed::courses || deed == Deed::stars) {
        each_entry(ledger, course_stars_entry,
                   [&](std::string_view, std::int64_t stars) { amount += deed == Deed::stars ? stars : 1; });
    } else if (deed == Deed::kinds_of_charm) {
        each_entry(ledger, charm_entry, [&](std::string_view, std::int64_t) { ++amount; });
    } else if (deed == Deed::dailies) {
        for (const std::string_view entry : {daily_tries_entry, classic_daily_entry}) {
            each_entry(ledger, entry, [&](std::string_view, std::int64_t) { ++amount; });
        }
    } else if (deed == Deed::bronzes) {
        amount = days_with_medal(1);
    } else if (deed == Deed::silvers) {
        amount = days_with_medal(2);
    } else if (deed == Deed::golds) {
        amount = days_with_medal(3);
    } else {
        amount = ledger[name_of(deed)];
    }
    return amount;
}

std::int64_t Achievements::progress_on(const Target& goal) const {
    const auto is_met = [this](const auto& other) { return other && amount_of(other->first) >= other->second; };
    const bool is_met_otherwise =
        is_met(goal.formerly) || is_met(goal.alternative) || (!skipped.empty() && skipped.contains(goal.id()));
    return is_met_otherwise ? goal.amount : std::min<std::int64_t>(amount_of(goal.deed), goal.amount);
}

std::size_t Achievements::ranks_earned(std::span<const Rank> ranks) const {
    const auto is_complete = [this](const Rank& rank) {
        return std::ranges::all_of(rank.goals, [this](const Target& goal) { return meets(goal); });
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(ranks, is_complete) - ranks.begin());
}

std::int64_t Achievements::best_on(Day day) const {
    return ledger[daily_entry(daily_best_entry, day)];
}

std::int64_t Achievements::tries_on(Day day) const {
    return ledger[daily_entry(daily_tries_entry, day)];
}

const Medals* Achievements::medals_of(Day day) const {
    const auto found = medals.find(day);
    return found != medals.end() ? &found->second : nullptr;
}

int Achievements::medal_on(Day day) const {
    const Medals* set = medals_of(day);
    return set != nullptr ? set->earned_by(best_on(day)) : 0;
}

int Achievements::streak_up_to(Day today) const {
    const auto played = [this](Day day) {
        return tries_on(day) > 0 || ledger[daily_entry(classic_daily_entry, day)] > 0;
    };
    int streak = 0;
    for (Day day = played(today) ? today : today - 1; played(day); --day) {
        ++streak;
    }
    return streak;
}

std::vector<Day> Achievements::days_played() const {
    std::vector<Day> days;
    each_entry(ledger, daily_tries_entry, [&](std::string_view text, std::int64_t) {
        int number = 0;
        std::from_chars(text.data(), text.data() + text.size(), number);
        days.push_back(first_daily + number - 1);
    });
    return days;
}

} // namespace hopstone
