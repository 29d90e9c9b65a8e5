#pragma once

#include "engine/core/random.hpp"
#include "game/sim/generator/journey/leg.hpp"

#include <array>
#include <deque>
#include <span>
#include <vector>

namespace hopstone {

/// Decides the jumps of a seed, a land at a time: what each is made of, how far and how high.
/// It never hears what became of them, so a course can be taken up again at any platform.
class CoursePlanner {
public:
    static constexpr int dawn_platforms = 13;
    static constexpr int land_platforms = 16;
    static_assert(dawn_platforms + 5 * land_platforms == platforms_each_round);

    explicit CoursePlanner(std::uint64_t seed) : random_(seed, 3) {}

    /// The first leg leads to platform 1.
    Leg next();

private:
    using Legs = std::vector<Leg>;

    void plan_land();
    [[nodiscard]] LandId next_land();
    [[nodiscard]] Legs opening(LandId land);
    [[nodiscard]] Legs middle(LandId land, std::size_t count);
    [[nodiscard]] Legs finale(LandId land);
    [[nodiscard]] Recipe filler(LandId land);
    void introduce(Recipe& recipe);
    [[nodiscard]] double similar_jumps(double hold, std::span<const Leg> ahead) const;
    [[nodiscard]] double choose_hold(const Leg& leg, std::span<const Leg> ahead);
    [[nodiscard]] double choose_rise(const Leg& leg, double wanted_top);

    engine::Random random_;
    std::deque<Leg> planned_;
    int platforms_planned_ = 0;
    Leg last_;
    /// The holds of the last few jumps, as a player who plays safe makes them.
    std::deque<double> recent_holds_;

    std::size_t lands_planned_ = 0;
    std::array<LandId, land_names.size()> round_{LandId::dawn, LandId::bamboo,  LandId::glacier,
                                                 LandId::dusk, LandId::lantern, LandId::orrery};
    /// Each land's last set piece, so that no land ends the same way twice running.
    std::array<std::string_view, land_names.size()> last_set_piece_{};
    /// The themes that have been shown so far.
    std::vector<Recipe> introduced_;
};

} // namespace hopstone
