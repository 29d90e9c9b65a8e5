// Measures the endless course over many seeds.
//   hopstone_survey fairness SEEDS [FIRST]     the promise and the variety, over 150 landings of each seed
//   hopstone_survey difficulty SEEDS [FIRST]   how far simulated players get, and what long shots do to their scores
//   hopstone_survey holds SEEDS [FIRST]        how many jumps one constant hold lands, or a repeated one
//   hopstone_survey design SEEDS [FIRST]       how often rules 2 builds what it planned
// The seeds count up from FIRST, or from J000001, so a long survey can be done in parts. FIRST = 1 surveys rules 1.

#include "game/sim/generator/journey/course_planner.hpp"
#include "tests/support/audit.hpp"
#include "tests/support/habits.hpp"
#include "tests/support/in_parallel.hpp"
#include "tests/support/runs.hpp"

#include <cstdio>
#include <fmt/format.h>
#include <numeric>

namespace {

using namespace hopstone;
using namespace hopstone::testing;

int survey_fairness(std::size_t seeds, std::uint64_t first) {
    const auto audits = for_seeds(seeds, first, [](std::uint64_t seed) {
        Audit audit = audit_seed(seed, 150);
        for (const std::string& fault : audit.faults) {
            fmt::print(stderr, "{}\n", fault);
        }
        return audit;
    });
    std::size_t faults = 0;
    Millis narrowest = full_charge;
    Millis longest_wait = 0;
    double least_varied = 1;
    Audit long_shots;
    std::map<std::string, std::pair<int, int>> seeds_and_latest;
    for (const Audit& audit : audits) {
        faults += audit.faults.size();
        long_shots.long_shots += audit.long_shots;
        long_shots.narrowest_long_shot = std::min(long_shots.narrowest_long_shot, audit.narrowest_long_shot);
        long_shots.widest_long_shot_share = std::max(long_shots.widest_long_shot_share, audit.widest_long_shot_share);
        narrowest = std::min(narrowest, audit.narrowest_window);
        longest_wait = std::max(longest_wait, audit.longest_wait);
        least_varied = std::min(least_varied, 1.0 * audit.varied_stretches / audit.stretches);
        for (const auto& [feature, platform] : audit.first_seen) {
            auto& [count, latest] = seeds_and_latest[feature];
            count += platform <= 150 ? 1 : 0;
            latest = std::max(latest, platform);
        }
    }
    fmt::print("{} seeds x 150 landings: {} faults, narrowest window {} ms, longest wait {} ms\n", seeds, faults,
               narrowest, longest_wait);
    if (long_shots.long_shots > 0) {
        fmt::print("{} long shots: narrowest window {} ms, and at most {:.0f}% of the safe jump's\n",
                   long_shots.long_shots, long_shots.narrowest_long_shot, 100 * long_shots.widest_long_shot_share);
    }
    fmt::print("more than still stone, platforms 30-150: {:.0f}% in the dullest seed\n", 100 * least_varied);
    for (const auto& [feature, seen] : seeds_and_latest) {
        fmt::print("{:8} in {} seeds by platform 150, first seen by platform {}\n", feature, seen.first, seen.second);
    }
    return faults == 0 ? 0 : 1;
}

struct Spread {
    int low;
    int median;
    int high;
    double mean;
};

/// `low` and `high` are the quartiles.
Spread spread_of(const std::vector<Score>& scores, int Score::*count) {
    std::vector<int> values;
    values.reserve(scores.size());
    for (const Score& score : scores) {
        values.push_back(score.*count);
    }
    std::sort(values.begin(), values.end());
    const std::size_t size = values.size();
    return {values[size / 4], values[size / 2], values[size * 3 / 4],
            std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(size)};
}

int survey_difficulty(std::size_t seeds, std::uint64_t first) {
    using LongShotPolicy = Autoplayer::LongShotPolicy;
    for (const double jitter : {12.0, 6.0, 3.0}) {
        for (const LongShotPolicy nerve : {LongShotPolicy::plays_safe, LongShotPolicy::takes_long_shots}) {
            const auto scores = for_seeds(
                seeds, first, [=](std::uint64_t seed) { return score_with_jitter(seed, jitter, 250, nerve); });
            const Spread landings = spread_of(scores, &Score::landings);
            const Spread points = spread_of(scores, &Score::points);
            fmt::print("jitter {:2}%, {}: median {} landings, quartiles {} and {}; median score {}, mean {:.0f}\n",
                       jitter, nerve == LongShotPolicy::plays_safe ? "safe jumps" : "long shots", landings.median,
                       landings.low, landings.high, points.median, points.mean);
        }
    }
    return 0;
}

int survey_holds(std::size_t seeds, std::uint64_t first) {
    const std::vector<Habits> of_seeds = for_seeds(seeds, first, habits_on);
    bool within_limits = true;
    for (std::size_t band = 0; band < jump_bands.size(); ++band) {
        HabitTally all;
        for (const Habits& habits : of_seeds) {
            all.add(habits.at(band));
        }
        const JumpBand& jumps = jump_bands.at(band);
        fmt::print(
            "jumps {}-{}: the best constant hold, {} ms, lands {:.1f}% (limit {:.0f}%); repeating the last lands {:.1f}%\n",
            jumps.first, jumps.last, all.best_hold(), 100 * all.best_hold_share(), 100 * jumps.limit,
            100 * all.repeating_share());
        within_limits =
            within_limits && all.best_hold_share() <= jumps.limit && all.repeating_share() < repeating_limit;
    }
    return within_limits ? 0 : 1;
}

std::string plan_name(const Leg& leg) {
    if (!leg.set_piece.empty()) {
        return std::string(leg.set_piece);
    }
    return leg.part == Leg::Part::long_shot ? "(long shots)" : "(other legs)";
}

bool is_as_planned(const Leg& leg, const Stretch& stretch) {
    const Piece& platform = stretch.front();
    return platform.kind == leg.recipe.surface && static_cast<bool>(platform.motion) == leg.recipe.travels() &&
           (stretch.size() > 1) == (leg.recipe.extra != Extra::none) &&
           (platform.long_shot > 0) == (leg.part == Leg::Part::long_shot);
}

int survey_design(std::size_t seeds, std::uint64_t first) {
    const auto of_seeds = for_seeds(seeds, first, [](std::uint64_t seed) {
        std::vector<std::pair<std::string, bool>> legs;
        const StretchSource course = journey_rules.course(seed);
        course();
        for (CoursePlanner itinerary(seed); legs.size() < 2 * std::size_t{platforms_each_round};) {
            const Leg leg = itinerary.next();
            legs.emplace_back(plan_name(leg), is_as_planned(leg, course()));
        }
        return legs;
    });
    std::map<std::string, std::pair<int, int>> built_and_planned;
    for (const auto& legs : of_seeds) {
        for (const auto& [name, built] : legs) {
            built_and_planned[name].first += built ? 1 : 0;
            ++built_and_planned[name].second;
        }
    }
    for (const auto& [name, count] : built_and_planned) {
        fmt::print("{:16} {} of {} jumps built as planned\n", name, count.first, count.second);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const std::size_t seeds = words.size() == 3 || words.size() == 4 ? std::strtoul(words[2].c_str(), nullptr, 10) : 0;
    const auto first = words.size() == 4 ? parse_seed(words[3]) : journey_seed(1);
    const std::map<std::string, int (*)(std::size_t, std::uint64_t)> surveys{{"fairness", survey_fairness},
                                                                             {"difficulty", survey_difficulty},
                                                                             {"holds", survey_holds},
                                                                             {"design", survey_design}};
    if (seeds > 0 && first && surveys.contains(words[1])) {
        return surveys.at(words[1])(seeds, *first);
    }
    std::fputs("usage: hopstone_survey fairness|difficulty|holds|design SEEDS [FIRST]\n", stderr);
    return 2;
}
