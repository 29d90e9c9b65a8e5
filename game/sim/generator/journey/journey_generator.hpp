#pragma once

#include "game/sim/generator/generator.hpp"
#include "game/sim/generator/journey/course_planner.hpp"
#include "game/sim/generator/proof.hpp"

#include <optional>
#include <vector>

namespace hopstone {

/// Rules 2. Like all of its folder, it is frozen once released: a seed names its course for ever.
class JourneyGenerator final : public Generator {
public:
    JourneyGenerator(std::uint64_t seed, const Tuning& tuning) : seed_(seed), tuning_(tuning), planner_(seed) {}

    std::optional<Stretch> work() override;
    void skip(Stretch made) override;

private:
    /// The search for one stretch.
    struct Search {
        Leg leg;
        engine::Random random;
        int attempts = 0;
        Stretch proposal{};
        /// All must hold. There are none once the proposal is refused.
        std::vector<Proof> proofs{};
    };

    [[nodiscard]] int next_number() const { return last_.front().stretch + 1; }
    [[nodiscard]] double window_for(const Leg& leg) const;
    void propose(Search& search) const;
    void accept(Stretch stretch);

    std::uint64_t seed_;
    Tuning tuning_;
    CoursePlanner planner_;
    Stretch before_last_;
    Stretch last_;
    std::optional<Search> search_;
};

} // namespace hopstone
