#pragma once

#include "engine/core/random.hpp"
#include "game/sim/generator/journey/leg.hpp"
#include "game/sim/generator/proof.hpp"
#include "game/sim/progress/jump_group.hpp"

#include <atomic>

namespace hopstone {

inline constexpr std::size_t jumps_in_a_drill = 10;

/// Makes the jumps of a drill, a slice at a time. Each is laid out and proved as the endless course's are, from a
/// platform of its own.
class DrillCourse {
public:
    struct Order {
        std::variant<JumpGroup, LandId> subject;
        std::uint64_t seed = 0;
    };

    explicit DrillCourse(const Order& order) : subject_(order.subject), random_(order.seed) {}

    /// Each world has a ball at rest.
    std::optional<std::vector<World>> work();
    /// From 0 to 1. Any thread may ask.
    [[nodiscard]] double progress() const { return progress_; }

private:
    [[nodiscard]] Leg draw_leg();
    void propose();

    std::variant<JumpGroup, LandId> subject_;
    engine::Random random_;
    std::vector<World> made_;
    double last_hold_ = 0;
    Leg leg_;
    Piece takeoff_;
    Stretch proposal_;
    std::optional<Proof> proof_;
    std::atomic<double> progress_ = 0;
};

} // namespace hopstone
