#include "game/match/slow_moment.hpp"
#include "game/store/rows/progress_rows.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/game/habit_player.hpp"
#include "tests/support/game/listener.hpp"
#include "tests/support/in_parallel.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/runs.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

// Measures goals, medals, the coach and big moments with simulated players.
//   hopstone_progress_survey ranks PLAYERS   after how many runs of Endless, or of the Adventure, each rank is earned
//   hopstone_progress_survey medals DAYS     how often each player earns their medal, in 20 tries a day
//   hopstone_progress_survey habits PLAYERS  what Your jumps makes of 300 jumps by each, with a known error and habit
//   hopstone_progress_survey moments RUNS    how often each big moment comes

namespace {

using namespace hopstone;
using namespace hopstone::testing;

constexpr int most_runs = 40;

/// These players make no courses, Dailies or drills, so those goals are taken as met, unless there is another way.
bool is_met(const Achievements& done, const Target& goal) {
    const bool is_elsewhere = goal.deed >= Deed::courses || name_of(goal.deed).starts_with("drill");
    return (is_elsewhere && !goal.alternative) || done.meets(goal);
}

/// A player takes long shots, and waits for bonuses, only while a goal asks for it. With `grade` 0 they play Endless.
std::vector<int> runs_for_each_rank(const std::vector<Rank>& ranks, double jitter, int grade,
                                    std::uint64_t first_number) {
    std::vector<int> runs(ranks.size(), most_runs + 1);
    Achievements done;
    std::size_t open = 0;
    for (int run = 1; run <= most_runs && open < ranks.size(); ++run) {
        PlayStyle style{.jitter_percent = jitter, .last_platform = 150};
        for (const Target& goal : ranks[open].goals) {
            const bool wants_long_shots =
                name_of(goal.deed).find("long_shots") != std::string_view::npos && !is_met(done, goal);
            style.nerve = wants_long_shots ? Autoplayer::LongShotPolicy::takes_long_shots : style.nerve;
            style.waits_for_prizes = style.waits_for_prizes || goal.deed == Deed::prizes;
        }
        const Ruleset rules = grade > 0 ? adventure_rules(grade) : journey_rules;
        const std::uint64_t seed = seed_under(rules, first_number + static_cast<std::uint64_t>(run));
        done.ledger.merge(deeds_of(played_run(seed, style, rules.tables.front())));
        while (open < ranks.size() &&
               std::ranges::all_of(ranks[open].goals, [&](const Target& goal) { return is_met(done, goal); })) {
            runs[open++] = run;
        }
    }
    return runs;
}

void survey_ranks(std::size_t players) {
    const std::vector<Rank> ranks = load_ranks(ASSETS_DIR "/goals.toml");
    for (const auto& [jitter, grade] : {std::pair{12.0, 2}, {6.0, 4}, {12.0, 0}, {6.0, 0}, {3.0, 0}}) {
        std::vector<std::vector<int>> by_rank(ranks.size());
        for (std::size_t player = 0; player < players; ++player) {
            const std::vector<int> runs = runs_for_each_rank(ranks, jitter, grade, 1000 * player);
            for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
                by_rank[rank].push_back(runs[rank]);
            }
        }
        fmt::print("jitter {:2}%, {}, median runs for ranks 1 to {}:", jitter, grade > 0 ? "Adventure" : "Endless",
                   ranks.size());
        for (std::vector<int>& runs : by_rank) {
            std::sort(runs.begin(), runs.end());
            fmt::print(" {}", runs[players / 2] > most_runs ? "-" : std::to_string(runs[players / 2]));
        }
        fmt::print("\n");
        std::fflush(stdout);
    }
}

int score_on(const std::vector<Piece>& course, std::uint64_t player_seed, double jitter, int enough) {
    EndlessRun run(journey_rules, listed_course(course));
    Autoplayer player(player_seed, jitter);
    while (!run.over() && run.world().score().points < enough) {
        run.play(player.choose(run.world()).jump);
    }
    return run.world().score().points;
}

void survey_medals(std::size_t days) {
    constexpr std::uint64_t tries = 20;
    std::array<int, 3> earned{};
    for (Day day = first_daily; day < first_daily + static_cast<Day>(days); ++day) {
        const std::uint64_t seed = daily_seed(day);
        const Medals medals = medals_for(seed);
        std::vector<Piece> course;
        for (const StretchSource source = journey_rules.course(seed); course.size() < 700;) {
            std::ranges::copy(source(), std::back_inserter(course));
        }
        for (std::size_t medal = 0; medal < earned.size(); ++medal) {
            const int needed = medals.scores.at(medal);
            for (std::uint64_t attempt = 0; attempt < tries; ++attempt) {
                earned.at(medal) +=
                    score_on(course, seed * tries + attempt, medal_jitters.at(medal), needed) >= needed ? 1 : 0;
            }
        }
        fmt::print("Daily {}: {}\n", daily_number(day), fmt::join(medals.scores, ", "));
    }
    fmt::print("of {} tries each, bronze, silver and gold were earned in {}\n", days * tries, fmt::join(earned, ", "));
}

struct HabitCase {
    const char* name;
    KnownFaults faults;
    std::optional<Habit> truth;
};

bool names_habit(const std::optional<Habit>& found, const std::optional<Habit>& truth) {
    return found && truth ? found->kind == truth->kind && found->group == truth->group && found->ms * truth->ms > 0
                          : !found && !truth;
}

