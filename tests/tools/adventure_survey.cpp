// Measures the Adventure with simulated players. Each survey fails if a figure is outside its limit.
//   hopstone_adventure_survey roads SEEDS      the promises, on that many roads of each grade
//   hopstone_adventure_survey summits SEEDS    how often each grade's player finishes, and any constant hold
//   hopstone_adventure_survey camps PLAYERS    the jumps that the 20% player takes to grade 1's summit, using camps
//   hopstone_adventure_survey charms SEEDS     which charms are in the best hands, and what choosing well is worth

#include "tests/support/in_parallel.hpp"
#include "tests/support/road_model.hpp"

#include <fmt/format.h>
#include <map>

namespace {

using namespace hopstone;
using namespace hopstone::testing;

bool survey_roads(std::size_t seeds) {
    bool is_fair = true;
    for (int grade = 1; grade <= grade_count; ++grade) {
        RoadAudit all;
        for (const RoadAudit& audit : for_seeds(seeds, 1, [=](std::uint64_t number) {
                 return audit_road({grade, number});
             })) {
            all.faults.insert(all.faults.end(), audit.faults.begin(), audit.faults.end());
            all.narrowest_window = std::min(all.narrowest_window, audit.narrowest_window);
            all.narrowest_charm = std::min(all.narrowest_charm, audit.narrowest_charm);
            all.longest_wait = std::max(all.longest_wait, audit.longest_wait);
            all.returns += audit.returns;
        }
        for (const std::string& fault : all.faults) {
            fmt::print(stderr, "{}\n", fault);
        }
        fmt::print("grade {}: {} faults; narrowest window {} ms and charm {} ms; longest wait {} ms; {} returns\n",
                   grade, all.faults.size(), all.narrowest_window, all.narrowest_charm, all.longest_wait, all.returns);
        std::fflush(stdout);
        is_fair = is_fair && all.faults.empty();
    }
    return is_fair;
}

struct Attempt {
    bool is_at_summit = false;
    /// The furthest platform that any one hold reaches.
    int by_constant_hold = 0;
    /// The jumps and the misses, by what the stretch ahead has most notably.
    std::map<std::string_view, std::pair<int, int>> by_feature;
};

int furthest_by_constant_hold(const Road& road, const std::vector<Piece>& pieces) {
    // A miss at a gate is free, so a hold that is stuck there would go on for ever.
    constexpr int most_jumps_in_place = 8;
    int furthest = 0;
    for (Millis hold = 300; hold <= 1300; hold += 20) {
        EndlessRun run(road.rules(), listed_course(pieces), adventure_mode().goal);
        for (int in_place = 0; !run.over() && in_place < most_jumps_in_place;) {
            run.play({0, hold});
            in_place = advances(run.last_jump().outcome.result) ? 0 : in_place + 1;
        }
        furthest = std::max(furthest, run.world().platform());
    }
    return furthest;
}

Attempt attempt(const Road& road) {
    const std::vector<Piece> pieces = road.pieces();
    Attempt made{.by_constant_hold = furthest_by_constant_hold(road, pieces), .by_feature = {}};
    EndlessRun run(road.rules(), listed_course(pieces), adventure_mode().goal);
    Autoplayer player(road.seed(), grade_numbered(road.grade).error_percent);
    while (!run.over()) {
        const World& world = run.world();
        auto& [jumps, misses] =
            made.by_feature[outlook_of(world).is_at_gate ? "gate" : features_of(world, world.platform() + 1).back()];
        run.play(player.choose(world).jump);
        ++jumps;
        misses += run.last_jump().outcome.result == Result::missed ? 1 : 0;
    }
    made.is_at_summit = run.reached_goal();
    return made;
}

bool survey_summits(std::size_t seeds) {
    bool is_within_limits = true;
    for (int grade = 1; grade <= grade_count; ++grade) {
        Attempt all;
        double finished = 0;
        for (const Attempt& one : for_seeds(seeds, 1, [=](std::uint64_t number) { return attempt({grade, number}); })) {
            finished += one.is_at_summit ? 100 / static_cast<double>(seeds) : 0;
            all.by_constant_hold = std::max(all.by_constant_hold, one.by_constant_hold);
            for (const auto& [feature, count] : one.by_feature) {
                all.by_feature[feature].first += count.first;
                all.by_feature[feature].second += count.second;
            }
        }
        fmt::print(
            "grade {}: the {}% player finishes {:.1f}%; a constant hold gets no further than platform {}\n  missed:",
            grade, grade_numbered(grade).error_percent, finished, all.by_constant_hold);
        for (const auto& [feature, count] : all.by_feature) {
            fmt::print(" {} {:.0f}%", feature, 100.0 * count.second / count.first);
        }
        fmt::print("\n");
        std::fflush(stdout);
        is_within_limits = is_within_limits && finished >= 25 && finished <= 65 && all.by_constant_hold < 90;
    }
    return is_within_limits;
}

/// Each try is on a new road, from the furthest camp so far.
std::size_t jumps_to_summit(std::uint64_t player) {
    std::size_t jumps = 0;
    for (Road road{1, 1000 * player};; ++road.number) {
        const Replay replay = recorded_adventure(road, grade_numbered(1).error_percent);
        jumps += replay.jumping().jumps.size();
        if (reaches_summit(replay)) {
            return jumps;
        }
        // A run from a camp takes that gate's charm again.
        road.camp += static_cast<int>(charms_in(replay.jumping()).all().size()) - (road.camp > 0 ? 1 : 0);
    }
}

bool survey_camps(std::size_t players) {
    std::vector<std::size_t> jumps = for_seeds(players, 1, jumps_to_summit);
    std::ranges::sort(jumps);
    fmt::print("jumps to grade 1's summit: median {}, and at most {}\n", jumps[players / 2], jumps.back());
    return jumps[players / 2] < 250;
}

struct Worth {
    double points = 0;
    double summits = 0;
};

/// A way through the gates.
struct Strategy {
    Hand hand;
    bool takes_long_shots = false;
    Worth worth{};
};

Worth worth_of(const RoadModel& model, const Strategy& strategy, int runs, engine::Random random) {
    Worth worth;
    for (int run = 0; run < runs; ++run) {
        const RoadModel::Ending ending = model.play(strategy.hand, strategy.takes_long_shots, random);
        worth.points += static_cast<double>(ending.points) / runs;
        worth.summits += ending.is_at_summit ? 1.0 / runs : 0;
    }
    return worth;
}

/// What one player should choose on one road.
struct Choices {
    std::array<Strategy, 2> best;
    /// Of choosing at random, with whichever way of taking long shots suits each aim.
    Worth at_random;
};

Choices best_choices(const RoadModel& model, std::uint64_t seed) {
    constexpr std::size_t hands = 243;
    std::vector<Strategy> all(2 * hands);
    std::array<Worth, 2> means{};
    for (std::size_t number = 0; number < all.size(); ++number) {
        Strategy& strategy = all[number];
        for (std::size_t rest = number; const Gate& gate : model.gates()) {
            strategy.hand.add(gate.at(rest % 3));
            rest /= 3;
        }
        strategy.takes_long_shots = number >= hands;
        strategy.worth = worth_of(model, strategy, 40, {seed, 1});
        means.at(number / hands).points += strategy.worth.points / hands;
        means.at(number / hands).summits += strategy.worth.summits / hands;
    }
    Choices choices{{}, {std::max(means[0].points, means[1].points), std::max(means[0].summits, means[1].summits)}};
    for (std::size_t aim = 0; const auto measure : {&Worth::points, &Worth::summits}) {
        // The best of many is partly luck, so the leaders are tried again, and the winner is measured afresh.
        const auto by_worth = [measure](const Strategy& strategy) { return strategy.worth.*measure; };
        std::ranges::stable_sort(all, std::greater{}, by_worth);
        std::vector<Strategy> leaders(all.begin(), all.begin() + 30);
        for (Strategy& leader : leaders) {
            leader.worth = worth_of(model, leader, 300, {seed, 2});
        }
        Strategy& best = choices.best.at(aim++) = *std::ranges::max_element(leaders, {}, by_worth);
        best.worth = worth_of(model, best, 1000, {seed, 3});
    }
    return choices;
}

bool survey_charms(std::size_t seeds) {
    bool is_within_limits = true;
    std::array<std::array<int, 2>, charm_names.size()> picks{};
    for (int grade = 1; grade <= grade_count; ++grade) {
        Worth well;
        Worth at_random;
        // Half of the players press quickly.
        for (const Choices& choices : for_seeds(seeds, 1, [=](std::uint64_t number) {
                 return best_choices({{grade, number}, grade_numbered(grade).error_percent, number % 2 == 0}, number);
             })) {
            well = {well.points + choices.best[0].worth.points, well.summits + choices.best[1].worth.summits};
            at_random = {at_random.points + choices.at_random.points, at_random.summits + choices.at_random.summits};
            for (std::size_t aim = 0; aim < choices.best.size(); ++aim) {
                for (const Charm charm : choices.best.at(aim).hand.all()) {
                    ++picks.at(static_cast<std::size_t>(charm)).at(aim);
                }
            }
        }
        const auto count = static_cast<double>(seeds);
        fmt::print("grade {}: choosing well scores {:.0f} against {:.0f}, and finishes {:.0f}% against {:.0f}%\n",
                   grade, well.points / count, at_random.points / count, 100 * well.summits / count,
                   100 * at_random.summits / count);
        is_within_limits =
            is_within_limits && well.points >= 1.25 * at_random.points && well.summits >= 1.25 * at_random.summits;
    }
    const double hands = static_cast<double>(seeds) * grade_count / 100;
    for (std::size_t charm = 0; charm < picks.size(); ++charm) {
        const auto [for_score, for_survival] = picks.at(charm);
        const double share = (for_score + for_survival) / hands / 2;
        fmt::print("{:9} in {:2.0f}% of the best hands: {:2.0f}% for score and {:2.0f}% for survival\n",
                   charm_names.at(charm), share, for_score / hands, for_survival / hands);
        is_within_limits = is_within_limits && share > 0 && share <= 40;
    }
    return is_within_limits;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const std::size_t count = words.size() == 3 ? std::strtoul(words[2].c_str(), nullptr, 10) : 0;
    const std::map<std::string, bool (*)(std::size_t)> surveys{
        {"roads", survey_roads}, {"summits", survey_summits}, {"camps", survey_camps}, {"charms", survey_charms}};
    if (count > 0 && surveys.contains(words[1])) {
        return surveys.at(words[1])(count) ? 0 : 1;
    }
    std::fputs("usage: hopstone_adventure_survey roads|summits|camps|charms N\n", stderr);
    return 2;
}
