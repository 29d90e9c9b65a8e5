#include "game/sim/rooms/round.hpp"

#include "engine/core/error.hpp"
#include "game/sim/generator/journey/jump_layout.hpp"
#include "game/sim/generator/proof.hpp"

namespace hopstone {
namespace {

constexpr int rounds_each_land = most_rounds / static_cast<int>(land_names.size());
/// The first round's window as a part of its hold, and what each round leaves of that.
constexpr double first_window_share = 0.8;
constexpr double hardening = 0.91;
constexpr double narrowest_round_window = 120;
constexpr int most_layouts = 40;
constexpr Seconds longest_round_cycle = 4;

const Tuning round_tuning{.aims_at_next = true};

/// Each land but the first ends on a moving platform.
Recipe recipe_of_round(int round, LandId land) {
    if (round % rounds_each_land == 0 && land != LandId::dawn) {
        return {.travel = land == LandId::bamboo || land == LandId::dusk ? Travel::shuttle : Travel::ellipse};
    }
    if (round % rounds_each_land == 2 && (land == LandId::glacier || land == LandId::dusk)) {
        return {.surface = land == LandId::glacier ? Kind::ice : Kind::sand};
    }
    return {};
}

double window_share_of(int round) {
    double share = first_window_share;
    for (int earlier = 1; earlier < round; ++earlier) {
        share *= hardening;
    }
    return share;
}

/// Everyone must leave from the same spot whenever they press, so a start never moves.
Piece start_after(const Course* before) {
    if (before == nullptr) {
        return pillar(Kind::stone, 0, 0, 2);
    }
    const Piece& target = before->pieces.back();
    const Takeoff takeoff({target});
    return target.motion ? pillar(Kind::stone, takeoff.from.x, takeoff.from.y, target.size.x) : target;
}

bool is_fair_round(const Piece& start, Piece target, Seconds cycle) {
    // Only the ball's own spot need be proved, so a sliver stands for its platform.
    const Piece spot = pillar(Kind::stone, start.at.x + start.mark, start.top(), 0.02);
    target.stretch = 1;
    Proof proof(spot, {target},
                {.window = window_floor + window_margin / 2,
                 .opening = least_opening + opening_margin,
                 .cycle = static_cast<Millis>(cycle * 1000 + 1),
                 .holds = {150, full_charge - window_margin}},
                round_tuning);
    std::optional<bool> is_fair;
    while (!is_fair) {
        is_fair = proof.work();
    }
    return *is_fair;
}

} // namespace

Course round_course(std::uint64_t seed, int round, const Course* before) {
    engine::Random random(seed, static_cast<std::uint64_t>(round));
    const auto land = static_cast<LandId>((round - 1) / rounds_each_land);
    const Piece start = start_after(before);
    Takeoff takeoff({start});
    takeoff.from.x += start.mark;

    // A hand errs in proportion to its hold, so once the windows are at their narrowest the jumps grow longer.
    const double lateness = static_cast<double>(round - 1) / (most_rounds - 1);
    const double hold = random.between(600 + 250 * lateness, 900 + 300 * lateness);
    const Leg leg{.recipe = recipe_of_round(round, land), .hold = hold, .land = land, .top = random.between(0, 0.8)};
    const double window = std::max(window_share_of(round) * hold, narrowest_round_window);
    for (int layout = 0; layout < most_layouts; ++layout) {
        const Seconds cycle = choose_cycle(start, random);
        const Piece target = JumpLayout(takeoff, leg, window + 10 * layout, round_tuning, random).build(cycle).front();
        if (is_fair_round(start, target, cycle)) {
            return {.land = land, .ball_at = takeoff.from + Vec2{0, 2 * ball_radius}, .pieces = {start, target}};
        }
    }
    throw std::logic_error("no fair round can be built with this tuning");
}

World round_world(const Course& course, int round) {
    const auto is_usual = [](const Piece& piece) {
        return traits(piece.kind).role == Role::platform && std::abs(piece.motion.period) <= longest_round_cycle &&
               piece.size.x < stretch_limit.x && range_of(piece).size().x < stretch_limit.x;
    };
    if (course.pieces.size() != 2 || course.pieces.front().motion || !std::ranges::all_of(course.pieces, is_usual)) {
        throw engine::BadInput("a round is a jump from a still platform to one other");
    }
    World world(round_tuning);
    int number = round;
    for (Piece piece : course.pieces) {
        piece.stretch = number++;
        piece.land = course.shown_land();
        add_piece(world, std::move(piece));
    }
    place_ball(world, find_platform(world, round), course.pieces.front().mark);
    return world;
}

Tick cycle_of_round(const World& start) {
    const Motion& motion = platform_piece(start, start.platform() + 1)->motion;
    return motion ? std::lround(std::abs(motion.period) * engine::steps_per_second) : 0;
}

World launched_world(const World& start, const Jump& jump, Events& events) {
    World world = start;
    // The ball is on a still platform, so waiting changes nothing but the time.
    world.tick = launch_step(world, jump);
    step(world, {.charging = true, .launch = jump}, events);
    return world;
}

RoundResult fly_round_jump(const World& start, const Jump& jump) {
    constexpr int nearness_steps = 3;
    Events events;
    World world = launched_world(start, jump, events);
    const Result result = fly(world, {}, events).result;
    if (result != Result::landed) {
        return {result, result == Result::perfect ? perfect_round_points : 0};
    }
    const Blueprint& target = *world.registry.get<Placed>(world.ball().support).blueprint;
    const double off_mark = target.distance_to_mark(world.ball().position.x, world.time());
    const auto steps_off = static_cast<int>(nearness_steps * off_mark / (target.piece.size.x / 2));
    return {result, std::max(nearness_steps - steps_off, 1)};
}

} // namespace hopstone
