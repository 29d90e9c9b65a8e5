#include "game/features/editor/model/handles.hpp"

namespace hopstone {
namespace {

using Use = Handle::Use;

constexpr double least_side = 0.1;
constexpr double snapped_degrees = 5;
/// A spark's arrow shows how far it goes in this time, and a spin's handle how far it turns.
constexpr Seconds arrow_seconds = 0.4;

double turns_of(Vec2 direction) {
    return std::atan2(direction.y, direction.x) / engine::tau;
}

double half_height(const Ellipse& ellipse) {
    return std::sqrt(ellipse.a * ellipse.a - ellipse.c * ellipse.c);
}

void add_motion_handles(const Piece& piece, double gap, std::vector<Handle>& handles) {
    const auto add = [&](Use use, Vec2 at) { handles.push_back({.use = use, .at = at, .stalk = piece.at}); };
    if (const auto* shuttle = std::get_if<Shuttle>(&piece.motion.path)) {
        add(Use::line_end, piece.at + shuttle->by);
    } else if (const auto* ellipse = std::get_if<Ellipse>(&piece.motion.path)) {
        add(Use::ellipse_width, piece.at + Vec2{ellipse->a, 0});
        add(Use::ellipse_height, piece.at - Vec2{0, half_height(*ellipse)});
    } else if (const auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
        add(Use::orbit_centre, orbit->around);
    } else if (piece.motion) {
        const double turns = std::clamp(arrow_seconds / piece.motion.period, -0.45, 0.45);
        add(Use::spin, piece.at + engine::rotation(turns).apply({engine::length(piece.size) / 2 + gap, 0}));
    }
}

/// The opposite corner stays where it is.
Piece resized(Piece piece, Vec2 corner, Vec2 by_on_own_axes) {
    const Vec2 wanted = piece.size + by_on_own_axes * corner;
    const Vec2 size = rounded({std::max(wanted.x, least_side), std::max(wanted.y, least_side)});
    const Vec2 shift = engine::rotation(piece.home().angle).apply((size - piece.size) * corner / 2.0);
    piece.size = size;
    piece.at = rounded(piece.at + shift);
    return piece;
}

Ellipse ellipse_of(double half_width, double height) {
    const double a = std::max(rounded(half_width), least_side);
    const double b = std::clamp(height, 0.0, a);
    return {a, rounded(std::sqrt(a * a - b * b))};
}

} // namespace

double snapped(double value, double step) {
    step = step > 0 ? step : 0.01;
    return rounded(std::round(value / step) * step);
}

Vec2 snapped(Vec2 value, double step) {
    return {snapped(value.x, step), snapped(value.y, step)};
}

std::vector<Handle> handles_of(const Blueprint& blueprint, Seconds time, double gap) {
    const Piece& piece = blueprint.piece;
    const engine::Pose pose = blueprint.pose_at(time);
    const auto place = [&](Vec2 local) { return pose.position + engine::rotation(pose.angle).apply(local); };
    const Vec2 half = piece.size * 0.5;

    std::vector<Handle> handles;
    for (const Vec2 corner : {Vec2{-1, 1}, Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        handles.push_back({Use::corner, place((half + gap / 5) * corner), corner});
    }
    handles.push_back({.use = Use::turn, .at = place({0, half.y + 1.4 * gap}), .stalk = place({0, half.y + gap / 5})});
    // On a small piece the mark's handle would be in the way of moving the piece.
    if (is_platform(piece.kind) && piece.size.x > 3 * gap) {
        handles.push_back({Use::mark, place({piece.mark, half.y + 0.45 * gap})});
    }
    add_motion_handles(piece, gap, handles);
    for (std::size_t i = 0; i < piece.sparks.size(); ++i) {
        const Spark& spark = piece.sparks[i];
        handles.push_back({.use = Use::spark, .at = place(spark.at), .spark = i});
        handles.push_back({.use = Use::spark_velocity,
                           .at = place(spark.at + spark.velocity * arrow_seconds),
                           .spark = i,
                           .stalk = place(spark.at)});
    }
    return handles;
}

Piece dragged(const Piece& piece, const Handle& handle, Vec2 by, Seconds time, double snap) {
    const engine::Pose pose = action_of(piece.motion).apply(piece.home(), time);
    const Vec2 on_own_axes = snapped(engine::rotation(pose.angle).undo(by), snap);
    const Vec2 on_grid = snapped(by, snap);
    Piece changed = piece;
    auto& path = changed.motion.path;
    switch (handle.use) {
    case Use::corner: return resized(piece, handle.corner, on_own_axes);
    case Use::turn: {
        const double turned = turns_of(handle.at + by - pose.position) - turns_of(handle.at - pose.position);
        changed.degrees = snapped(std::remainder(piece.degrees + 360 * turned, 360), snap > 0 ? snapped_degrees : 1);
        break;
    }
    case Use::mark: changed.mark = rounded(piece.mark + on_own_axes.x); break;
    case Use::line_end:
    case Use::orbit_centre: path = path_numbered(path.index(), rounded(shape_of(piece.motion) + on_grid)); break;
    case Use::ellipse_width:
        path = ellipse_of(std::get<Ellipse>(path).a + on_grid.x, half_height(std::get<Ellipse>(path)));
        break;
    case Use::ellipse_height:
        path = ellipse_of(std::get<Ellipse>(path).a, half_height(std::get<Ellipse>(path)) - on_grid.y);
        break;
    case Use::spin: {
        const double turns = turns_of(handle.at + by - piece.at);
        changed.motion.period = snapped(arrow_seconds / std::copysign(std::max(std::abs(turns), 0.01), turns), 0.1);
        break;
    }
    case Use::spark:
        changed.sparks.at(handle.spark).at = rounded(piece.sparks.at(handle.spark).at + on_own_axes);
        break;
    case Use::spark_velocity:
        changed.sparks.at(handle.spark).velocity =
            rounded(piece.sparks.at(handle.spark).velocity + on_own_axes / arrow_seconds);
        break;
    }
    return changed;
}

} // namespace hopstone
