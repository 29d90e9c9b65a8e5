#include "game/sim/rules/components.hpp"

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

} // namespace hopstone
