#pragma once

#include "engine/core/random.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/sliced_run.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace hopstone {

/// The scores for bronze, silver and gold on one course.
struct Medals {
    static constexpr std::array<std::string_view, 3> names{"bronze", "silver", "gold"};

    std::array<int, 3> scores{};

    /// The medal for a score, from 0 for none to 3 for gold.
    [[nodiscard]] int earned_by(std::int64_t score) const {
        return static_cast<int>(std::ranges::count_if(scores, [=](int needed) { return score >= needed; }));
    }
    bool operator==(const Medals&) const = default;
};

/// The timing errors of the simulated players who each earn their medal about half the time.
inline constexpr std::array medal_jitters{12.0, 6.0, 3.0};

/// Sets a course's medals, a slice at a time and with the same answer on every machine. A faultless
/// player goes ahead and measures each jump. A crowd of each simulated player then tries it by
/// arithmetic alone, which is hundreds of times cheaper than flying.
class MedalSimulator {
public:
    explicit MedalSimulator(std::uint64_t seed);

    std::optional<Medals> work();

private:
    struct SimulatedPlayer {
        Score score;
        bool fallen = false;
    };

    void try_next_jump(EndlessRun& run);
    [[nodiscard]] Medals medians() const;

    SlicedRun run_;
    Autoplayer leader_;
    engine::Random random_;
    std::array<std::vector<SimulatedPlayer>, medal_jitters.size()> crowds_;
};

/// Runs a MedalSimulator to its end on this thread.
Medals medals_for(std::uint64_t seed);

} // namespace hopstone
