#include "game/sim/course/course_file.hpp"

#include "engine/core/hash.hpp"
#include "engine/data/file.hpp"
#include "game/sim/course/piece_format.hpp"
#include "game/sim/course/stretch.hpp"

#include <fmt/format.h>

namespace hopstone {
namespace {

using engine::Value;

/// A start that was typed to three decimals may be this far into the ground.
constexpr double start_tolerance = 1e-3;

Course read_course(const Value& file) {
    file.require_format(course_format, "course");
    file.allow_only({"format", "name", "hint", "par", "land", "gravity", "ball", "piece"});

    Course course;
    if (const Value* name = file.find("name")) {
        course.name = name->text();
    }
    if (const Value* hint = file.find("hint")) {
        course.hint = hint->text();
    }
    if (const Value* par = file.find("par")) {
        course.par = static_cast<int>(par->whole(1, 100000));
    }
    if (const Value* land = file.find("land")) {
        course.land = static_cast<LandId>(land->choice(land_names));
    }
    course.gravity = file.number_or("gravity", gravity_range, course.gravity);

    const Value& ball = file.at("ball");
    ball.allow_only({"at", "velocity"});
    course.ball_at = ball.at("at").pair(coordinate_range);
    if (const Value* velocity = ball.find("velocity")) {
        course.ball_velocity = read_velocity(*velocity);
    }

    const auto tables = file.list_at("piece");
    if (tables.size() > most_pieces) {
        tables[most_pieces].fail(
            fmt::format("the course has {} pieces, past the limit of {}", tables.size(), most_pieces));
    }
    for (const Value& table : tables) {
        course.pieces.push_back(read_piece(table));
    }
    return course;
}

} // namespace

bool starts_inside(Vec2 ball, const Piece& piece) {
    const engine::Pose pose = action_of(piece.motion).apply(piece.home(), 0);
    const auto nearest = engine::nearest_on_box(piece.size * 0.5, engine::rotation(pose.angle), ball - pose.position);
    return piece.kind != Kind::sparks && nearest.distance < ball_radius - start_tolerance;
}

Course parse_course(std::string_view text, const std::string& source) {
    const Value file = Value::parse(text, source);
    Course course = read_course(file);
    for (std::size_t i = 0; i < course.pieces.size(); ++i) {
        if (starts_inside(course.ball_at, course.pieces[i])) {
            file.list_at("piece")[i].fail(fmt::format(
                "the ball starts inside this piece; its centre must be {} m clear of every surface", ball_radius));
        }
    }
    return course;
}

Course parse_unfinished_course(std::string_view text, const std::string& source,
                               std::vector<std::string>& unknown_keys) {
    return read_course(Value::parse_allowing_unknown_keys(text, source, unknown_keys));
}

// Stores hold fingerprints, so this hash must never change.
std::uint64_t fingerprint_of(const Course& course) {
    engine::Hash hash;
    const auto add = [&](std::initializer_list<Vec2> pairs) {
        for (const Vec2 pair : pairs) {
            // Adding 0 makes -0 the same as 0.
            hash.add(pair + 0.0);
        }
    };
    add({{course.gravity, 0}, course.ball_at, course.ball_velocity});
    for (const Piece& piece : course.pieces) {
        hash.add(traits(piece.kind).name);
        hash.add(piece.motion.name());
        add({piece.at,
             piece.size,
             {piece.degrees, piece.mark},
             {piece.material.bounce, piece.material.friction},
             {piece.material.drag, piece.sparks.size()},
             {piece.motion.period, piece.motion.phase},
             shape_of(piece.motion)});
        for (const Spark& spark : piece.sparks) {
            add({spark.at, spark.velocity});
        }
    }
    // Below the seeds that newer rules own, and exact in JSON.
    return hash.value() % 999999999999999 + 1;
}

Course load_course(const std::string& path) {
    return parse_course(engine::read_file(path, course_size_limit), path);
}

World world_of(const Course& course) {
    World world(Tuning{.gravity = course.gravity});
    double lowest = course.ball_at.y;
    int number = 0;
    for (Piece piece : course.pieces) {
        lowest = std::min(lowest, visible_part(piece, range_of(piece)).min.y);
        piece.stretch = ++number;
        add_piece(world, std::move(piece));
    }
    world.floor = lowest - 3;
    drop_roaming_ball(world, course.ball_at, course.ball_velocity);
    return world;
}

bool has_goal(const Course& course) {
    return std::ranges::find(course.pieces, Kind::goal, &Piece::kind) != course.pieces.end();
}

bool at_goal(const World& world) {
    const auto* under = world.registry.find<Placed>(world.ball().support);
    return world.phase() == Phase::ready && under != nullptr && under->piece().kind == Kind::goal;
}

} // namespace hopstone
