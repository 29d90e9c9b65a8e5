#pragma once

#include "game/sim/rules/land_id.hpp"

namespace hopstone {

/// What can be told of a seed's course without proving it. This base is of a course that is planned no further than
/// its next stretch, as under rules 1.
class CourseOutline {
public:
    /// The platforms of one visit to a land.
    struct Visit {
        int first = 0;
        int count = 0;
    };

    virtual ~CourseOutline() = default;

    [[nodiscard]] virtual Visit visit_at(int platform) const {
        return {platform - platform % platforms_each_classic_land, platforms_each_classic_land};
    }
    /// The name of the set piece that a platform is in, or nothing. Platforms must be asked about in order.
    virtual std::string_view set_piece_at(int /*platform*/) { return {}; }
    /// Whether anything is known to move or kill on the way to this platform. Ask it of a new outline.
    virtual bool has_danger_by(int /*platform*/) { return false; }
};

} // namespace hopstone