void survey_habits(std::size_t count) {
    const std::array cases{
        HabitCase{"no habit", {}, std::nullopt},
        HabitCase{"40 ms short on long gaps", {.on_long_gaps = -40}, Habit{.group = JumpGroup::long_gaps, .ms = -1}},
        HabitCase{"150 ms late on movers", {.late_on_movers = 150}, Habit{Habit::Kind::press, JumpGroup::moving, 1}},
        HabitCase{"200 ms late on movers", {.late_on_movers = 200}, Habit{Habit::Kind::press, JumpGroup::moving, 1}}};
    HabitPlayers players;
    for (const double error : {3.0, 6.0, 12.0}) {
        for (HabitCase known : cases) {
            known.faults.error_percent = error;
            int right = 0;
            int wrong = 0;
            std::vector<double> errors;
            for (std::uint64_t player = 1; player <= count; ++player) {
                const JumpStatistics found = statistics_of(players.play(known.faults, player, 300));
                right += names_habit(found.habit, known.truth) ? 1 : 0;
                wrong += found.habit && !names_habit(found.habit, known.truth) ? 1 : 0;
                errors.push_back(found.error_percent.value());
            }
            const auto near =
                std::ranges::count_if(errors, [=](double found) { return std::abs(found - error) <= error / 5; });
            fmt::print(
                "{:2}%, {}: of {}, right in {} and wrong in {}; the error is within a fifth in {}, from {:.1f} to {:.1f}\n",
                error, known.name, count, right, wrong, near, std::ranges::min(errors), std::ranges::max(errors));
            std::fflush(stdout);
        }
    }
}

/// Makes a jump, and counts its moments by name.
void count_moments(EndlessRun& run, const Jump& jump, SlowMomentPicker& picker, int best,
                   std::map<std::string, int>& counts) {
    const World before = run.world();
    for (Events events; !run.over() && find_event<Launched>(events) == nullptr;) {
        run.step(command_for(run.world(), jump), events);
    }
    ++counts["jumps"];
    const bool is_to_pass = best > 0 && before.score().points <= best;
    if (const auto moment =
            run.over() ? std::nullopt : picker.pick(run, is_to_pass ? std::optional(best) : std::nullopt)) {
        ++counts[moment->cause == SlowMoment::Cause::record ? "slowed for a record" : "slowed near an edge"];
    }
    const Outcome outcome = run.last_jump().outcome;
    run.wait_until(outcome.step);
    if (advances(outcome.result) && !run.over()) {
        const Piece& reached = *platform_piece(run.world(), outcome.platform);
        const bool is_long_shot = reached.long_shot > 0 && outcome.platform > before.platform() + 1;
        counts["perfect long shots"] += is_long_shot && outcome.result == Result::perfect ? 1 : 0;
        counts["broken streaks"] += before.score().streak >= 2 && outcome.result == Result::landed ? 1 : 0;
        counts["set pieces cleared"] +=
            reached.set_piece && !platform_piece(run.world(), outcome.platform + 1)->set_piece ? 1 : 0;
    }
}

/// Each player takes the long shots of every other run.
void survey_moments(std::size_t runs) {
    for (const double jitter : {20.0, 12.0, 6.0, 3.0}) {
        SlowMomentPicker picker;
        std::map<std::string, int> counts;
        int best = 0;
        for (std::uint64_t number = 1; number <= runs; ++number) {
            EndlessRun run = run_on(journey_seed(number));
            Autoplayer player(number, jitter,
                              number % 2 == 0 ? Autoplayer::LongShotPolicy::takes_long_shots
                                              : Autoplayer::LongShotPolicy::plays_safe);
            while (!run.over() && run.world().platform() < 150) {
                count_moments(run, player.choose(run.world()).jump, picker, best, counts);
            }
            best = std::max(best, run.world().score().points);
        }
        fmt::print("jitter {:2}%, in {} runs: {}\n", jitter, runs, counts);
    }
}

/// An exact player who takes every long shot, and then one with a 6% error beside the same player by sight.
void survey_ear(std::size_t seeds) {
    constexpr double error = 6;
    constexpr int most_jumps = 150;
    const auto compare = [](std::uint64_t number) {
        const std::uint64_t seed = journey_seed(number);
        const RunByEar exact = play_by_ear(seed, {.choice = 2}, 100);
        const int by_ear = play_by_ear(seed, {.error_percent = error}, most_jumps).platform;
        EndlessRun run = run_on(seed);
        Autoplayer player(seed, error);
        for (int jump = 0; jump < most_jumps && !run.over(); ++jump) {
            run.play(player.choose(run.world()).jump);
        }
        fmt::print(
            "seed {:2}: {} of 100 landed ({} movers, {} sparks, {} long shots); at 6%, {} by ear and {} by sight\n",
            number, exact.landings, exact.on_movers, exact.past_sparks, exact.long_shots, by_ear,
            run.world().platform());
        std::fflush(stdout);
        return std::pair{by_ear, run.world().platform()};
    };
    std::pair<int, int> total;
    for (const auto& [by_ear, by_sight] : for_seeds(seeds, 1, compare)) {
        total = {total.first + by_ear, total.second + by_sight};
    }
    fmt::print("at 6%, {} platforms in all by ear, and {} by sight\n", total.first, total.second);
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    const std::size_t count = words.size() == 3 ? std::strtoul(words[2].c_str(), nullptr, 10) : 0;
    const std::map<std::string, void (*)(std::size_t)> surveys{{"ranks", survey_ranks},
                                                               {"medals", survey_medals},
                                                               {"habits", survey_habits},
                                                               {"moments", survey_moments},
                                                               {"ear", survey_ear}};
    if (count == 0 || !surveys.contains(words[1])) {
        throw std::invalid_argument("usage: hopstone_progress_survey ranks|medals|habits|moments|ear N\n");
    }
    surveys.at(words[1])(count);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
