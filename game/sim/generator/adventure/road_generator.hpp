#pragma once

#include "game/sim/generator/adventure/road.hpp"
#include "game/sim/generator/journey/leg_generator.hpp"

namespace hopstone {

/// The Adventure's road, at the tuning's grade and from its camp. Like all of its folder, it is frozen once released.
class RoadGenerator final : public LegGenerator {
public:
    RoadGenerator(std::uint64_t seed, const Tuning& tuning)
        : LegGenerator(seed, tuning), grade_(grade_numbered(tuning.grade)), road_(plan_road(seed, grade_)),
          reached_(static_cast<std::size_t>(first_platform_from(tuning.camp))) {}

private:
    [[nodiscard]] Piece first_platform() const override;
    std::optional<Leg> next_leg() override;
    Proposal propose(Leg leg, double relaxation, engine::Random& random) const override;

    [[nodiscard]] Piece beside_last(double gap, double width) const;
    [[nodiscard]] double window_for(const Leg& leg, double relaxation) const;
    [[nodiscard]] double hold_that_clears(Leg leg, const Takeoff& takeoff, double relaxation) const;
    [[nodiscard]] Stretch with_hazard(Leg leg, const Takeoff& takeoff, double window, Seconds cycle,
                                      engine::Random& random) const;
    [[nodiscard]] Stretch with_pad_in_gap(Leg leg, const Takeoff& takeoff, double relaxation,
                                          engine::Random& random) const;
    [[nodiscard]] Stretch lay_out(Leg leg, double relaxation, Seconds cycle, engine::Random& random) const;

    const Grade& grade_;
    std::vector<RoadLeg> road_;
    /// The place in `road_` of the platform that is being made.
    std::size_t reached_;
};

} // namespace hopstone
