#include "game/features/data/bundle.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/store/damage.hpp"
#include "tests/support/store/kills.hpp"
#include "tests/support/store/power_cuts.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <cstdio>
#include <cstdlib>
#include <fmt/format.h>

// Tries to make the score store lose something.
//   hopstone_store_survey damage FLIPS       flips that many bits, and cuts the file at every page
//   hopstone_store_survey power-cuts STRIDE  fails every STRIDE-th write and sync
//   hopstone_store_survey kills KILLS        kills a process as it stores runs
//   hopstone_store_survey fill RUNS FILE     writes a data file of that many runs, to measure with
//   hopstone_store_survey leave JUMPS FOLDER adds an unfinished run of that many jumps to a store, likewise

namespace {

using namespace hopstone::testing;

int list_faults(const std::vector<std::string>& faults) {
    for (const std::string& fault : faults) {
        fmt::print(stderr, "{}\n", fault);
    }
    return faults.empty() ? 0 : 1;
}

int report_damage(int flips) {
    const DamageReport report = survey_damage(flips);
    fmt::print(
        "{} cases: {} faults. The player was told in {}, and in those {} of the {} runs in no backup were rescued\n",
        report.cases, report.faults.size(), report.told, report.rescued, report.at_risk);
    return list_faults(report.faults);
}

int report_power_cuts(int stride) {
    int status = 0;
    for (const PowerCutReport& report : survey_power_cuts(stride)) {
        fmt::print("{}: {} operations, {} cases, {} faults\n", report.job, report.operations, report.cases,
                   report.faults.size());
        status |= list_faults(report.faults);
    }
    return status;
}

int report_kills(int kills) {
    // A new store now and then, or checking it would be most of what is killed.
    constexpr int kills_for_each_store = 50;
    KillReport all;
    for (int done = 0; done < kills; done += kills_for_each_store) {
        const Scratch folder;
        const KillReport report = kill_while_storing(folder.path(), std::min(kills - done, kills_for_each_store),
                                                     static_cast<std::uint64_t>(done));
        all = {all.stored + report.stored, all.lost + report.lost, all.troubles + report.troubles};
    }
    fmt::print("{} kills: {} of {} acknowledged saves lost, and {} openings with trouble\n", kills, all.lost,
               all.stored, all.troubles);
    return all.lost + all.troubles == 0 ? 0 : 1;
}

int write_data_file(int runs, const std::string& path) {
    const Scratch folder;
    hopstone::Store store(folder.path(), hopstone::testing::test_clock());
    store_many_runs(store, runs, hopstone::testing::test_day);
    hopstone::export_bundle(store, {"", folder.path()}, path);
    return 0;
}

int leave_run_open(int jumps, const std::string& folder) {
    hopstone::Store store(folder, hopstone::testing::test_clock());
    store_played_run(store, journey_seed(7), jumps, true);
    return 0;
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    if (words.size() == 4 && words[1] == "fill") {
        return write_data_file(std::stoi(words[2]), words[3]);
    }
    if (words.size() == 4 && words[1] == "leave") {
        return leave_run_open(std::stoi(words[2]), words[3]);
    }
    const int count = words.size() == 3 ? std::stoi(words[2]) : 0;
    if (count > 0 && words[1] == "damage") {
        return report_damage(count);
    }
    if (count > 0 && words[1] == "power-cuts") {
        return report_power_cuts(count);
    }
    if (count > 0 && words[1] == "kills") {
        return report_kills(count);
    }
    std::fputs("usage: hopstone_store_survey damage|power-cuts|kills N, fill N FILE, or leave N FOLDER\n", stderr);
    return 2;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
