// Measures the endless course over many seeds.
//   hopstone_survey fairness SEEDS [FIRST]     the promise and the variety, over 150 landings of each seed
//   hopstone_survey difficulty SEEDS [FIRST]   how far simulated players get
// The seeds count up from FIRST, or from 1, so a long survey can be done in parts.

#include "tests/support/audit.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cstdio>
#include <thread>

namespace {

using namespace hopstone;
using namespace hopstone::testing;

/// The results for `count` seeds, using every core.
template <typename Measure> auto for_seeds(std::size_t count, std::uint64_t first, Measure measure) {
    std::vector<decltype(measure(0))> results(count);
    std::atomic<std::size_t> next = 0;
    std::vector<std::thread> workers;
    for (unsigned core = 0; core < std::max(std::thread::hardware_concurrency(), 1U); ++core) {
        workers.emplace_back([&] {
            for (std::size_t index = next++; index < count; index = next++) {
                results[index] = measure(first + index);
            }
        });
    }
    for (std::thread& worker : workers) {
        worker.join();
    }
    return results;
}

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
    std::map<std::string, std::pair<int, int>> seeds_and_latest;
    for (const Audit& audit : audits) {
        faults += audit.faults.size();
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
    fmt::print("more than still stone, platforms 30-150: {:.0f}% in the dullest seed\n", 100 * least_varied);
    for (const auto& [feature, seen] : seeds_and_latest) {
        fmt::print("{:8} in {} seeds by platform 150, first seen by platform {}\n", feature, seen.first, seen.second);
    }
    return faults == 0 ? 0 : 1;
}

int survey_difficulty(std::size_t seeds, std::uint64_t first) {
    for (const double jitter : {12.0, 6.0, 3.0}) {
        auto runs =
            for_seeds(seeds, first, [=](std::uint64_t seed) { return landings_with_jitter(seed, jitter, 250); });
        std::sort(runs.begin(), runs.end());
        fmt::print("jitter {:2}%: median {} landings, quartiles {} and {}\n", jitter, runs[seeds / 2], runs[seeds / 4],
                   runs[seeds * 3 / 4]);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const std::size_t seeds = words.size() == 3 || words.size() == 4 ? std::strtoul(words[2].c_str(), nullptr, 10) : 0;
    const std::uint64_t first = words.size() == 4 ? std::strtoull(words[3].c_str(), nullptr, 10) : 1;
    if (seeds > 0 && words[1] == "fairness") {
        return survey_fairness(seeds, first);
    }
    if (seeds > 0 && words[1] == "difficulty") {
        return survey_difficulty(seeds, first);
    }
    std::fputs("usage: hopstone_survey fairness|difficulty SEEDS [FIRST]\n", stderr);
    return 2;
}
