#pragma once

#include "game/sim/generator/adventure/grade.hpp"
#include "game/sim/generator/course_outline.hpp"
#include "game/sim/generator/journey/leg.hpp"
#include "game/sim/rules/charm.hpp"

#include <vector>

namespace hopstone {

/// A land's platforms begin with its gate, or in the first land with the start. The last land has the summit too.
inline constexpr int platforms_each_road_land = 15;
inline constexpr int summit_platform = (gates_on_the_road + 1) * platforms_each_road_land;

/// The platform of the whole road on which a run begins: the first, or the one before the camp's gate.
constexpr int first_platform_from(int camp) {
    return camp == 0 ? 0 : camp * platforms_each_road_land - 1;
}

/// What is planned for one platform of the road.
struct RoadLeg {
    enum class Place : std::uint8_t { within_land, before_gate, gate, after_gate };

    Leg leg{};
    Place place = Place::within_land;
    Gate charms{};
};

/// The whole of the Adventure's road, by the platforms' numbers. Of the first, only the land and the top matter.
std::vector<RoadLeg> plan_road(std::uint64_t seed, const Grade& grade);

/// Platforms count from the run's own first.
class RoadOutline final : public CourseOutline {
public:
    RoadOutline(std::uint64_t seed, const Tuning& tuning)
        : road_(plan_road(seed, grade_numbered(tuning.grade))), first_(first_platform_from(tuning.camp)) {}

    [[nodiscard]] Visit visit_at(int platform) const override {
        const int land = std::min((first_ + platform) / platforms_each_road_land, gates_on_the_road);
        return {land * platforms_each_road_land - first_, platforms_each_road_land};
    }

    std::string_view set_piece_at(int platform) override {
        const int number = first_ + platform;
        return number <= summit_platform ? road_[static_cast<std::size_t>(number)].leg.set_piece : "";
    }

private:
    std::vector<RoadLeg> road_;
    int first_;
};

} // namespace hopstone
