#include "game/store/rows/progress_rows.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/runs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

// Measures goals and medals with simulated players.
//   hopstone_progress_survey ranks PLAYERS   after how many runs of Endless each rank is earned
//   hopstone_progress_survey medals DAYS     how often each player earns their medal, in 20 tries a day

namespace {

using namespace hopstone;
using namespace hopstone::testing;

constexpr int most_runs = 40;

/// These players know only the endless course, so the goals of other modes are taken as met.
bool is_met(const Achievements& done, const Target& goal) {
    return goal.deed == Deed::dodge_seconds || goal.deed >= Deed::courses || done.meets(goal);
}

/// A player takes long shots, and waits for bonuses, only while a goal asks for it.
std::vector<int> runs_for_each_rank(const std::vector<Rank>& ranks, double jitter, std::uint64_t first_number) {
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
        done.ledger.merge(deeds_of(played_run(journey_seed(first_number + static_cast<std::uint64_t>(run)), style)));
        while (open < ranks.size() &&
               std::ranges::all_of(ranks[open].goals, [&](const Target& goal) { return is_met(done, goal); })) {
            runs[open++] = run;
        }
    }
    return runs;
}

void survey_ranks(std::size_t players) {
    const std::vector<Rank> ranks = load_ranks(ASSETS_DIR "/goals.toml");
    for (const double jitter : medal_jitters) {
        std::vector<std::vector<int>> by_rank(ranks.size());
        for (std::size_t player = 0; player < players; ++player) {
            const std::vector<int> runs = runs_for_each_rank(ranks, jitter, 1000 * player);
            for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
                by_rank[rank].push_back(runs[rank]);
            }
        }
        fmt::print("jitter {:2}%, median runs for ranks 1 to {}:", jitter, ranks.size());
        for (std::vector<int>& runs : by_rank) {
            std::sort(runs.begin(), runs.end());
            fmt::print(" {}", runs[players / 2] > most_runs ? "-" : std::to_string(runs[players / 2]));
        }
        fmt::print("\n");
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

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    const std::size_t count = words.size() == 3 ? std::strtoul(words[2].c_str(), nullptr, 10) : 0;
    if (count == 0 || (words[1] != "ranks" && words[1] != "medals")) {
        throw std::invalid_argument("usage: hopstone_progress_survey ranks|medals N\n");
    }
    if (words[1] == "ranks") {
        survey_ranks(count);
    } else {
        survey_medals(count);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
