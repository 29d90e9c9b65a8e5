#include "game/features/editor/model/draft.hpp"

#include "game/sim/course/piece_format.hpp"
#include "game/sim/course/stretch.hpp"

#include <utility>

namespace hopstone {
namespace {

constexpr double longest_period = 1e6;

Motion allowed_motion(Piece piece) {
    if (!piece.motion) {
        return {};
    }
    Vec2 shape = allowed_place(shape_of(piece.motion));
    if (std::holds_alternative<Ellipse>(piece.motion.path)) {
        shape.x = std::max(shape.x, 0.0);
        shape.y = std::clamp(shape.y, 0.0, shape.x);
    }
    Motion& motion = piece.motion;
    motion.path = path_numbered(motion.path.index(), shape);
    motion.phase = engine::clamp01(motion.phase);
    motion.period = std::copysign(std::clamp(std::abs(motion.period), shortest_period, longest_period), motion.period);
    if (const double excess = top_speed(piece) / engine::speed_limit; excess > 1) {
        motion.period = std::copysign(std::ceil(std::abs(motion.period) * excess * 10 + 0.01) / 10, motion.period);
    }
    return std::abs(motion.period) <= longest_period ? motion : Motion{};
}

} // namespace

// The art varies with a piece's number.
Draft::Item::Item(PieceId its_id, Piece piece) : id(its_id) {
    piece.stretch = static_cast<int>(id % 100000) + 1;
    blueprint = std::make_shared<const Blueprint>(std::move(piece));
}

Piece Draft::Item::piece() const {
    Piece plain = blueprint->piece;
    plain.stretch = 0;
    return plain;
}

Draft::Draft(Course course) : head(std::move(course)) {
    for (Piece& piece : std::exchange(head.pieces, {})) {
        items.emplace_back(items.size(), std::move(piece));
    }
}

Course Draft::course() const {
    Course whole = head;
    for (const Item& item : items) {
        whole.pieces.push_back(item.piece());
    }
    return whole;
}

std::vector<PieceId> Draft::ids() const {
    std::vector<PieceId> all(items.size());
    std::transform(items.begin(), items.end(), all.begin(), [](const Item& item) { return item.id; });
    return all;
}

const Draft::Item* Draft::find(PieceId id) const {
    const auto found =
        std::partition_point(items.begin(), items.end(), [id](const Item& item) { return item.id < id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

int Draft::number_of(PieceId id) const {
    const Item* item = find(id);
    return item != nullptr ? static_cast<int>(item - items.data()) + 1 : 0;
}

std::optional<PieceId> Draft::piece_at(Vec2 point, double reach, Seconds time) const {
    std::optional<PieceId> solid;
    std::optional<PieceId> cage;
    for (const Item& item : items) {
        const Blueprint& blueprint = *item.blueprint;
        if (!blueprint.range.grown(reach).contains(point)) {
            continue;
        }
        const engine::Pose pose = blueprint.pose_at(time);
        const Vec2 local = engine::rotation(pose.angle).undo(point - pose.position);
        if (Bounds::around({0, 0}, blueprint.piece.size * 0.5 + reach).contains(local)) {
            (blueprint.piece.kind == Kind::sparks ? cage : solid) = item.id;
        }
    }
    return solid ? solid : cage;
}

Bounds Draft::extent() const {
    Bounds all = Bounds::around(head.ball_at, {1, 1});
    for (const Item& item : items) {
        all = all.joined(visible_part(item.blueprint->piece, item.blueprint->range));
    }
    return all;
}

double rounded(double metres) {
    return std::round(metres * 1000) / 1000 + 0.0;
}

Vec2 rounded(Vec2 metres) {
    return {rounded(metres.x), rounded(metres.y)};
}

Vec2 allowed_place(Vec2 at) {
    return Bounds{Vec2{coordinate_range.low}, Vec2{coordinate_range.high}}.nearest(at);
}

Vec2 allowed_velocity(Vec2 velocity) {
    velocity = allowed_place(velocity);
    const double speed = engine::length(velocity);
    return speed > engine::speed_limit ? rounded(velocity * (0.999 * engine::speed_limit / speed)) : velocity;
}

Piece allowed(Piece piece) {
    piece.at = allowed_place(piece.at);
    piece.size = Bounds{Vec2{size_range.low}, Vec2{size_range.high}}.nearest(piece.size);
    piece.degrees = std::clamp(piece.degrees, -3600.0, 3600.0);
    piece.mark = std::clamp(piece.mark, -piece.size.x / 2, piece.size.x / 2);
    piece.material = {std::clamp(piece.material.bounce, 0.0, 10.0), std::clamp(piece.material.friction, 0.0, 1000.0),
                      std::clamp(piece.material.drag, 0.0, engine::drag_limit)};
    piece.motion = allowed_motion(piece);
    const Vec2 room = spark_room(piece.size);
    for (Spark& spark : piece.sparks) {
        const bool is_inside = Bounds{-room, room}.grown(1e-9).contains(spark.at);
        spark = {is_inside ? spark.at : Bounds{-room, room}.nearest(spark.at), allowed_velocity(spark.velocity)};
    }
    return piece;
}

Piece moved(Piece piece, Vec2 by) {
    // A value that is not moved keeps all its digits.
    const auto shift = [by](Vec2& point) {
        point = {by.x != 0 ? rounded(point.x + by.x) : point.x, by.y != 0 ? rounded(point.y + by.y) : point.y};
    };
    shift(piece.at);
    if (auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
        shift(orbit->around);
    }
    return piece;
}

Piece turned_about(Piece piece, Vec2 middle, double degrees) {
    const engine::Rotation turn = engine::rotation(degrees / 360);
    piece.at = rounded(middle + turn.apply(piece.at - middle));
    piece.degrees = std::remainder(piece.degrees + degrees, 360) + 0.0;
    if (auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
        orbit->around = rounded(middle + turn.apply(orbit->around - middle));
    } else if (auto* shuttle = std::get_if<Shuttle>(&piece.motion.path)) {
        shuttle->by = rounded(turn.apply(shuttle->by));
    }
    return piece;
}

Piece with_kind(Piece piece, Kind kind) {
    if (piece.kind != kind) {
        piece.kind = kind;
        piece.material = traits(kind).material;
        piece.sparks = kind == Kind::sparks ? std::vector<Spark>{{{0, 0}, {1, 2}}} : std::vector<Spark>{};
    }
    return piece;
}

Piece new_piece(Kind kind, Vec2 at) {
    Piece piece = with_kind({.at = at, .size = {2, 0.5}}, kind);
    switch (kind) {
    case Kind::ice: piece.size.x = 4; break;
    case Kind::ramp: piece.degrees = -15; break;
    case Kind::wall: piece.size = {0.5, 4}; break;
    case Kind::sparks: piece.size = {2, 3}; break;
    default: break;
    }
    return is_platform(kind) ? moved(piece, {0, -piece.size.y / 2}) : piece;
}

Piece with_motion(Piece piece, std::size_t path) {
    const std::array<Vec2, 5> shapes{Vec2{0, 0}, {3, 0}, {2, 1.5}, rounded(piece.at + Vec2{0, 2}), {0, 0}};
    piece.motion = {path_numbered(path, shapes.at(path)), piece.motion ? piece.motion.period : 4, piece.motion.phase};
    return piece;
}

} // namespace hopstone
