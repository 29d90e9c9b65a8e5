#include "game/view/scene/framing.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/sim/generator/classic/composer.hpp"
#include "game/view/lands/scenery_canvas.hpp"

namespace hopstone {
namespace {

constexpr double edge_margin = 0.25;
/// From the middle of the view back to the ball's platform.
constexpr double look_ahead = 2.9;
constexpr double course_look_ahead = 4.5;
/// The longest jump, and some view beyond it.
constexpr double course_reach = 11.5;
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
    const Bounds nearby = Bounds::around(ball, {0.5, 4.5})
                              .joined(Bounds::around(ball + Vec2{world.facing() * course_reach, 0}, {0, 4.5}));
    Bounds needed = here;
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Bounds part = visible_part(placed.piece(), placed.blueprint->range);
        if (part.overlaps(nearby)) {
            needed = needed.joined({nearby.nearest(part.min), nearby.nearest(part.max)});
        }
    }
    return needed;
}

/// Where the ball can be while it stays on its platform. Of a long one, only the part near it.
Bounds underfoot(const World& world) {
    const Bounds ball = Bounds::around(world.ball().position, {ball_radius, ball_radius});
    const auto* placed = world.registry.find<Placed>(world.ball().support);
    const bool on_long_ground = placed != nullptr && placed->piece().size.x > 5 && !placed->piece().motion;
    if (placed == nullptr || on_long_ground) {
        return ball;
    }
    Bounds range = visible_part(placed->piece(), placed->blueprint->range);
    range.min.y = placed->piece().motion ? range.min.y : std::max(range.min.y, ball.min.y - 0.7);
    return range;
}

/// The middle of a view that has the ball's platform `behind` its middle, and the jump on its ground line.
Vec2 over_ground(const World& world, Vec2 span, const Bounds& needed, double behind) {
    const Bounds here = underfoot(world);
    const double ground = engine::mix(here.centre().y + 0.35, needed.min.y + 0.7, 0.5);
    return {here.centre().x + world.facing() * behind, ground + (ground_line - 0.5) * span.y};
}

/// How high the ball may go on its way to a platform of the journey, if it goes straight there.
std::optional<double> top_of_jump(const World& world, int target) {
    const Piece* from = platform_piece(world, world.platform());
    const Piece* to = platform_piece(world, target);
    if (from == nullptr || to == nullptr || !to->land) {
        return std::nullopt;
    }
    const double top = highest_point(*from, *to).y;
    // Any higher, and the way is by a pad.
    return top - from->top() < stretch_limit.y ? std::optional(top) : std::nullopt;
}

class EndlessFraming : public Framing {
public:
    [[nodiscard]] Vec2 least_view(const World& /*world*/, Vec2 pixels) const override {
        // An upright window has no width to spare.
        return {stretch_limit.x + (pixels.y > pixels.x ? 2 * edge_margin : 1.0), stretch_limit.y + 1.15};
    }

    [[nodiscard]] Vec2 frame_rest(const World& world, Vec2 span) const override {
        const int furthest = world.platform() + (long_shot_on_offer(world) != nullptr ? 2 : 1);
        Bounds needed = underfoot(world);
        for (const Placed& placed : world.registry.pool<Placed>().components()) {
            if (placed.piece().stretch > world.platform() && placed.piece().stretch <= furthest) {
                needed = needed.joined(visible_part(placed.piece(), placed.blueprint->range));
            }
        }
        Vec2 centre = over_ground(world, span, needed, look_ahead);
        centre.y = std::max(centre.y, top_of_jump(world, furthest).value_or(world.floor) + edge_margin - span.y / 2);
        centre = including(centre, span, needed.grown(edge_margin));
        return including(centre, span, Bounds::around(world.ball().position, {ball_radius, ball_radius}));
    }

    [[nodiscard]] std::optional<double> lean_after_miss(double distance) const override {
        return std::min(0.55 * distance, 4.0);
    }

