#include "engine/core/error.hpp"
#include "game/sim/course/course_writer.hpp"
#include "game/sim/course/solver.hpp"
#include "game/sim/rooms/guest.hpp"
#include "game/sim/runs/endless_run.hpp"

#include <gmock/gmock.h>

namespace hopstone {
namespace {

/// Each round of a game, as its guests read it.
std::vector<World> rounds_of(std::uint64_t seed) {
    std::vector<World> rounds;
    Course course;
    for (int round = 1; round <= most_rounds; ++round) {
        course = parse_course(course_text(round_course(seed, round, round > 1 ? &course : nullptr)), "round");
        rounds.push_back(round_world(course, round));
    }
    return rounds;
}

JumpSolver::Plan fair_plan(const World& start) {
    return JumpSolver(start).plan(window_floor, cycle_of_round(start) > 0 ? longest_wait : 0);
}

TEST(RoomRounds, EachHasAFairJumpWithinItsClock) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        for (const World& start : rounds_of(seed)) {
            const JumpSolver::Plan plan = fair_plan(start);
            ASSERT_GE(plan.window.value().length(), window_floor) << seed << ", round " << start.platform();
            EXPECT_LT(plan.wait + plan.window->last, round_clock);
            EXPECT_LE(plan.window->first + window_floor, full_charge);
        }
    }
}

TEST(RoomRounds, TheLastStillOneIsFarHarderThanTheFirst) {
    const auto share = [](const World& start) {
        const Window window = fair_plan(start).window.value();
        return static_cast<double>(window.length()) / static_cast<double>(window.middle());
    };
    const std::vector<World> rounds = rounds_of(1);
    EXPECT_GT(share(rounds.front()), 0.6);
    EXPECT_LT(share(rounds.at(most_rounds - 2)), 0.16);
}

TEST(RoomRounds, AJumpGoesAsItWouldInARunThatWaitsStepByStep) {
    engine::Random random(5);
    std::set<Result> seen;
    for (const World& start : rounds_of(3)) {
        std::vector<Piece> pieces{*platform_piece(start, start.platform()),
                                  *platform_piece(start, start.platform() + 1)};
        const JumpSolver::Plan plan = fair_plan(start);
        for (int attempt = 0; attempt < 12; ++attempt) {
            const Jump jump{plan.wait + static_cast<Millis>(random.below(1200)),
                            static_cast<Millis>(static_cast<double>(plan.window->middle()) * random.between(0.8, 1.2))};
            EndlessRun run(journey_rules, listed_course(pieces));
            run.move_ball(pieces.front().mark);
            run.play(jump);
            EXPECT_EQ(fly_round_jump(start, jump).result, run.last_jump().outcome.result);
            seen.insert(run.last_jump().outcome.result);
        }
    }
    EXPECT_THAT(seen, ::testing::IsSupersetOf({Result::perfect, Result::landed, Result::missed}));
}

TEST(RoomRounds, NearerTheMarkScoresMore) {
    // Over level ground a jump covers 0.3 m, and 6 mm for each millisecond.
    const Course course{.pieces = {{.at = {0, -0.5}}, {.at = {4.5, -0.5}, .size = {3, 1}}}};
    const auto points = [start = round_world(course, 1)](Millis hold) {
        return fly_round_jump(start, {0, hold}).points;
    };
    EXPECT_EQ(points(700), 5);
    EXPECT_EQ(points(750), 3);
    EXPECT_EQ(points(825), 2);
    EXPECT_EQ(points(910), 1);
    EXPECT_EQ(points(490), 1);
    EXPECT_EQ(points(1100), 0);
    EXPECT_EQ(points(0), 0);
}

TEST(RoomRounds, ACourseOfAnotherShapeIsRefused) {
    const Piece stone{.at = {0, -0.5}};
    EXPECT_THROW(round_world({.pieces = {stone}}, 1), engine::BadInput);
    EXPECT_THROW(round_world({.pieces = {stone, {.kind = Kind::sparks}}}, 1), engine::BadInput);
    EXPECT_THROW(round_world({.pieces = {{.motion = {Shuttle{{1, 0}}, 3}}, stone}}, 1), engine::BadInput);
}

void settle(std::vector<Guest>& guests, const std::vector<Result>& results) {
    std::vector<RoundEntry> entries;
    entries.reserve(guests.size());
    for (std::size_t guest = 0; guest < guests.size(); ++guest) {
        entries.push_back({&guests[guest], {results[guest], advances(results[guest]) ? 2 : 0}});
    }
    settle_round(entries, 7);
}

TEST(RoomStandings, AMissOrAHopCostsAHeartAndTheLastPutsAGuestOut) {
    std::vector<Guest> guests{{.hearts = 3}, {.hearts = 3}, {.hearts = 1}};
    settle(guests, {Result::landed, Result::stayed, Result::missed});
    EXPECT_EQ(std::pair(guests[0].hearts, guests[0].points), std::pair(3, 2));
    EXPECT_EQ(guests[1].hearts, 2);
    EXPECT_EQ(std::pair(guests[2].hearts, guests[2].out_in), std::pair(0, 7));
}

TEST(RoomStandings, IfEveryoneLeftWouldGoOutNobodyDoes) {
    std::vector<Guest> guests{{.hearts = 1}, {.hearts = 1}, {.out_in = 2}};
    settle(guests, {Result::missed, Result::missed, Result::landed});
    EXPECT_EQ(guests[0].hearts + guests[1].hearts, 2);
}

TEST(RoomStandings, AGhostNeitherScoresNorGoesOutAgain) {
    std::vector<Guest> guests{{.hearts = 2}, {.points = 4, .out_in = 2}, {.out_in = 3}};
    settle(guests, {Result::landed, Result::perfect, Result::missed});
    EXPECT_EQ(guests[1].points, 4);
    EXPECT_EQ(guests[2].out_in, 3);
}

TEST(RoomStandings, ThoseStillInComeFirstAndThenThoseWhoLasted) {
    const std::vector<Guest> guests{{.id = 1, .points = 30, .out_in = 4},
                                    {.id = 2, .hearts = 3, .points = 9},
                                    {.id = 3, .watches = true},
                                    {.id = 4, .points = 5, .out_in = 6},
                                    {.id = 5, .hearts = 1, .points = 10}};
    std::vector<int> order;
    std::ranges::transform(ranked_guests(guests), std::back_inserter(order), &Guest::id);
    EXPECT_THAT(order, ::testing::ElementsAre(5, 2, 4, 1));
}

} // namespace
} // namespace hopstone
