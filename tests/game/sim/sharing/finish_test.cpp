#include "game/sim/course/course_writer.hpp"
#include "game/sim/sharing/finish_proof.hpp"
#include "tests/support/finishes.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

using Cause = BadChallenge::Cause;

std::optional<Cause> refusal_of_finish(const Finish& finish) {
    try {
        prove(parse_finish(finish_text(finish)));
        return std::nullopt;
    } catch (const BadChallenge& fault) {
        return fault.cause;
    }
}

TEST(Finish, IsPlayedAgainWithItsMisses) {
    const auto proved = prove(parse_finish("Try this:\n> " + finish_text(eventful_finish()) + "!"));
    EXPECT_EQ(proved->finish, eventful_finish());
    EXPECT_EQ(proved->strokes, 4);
    EXPECT_EQ(proved->flights.size(), 2);
}

TEST(Finish, ThatDoesNotReachTheGoalAsItSaysIsRefused) {
    const std::vector<std::function<void(Finish&)>> lies{
        [](Finish& finish) { finish.strokes.pop_back(); },
        [](Finish& finish) { finish.strokes.back().hold = 300; },
        [](Finish& finish) {
            finish.strokes.push_back({5000, 100});
        },
        [](Finish& finish) { finish.strokes.erase(finish.strokes.begin() + 1); },
        [](Finish& finish) { finish.course.pieces.back().at.x = 30; },
        [](Finish& finish) { finish.course.ball_at.x = 3; }};
    for (const auto& lie : lies) {
        Finish finish = eventful_finish();
        lie(finish);
        EXPECT_EQ(refusal_of_finish(finish), Cause::untrue);
    }
}

TEST(Finish, PastTheLimitsIsRefused) {
    Finish large = eventful_finish();
    large.course.pieces.resize(most_shared_pieces + 1, large.course.pieces.back());
    EXPECT_EQ(refusal_of_finish(large), Cause::too_large);
    Finish slow = eventful_finish();
    slow.strokes.back().step = Tick{31} * 60 * engine::steps_per_second;
    EXPECT_EQ(refusal_of_finish(slow), Cause::too_large);
}

TEST(Finish, WithAPieceThatNoFileCouldHoldIsRefused) {
    for (const double width : {-1.0, 1e300, std::nan("")}) {
        Finish wild = eventful_finish();
        wild.course.pieces.back().size.x = width;
        EXPECT_EQ(refusal_of_finish(wild), Cause::altered);
    }
}

TEST(Finish, OfThisVersionStillOpens) {
    EXPECT_EQ(prove(parse_finish(contents_of(SOURCE_DIR "/tests/fixtures/course-code-100.txt")))->finish,
              eventful_finish());
}

} // namespace

} // namespace hopstone::testing
