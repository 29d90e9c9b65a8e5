#pragma once

#include "game/sim/generator/journey/course_planner.hpp"
#include "game/sim/generator/journey/leg_generator.hpp"

namespace hopstone {

/// Rules 2. Like all of its folder, it is frozen once released: a seed names its course for ever.
class JourneyGenerator final : public LegGenerator {
public:
    JourneyGenerator(std::uint64_t seed, const Tuning& tuning) : LegGenerator(seed, tuning), planner_(seed) {}

private:
    [[nodiscard]] Piece first_platform() const override;

    std::optional<Leg> next_leg() override { return planner_.next(); }

    Proposal propose(Leg leg, double relaxation, engine::Random& random) const override;
    [[nodiscard]] double window_for(const Leg& leg) const;

    CoursePlanner planner_;
};

} // namespace hopstone