    [[nodiscard]] bool follows_flights() const override { return false; }
    [[nodiscard]] bool is_in_order() const override { return true; }

    [[nodiscard]] Vec2 gaze(const World& world) const override {
        const auto* next = world.registry.find<Placed>(find_platform(world, world.platform() + 1));
        if (next == nullptr) {
            return {world.facing(), 0};
        }
        return (next->blueprint->top_at(0, world.time()) - world.ball().position) * Vec2{1, 2.5};
    }

    [[nodiscard]] bool hangs_overhead(const Piece& piece) const override {
        return piece.kind == Kind::sparks || std::holds_alternative<Spin>(piece.motion.path);
    }
};

class SingleJumpFraming final : public EndlessFraming {
public:
    explicit SingleJumpFraming(const World& start) : start_(start) {}

    [[nodiscard]] Vec2 frame_rest(const World& /*world*/, Vec2 span) const override {
        return EndlessFraming::frame_rest(start_, span);
    }

    [[nodiscard]] std::optional<double> lean_after_miss(double /*distance*/) const override { return std::nullopt; }

private:
    const World& start_;
};

class CourseFraming final : public Framing {
public:
    [[nodiscard]] Vec2 least_view(const World& world, Vec2 /*pixels*/) const override {
        // A climb is shown to its top, unless the ball would be too small.
        return {17, std::clamp(whole_course(world).size().y + 1, 10.4, 14.0)};
    }

    [[nodiscard]] Vec2 frame_rest(const World& world, Vec2 span) const override {
        const Bounds needed = course_ahead(world, underfoot(world));
        Vec2 centre = over_ground(world, span, needed, course_look_ahead);

        // A course that fits is shown whole, and none is left for empty sky.
        const Bounds all = whole_course(world).grown(0.5);
        for (const int axis : {0, 1}) {
            const double spare = (all.size()[axis] - span[axis]) / 2;
            const double middle = all.centre()[axis];
            centre[axis] = spare > 0 ? std::clamp(centre[axis], middle - spare, middle + spare + 3 * axis)
                                     : middle - axis * spare * 0.55;
        }
        centre = including(centre, span, needed.grown(edge_margin));

        const Vec2 ball = world.ball().position;
        const bool by_tally = ball.x < centre.x - span.x / 2 + tally_corner.x;
        return including(centre, span,
                         {ball - ball_radius, ball + Vec2{ball_radius, by_tally ? tally_corner.y : ball_radius}});
    }

    [[nodiscard]] std::optional<double> lean_after_miss(double /*distance*/) const override { return std::nullopt; }
    [[nodiscard]] bool follows_flights() const override { return true; }
    [[nodiscard]] bool is_in_order() const override { return false; }
    [[nodiscard]] Vec2 gaze(const World& world) const override { return {world.facing(), 0}; }
    [[nodiscard]] bool hangs_overhead(const Piece& /*piece*/) const override { return false; }
};

} // namespace

const Framing& endless_framing() {
    static const EndlessFraming framing;
    return framing;
}

std::unique_ptr<Framing> single_jump_framing(const World& start) {
    return std::make_unique<SingleJumpFraming>(start);
}

const Framing& course_framing() {
    static const CourseFraming framing;
    return framing;
}

Vec2 including(Vec2 centre, Vec2 span, const Bounds& wanted) {
    for (const int axis : {0, 1}) {
        const double least = wanted.max[axis] - span[axis] / 2;
        const double most = wanted.min[axis] + span[axis] / 2;
        centre[axis] = least <= most ? std::clamp(centre[axis], least, most) : (least + most) / 2;
    }
    return centre;
}

bool shows_every_piece(const World& world, const Bounds& view) {
    const auto pieces = world.registry.pool<Placed>().components();
    return std::all_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        const Vec2 middle = visible_part(placed.piece(), placed.blueprint->range).centre();
        return view.contains(middle);
    });
}

} // namespace hopstone
