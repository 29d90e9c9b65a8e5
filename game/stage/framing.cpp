#include "game/stage/framing.hpp"

#include "game/generator/classic/difficulty.hpp"
#include "game/course/stretch.hpp"
#include "game/art/scenery.hpp"

namespace hopstone {
namespace {

constexpr double edge_margin = 0.25;
/// From the middle of the view back to the ball's platform.
constexpr double look_ahead = 2.9;
/// The longest jump, and some sight beyond it.
constexpr double course_sight = 11.5;
/// The top left corner of a course's view, where the strokes are written.
constexpr Vec2 tally_corner{3.5, 3.3};

Bounds whole_course(const World& world) {
    Bounds all = Bounds::around(world.ball().position, {0.5, 0.5});
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        Bounds part = visible_part(placed.piece(), placed.blueprint->range);
        part.max.y += placed.piece().kind == Kind::goal ? 2 : 0;
        all = all.joined(part);
    }
    return all;
}

/// What lies within a jump or so of the ball, the way that it faces.
Bounds course_ahead(const World& world, const Bounds& here) {
    const Vec2 ball = world.ball().position;
    const Bounds sight =
        Bounds::around(ball, {0.5, 4.5}).joined(Bounds::around(ball + Vec2{world.facing * course_sight, 0}, {0, 4.5}));
    Bounds needed = here;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Bounds part = visible_part(placed.piece(), placed.blueprint->range);
        if (part.overlaps(sight)) {
            needed = needed.joined({sight.nearest(part.min), sight.nearest(part.max)});
        }
    }
    return needed;
}

/// Where the ball can be while it stays on its platform. Of a long one, only the part near it.
Bounds underfoot(const World& world) {
    const Bounds ball = Bounds::around(world.ball().position, {ball_radius, ball_radius});
    const auto* placed = world.registry.find<Placed>(world.ball().support);
    if (placed == nullptr || (placed->piece().size.x > 5 && !placed->piece().motion)) {
        return ball;
    }
    Bounds range = visible_part(placed->piece(), placed->blueprint->range);
    range.min.y = placed->piece().motion ? range.min.y : std::max(range.min.y, ball.min.y - 0.7);
    return range;
}

} // namespace

Vec2 least_view(const World& world, Vec2 pixels) {
    if (world.free_roam) {
        return {17, 10.4};
    }
    // An upright window has no width to spare.
    return {stretch_limit.x + (pixels.y > pixels.x ? 2 * edge_margin : 1.0), stretch_limit.y + 1.15};
}

Bounds needed_for_jump(const World& world) {
    Bounds needed = underfoot(world);
    if (world.free_roam) {
        return course_ahead(world, needed);
    }
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        if (placed.piece().stretch == world.platform + 1) {
            needed = needed.joined(visible_part(placed.piece(), placed.blueprint->range));
        }
    }
    return needed;
}

Vec2 including(Vec2 centre, Vec2 span, const Bounds& wanted) {
    for (const int axis : {0, 1}) {
        const double least = wanted.max[axis] - span[axis] / 2;
        const double most = wanted.min[axis] + span[axis] / 2;
        centre[axis] = least <= most ? std::clamp(centre[axis], least, most) : (least + most) / 2;
    }
    return centre;
}

Vec2 frame_rest(const World& world, Vec2 span) {
    const Bounds here = underfoot(world);
    const Bounds needed = needed_for_jump(world);
    const double ground = engine::mix(here.centre().y + 0.35, needed.min.y + 0.7, 0.5);
    Vec2 centre{here.centre().x + world.facing * (world.free_roam ? 4.5 : look_ahead),
                ground + (ground_line - 0.5) * span.y};
    if (world.free_roam) {
        // A course that fits is shown whole, and none is left for empty sky.
        const Bounds all = whole_course(world).grown(0.5);
        for (const int axis : {0, 1}) {
            const double spare = (all.size()[axis] - span[axis]) / 2;
            const double middle = all.centre()[axis];
            centre[axis] = spare > 0 ? std::clamp(centre[axis], middle - spare, middle + spare + 3 * axis)
                                     : middle - axis * spare * 0.55;
        }
    }
    centre = including(centre, span, needed.grown(edge_margin));
    const Vec2 ball = world.ball().position;
    const bool by_tally = world.free_roam && ball.x < centre.x - span.x / 2 + tally_corner.x;
    return including(centre, span,
                     {ball - ball_radius, ball + Vec2{ball_radius, by_tally ? tally_corner.y : ball_radius}});
}

bool hangs_overhead(const World& world, const Piece& piece) {
    return !world.free_roam && (piece.kind == Kind::sparks || std::holds_alternative<Spin>(piece.motion.path));
}

bool hazard_ahead(const World& world) {
    const auto pieces = world.registry.pool<Placed>().components();
    return std::any_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        return placed.piece().stretch == world.platform + 1 && hangs_overhead(world, placed.piece());
    });
}

bool shows_every_piece(const World& world, const Bounds& view) {
    const auto pieces = world.registry.pool<Placed>().components();
    return std::all_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        const Vec2 middle = visible_part(placed.piece(), placed.blueprint->range).centre();
        return view.contains(middle);
    });
}

} // namespace hopstone
