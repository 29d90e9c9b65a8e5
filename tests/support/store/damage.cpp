#include "tests/support/store/damage.hpp"

#include "engine/core/random.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <fmt/format.h>

#include <set>

namespace hopstone::testing {

namespace {

constexpr std::size_t page_size = 4096;

bool same_score(const RunEntry& a, const RunEntry& b) {
    return a.ranking() == b.ranking() && a.seed == b.seed && a.score == b.score;
}

/// Empty if the runs are as they must be once the player has been told.
std::string fault_after_telling(const PlayedFolder& played, const StoredRuns& found) {
    for (const auto& [id, run] : played.backed_up) {
        if (!found.contains(id) || !same_run(found.at(id), run)) {
            return fmt::format("run {} of the backup is not there", id);
        }
    }
    for (const auto& [id, run] : found) {
        if (!played.all.contains(id) || !same_score(played.all.at(id).entry, run.entry)) {
            return fmt::format("run {} has a score that was never made", id);
        }
    }
    return {};
}

std::string fault_in_silence(const PlayedFolder& played, const StoredRuns& found) {
    const bool all_right = std::ranges::equal(
        found, played.all, [](const auto& a, const auto& b) { return same_run(a.second, b.second); });
    return all_right ? "" : "a run changed unseen";
}

void try_store(const PlayedFolder& played, const std::string& content, const std::string& name, DamageReport& report) {
    const Scratch folder;
    played.copy_to(folder);
    folder.write("scores.db", content);

    Store store(folder.path(), test_clock());
    const StoredRuns found = runs_in(store);
    const std::int64_t new_run = store_score(store, 1000);
    const bool told = store.file().trouble() != StoreTrouble::none;
    std::string fault = told ? fault_after_telling(played, found) : fault_in_silence(played, found);
    Store next_time(folder.path(), test_clock());
    if (!next_time.load(new_run) || next_time.file().trouble() != StoreTrouble::none) {
        fault = "saving did not go on: " + store.file().trouble_detail();
    }

    ++report.cases;
    if (told) {
        ++report.told;
        report.at_risk += static_cast<int>(played.all.size() - played.backed_up.size());
        report.rescued += static_cast<int>(found.size() - played.backed_up.size());
    }
    if (!fault.empty()) {
        report.faults.push_back(fmt::format("{}: {}", name, fault));
    }
}

} // namespace

DamageReport survey_damage(int flips) {
    const PlayedFolder played;
    const std::string sound = contents_of(played.folder / "scores.db");
    DamageReport report;
    engine::Random random(1);
    std::set<std::size_t> flipped;
    while (std::ssize(flipped) < flips) {
        const std::size_t bytes = flipped.size() % 10 == 0 ? page_size : sound.size();
        const auto bit = random.below(8 * bytes);
        if (flipped.insert(bit).second) {
            std::string content = sound;
            content[bit / 8] = static_cast<char>(content[bit / 8] ^ (1 << (bit % 8)));
            try_store(played, content, fmt::format("bit {} of byte {}", bit % 8, bit / 8), report);
        }
    }
    for (std::size_t size = 0; size < sound.size(); size += page_size) {
        try_store(played, sound.substr(0, size), fmt::format("cut to {} bytes", size), report);
    }
    return report;
}

} // namespace hopstone::testing
