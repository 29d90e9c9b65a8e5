#include "game/sim/rules/components.hpp"

#include <cmath>

namespace hopstone {

Blueprint::Blueprint(Piece described)
    : piece(std::move(described)), range(range_of(piece)), top_speed(hopstone::top_speed(piece)),
      motion(action_of(piece.motion)) {
    for (const Spark& spark : piece.sparks) {
        spark_paths.push_back(action_of(spark, piece.size));
    }
}

Vec2 Blueprint::spark_at(std::size_t spark, Seconds time) const {
    const engine::Pose cage = pose_at(time);
    const Vec2 inside = spark_paths[spark].apply({}, time).position;
    return cage.position + (cage.angle == 0 ? inside : engine::rotation(cage.angle).apply(inside));
}

Vec2 Blueprint::top_at(double along, Seconds time) const {
    const engine::Pose pose = pose_at(time);
    return pose.position + engine::rotation(pose.angle).apply({along, piece.size.y / 2});
}

double Blueprint::distance_to_mark(double x, Seconds time) const {
    const double mark = piece.gate ? piece.mark_of_part(piece.part_at(x - piece.at.x)) : piece.mark;
    return std::abs(x - top_at(mark, time).x);
}

} // namespace hopstone
