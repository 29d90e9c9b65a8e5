#include "game/sim/sharing/finish.hpp"

#include "engine/core/text.hpp"
#include "game/sim/course/course_writer.hpp"
#include "game/sim/course/piece_format.hpp"
#include "game/sim/runs/player_name.hpp"

namespace hopstone {
namespace {

constexpr std::size_t longest_title = 80;
constexpr std::size_t longest_hint = 400;

void require_within_limits(bool holds) {
    BadChallenge::throw_unless(holds, BadChallenge::Cause::too_large);
}

void add_pairs(NumberWriter& code, std::initializer_list<Vec2> pairs) {
    for (const Vec2 pair : pairs) {
        code.add_real(pair.x);
        code.add_real(pair.y);
    }
}

Vec2 take_pair(NumberReader& code) {
    // A braced list is evaluated in order.
    return Vec2{code.take_real(), code.take_real()};
}

void add_piece(NumberWriter& code, const Piece& piece) {
    const bool has_own_material = piece.material != traits(piece.kind).material;
    code.add(piece.kind);
    code.add(piece.motion.path.index() * 2 + (has_own_material ? 1 : 0));
    add_pairs(code, {piece.at, piece.size, {piece.degrees, piece.mark}});
    if (has_own_material) {
        add_pairs(code, {{piece.material.bounce, piece.material.friction}, {piece.material.drag, 0}});
    }
    if (piece.motion) {
        add_pairs(code, {shape_of(piece.motion), {piece.motion.period, piece.motion.phase}});
    }
    if (piece.kind == Kind::sparks) {
        code.add(piece.sparks.size());
    }
    for (const Spark& spark : piece.sparks) {
        add_pairs(code, {spark.at, spark.velocity});
    }
}

Piece take_piece(NumberReader& code) {
    const std::size_t kind = code.take(std::size_t{1000});
    BadChallenge::throw_unless(kind < kinds.size(), BadChallenge::Cause::newer);
    const std::size_t form = code.take(std::size_t{9});
    Piece piece{
        .kind = static_cast<Kind>(kind), .at = take_pair(code), .size = take_pair(code), .degrees = code.take_real()};
    piece.mark = code.take_real();
    if (form % 2 != 0) {
        piece.material = {code.take_real(), code.take_real(), take_pair(code).x};
    }
    if (form / 2 != 0) {
        piece.motion = {path_numbered(form / 2, take_pair(code)), code.take_real(), code.take_real()};
    }
    for (std::size_t left = piece.kind == Kind::sparks ? code.take(most_sparks) : 0; left > 0; --left) {
        piece.sparks.push_back({take_pair(code), take_pair(code)});
    }
    return piece;
}

Course take_course(NumberReader& code) {
    Course course{.name = code.take_text(longest_title), .hint = code.take_text(longest_hint)};
    const int par = code.take(100000);
    course.par = par > 0 ? std::optional(par) : std::nullopt;
    // A land from a later version is no reason to refuse a course.
    const std::size_t land = code.take(std::size_t{1000});
    course.land = land > 0 && land <= land_names.size() ? std::optional(static_cast<LandId>(land - 1)) : std::nullopt;
    course.gravity = code.take_real();
    course.ball_at = take_pair(code);
    course.ball_velocity = take_pair(code);
    const std::size_t count = code.take(std::size_t{1000000});
    require_within_limits(count <= most_shared_pieces);
    while (course.pieces.size() < count) {
        course.pieces.push_back(take_piece(code));
    }
    // Writing the course and reading it back gives it every check that a file gets.
    try {
        return parse_course(course_text(course), "the course");
    } catch (const engine::BadInput&) {
        throw BadChallenge(BadChallenge::Cause::altered);
    }
}

} // namespace

Tick most_steps_on(const Course& course) {
    constexpr Tick longest = Tick{30} * 60 * engine::steps_per_second;
    constexpr Tick most_work = 20000000;
    return std::min(longest, most_work / std::max<Tick>(std::ssize(course.pieces), 1));
}

std::string finish_text(const Finish& finish) {
    const Course& course = finish.course;
    require_within_limits(course.pieces.size() <= most_shared_pieces && finish.strokes.size() <= most_shared_strokes);
    NumberWriter code;
    code.add_text(engine::first_characters(course.name, longest_title));
    code.add_text(engine::first_characters(course.hint, longest_hint));
    code.add(course.par.value_or(0));
    code.add(course.land ? static_cast<int>(*course.land) + 1 : 0);
    code.add_real(course.gravity);
    add_pairs(code, {course.ball_at, course.ball_velocity});
    code.add(course.pieces.size());
    for (const Piece& piece : course.pieces) {
        add_piece(code, piece);
    }
    code.add_text(clean_name(finish.name));
    code.add(finish.ball);
    code.add(finish.strokes.size());
    for (const CourseStroke& stroke : finish.strokes) {
        require_within_limits(stroke.step <= most_steps_on(course));
        code.add(stroke.step);
        code.add(stroke.hold.value_or(-1) + 1);
    }
    return text_of({course_code, std::move(code.words)});
}

bool holds_finish(std::string_view text) {
    return find_code(text).version >= course_code;
}

Finish parse_finish(std::string_view text) {
    const ShareCode found = find_code(text);
    BadChallenge::throw_unless(found.version == course_code, BadChallenge::Cause::newer);
    NumberReader code(found.words);
    Finish finish{.course = take_course(code), .name = clean_name(code.take_text(longest_name))};
    finish.ball = code.take_ball();
    const std::size_t count = code.take(std::size_t{1000000});
    require_within_limits(count <= most_shared_strokes);
    while (finish.strokes.size() < count) {
        const Tick step = code.take(Tick{1} << 40);
        require_within_limits(step <= most_steps_on(finish.course));
        const Millis hold = code.take(Millis{1} << 40) - 1;
        finish.strokes.push_back({step, hold >= 0 ? std::optional(hold) : std::nullopt});
    }
    code.require_end();
    return finish;
}

} // namespace hopstone
