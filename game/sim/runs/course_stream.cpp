#include "game/sim/runs/course_stream.hpp"

namespace hopstone {
CourseStream::CourseStream(World& world, StretchSource source) : source_(std::move(source)) {
    place_ball(world, add_next(world), 0);
    follow(world);
}

Entity CourseStream::add_next(World& world) {
    Entity platform;
    for (Piece& piece : source_()) {
        frontier_ = std::max(frontier_, piece.at.x);
        const Entity added = add_piece(world, std::move(piece));
        platform = platform ? platform : added;
    }
    return platform;
}

void CourseStream::follow(World& world) {
    const double x = world.ball().position.x;
    while (frontier_ < x + kept_ahead && world.registry.pool<Placed>().size() < most_pieces) {
        const Entity added = add_next(world);
        if (!added) {
            break;
        }
    }
    remove_pieces(world, [x](Entity, const auto& blueprint) { return blueprint->range.max.x < x - kept_behind; });
}

} // namespace hopstone
