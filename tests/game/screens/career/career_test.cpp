#include "game/sim/sharing/challenge.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

class Careers : public ::testing::Test {
protected:
    void open_title() {
        session.game.navigator().open_title();
        session.settle();
    }

    void play(std::uint64_t seed, int landings) {
        Pilot pilot(session, seed);
        pilot.land(landings);
        pilot.fall();
        session.settle();
    }

    static std::string blues_challenge() {
        Replay replay = recorded_run(journey_seed(3), 2);
        replay.name = "Blue";
        return challenge_text(challenge_of(replay, BallId::cat));
    }

    void paste(const std::string& text) {
        session.host.clipboard = text;
        session.send({.type = InputEvent::Type::press, .name = "v", .control = true});
        session.settle();
        session.settle();
    }

    Scratch folder;
    Session session{folder.path()};
};

TEST_F(Careers, ANewcomerSeesNoGoalsAndThenEarnsABall) {
    open_title();
    EXPECT_FALSE(session.shows("Rank"));
    play(journey_seed(7), 4);
    EXPECT_TRUE(session.shows("Rank 1 earned"));
    EXPECT_TRUE(session.shows("Sprout is yours"));
    session.click("Wear it");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::sprout);
    session.click("Title");
    EXPECT_TRUE(session.shows("Reach platform 7"));
    session.click("Rank 2");
    session.click("Pip");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
    session.click("Rank 20");
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::pip);
}

TEST_F(Careers, APastedChallengeIsRacedAnsweredAndRemembered) {
    open_title();
    paste("> Can you beat it? " + blues_challenge() + ".");
    EXPECT_TRUE(session.shows("Level with Blue"));
    EXPECT_TRUE(session.shows("Blue fell here"));
    play(journey_seed(3), 4);
    const int margin = std::stoi(session.host.last("over", "score")) - parse_challenge(blues_challenge()).score;
    EXPECT_EQ(session.host.last("over", "outcome"), "won");
    EXPECT_TRUE(session.shows("You beat Blue by " + std::to_string(margin)));
    session.click("Reply");
    EXPECT_EQ(std::to_string(parse_challenge(session.host.clipboard).score), session.host.last("over", "score"));
    session.click("Play again");
    play(journey_seed(3), 0);
    EXPECT_EQ(session.host.last("over", "outcome"), "lost");
    session.click("Title");
    session.click("Friends");
    EXPECT_TRUE(session.shows("Won 1 · lost 1"));
}

TEST_F(Careers, ADroppedChallengeIsRacedAndABadOneIsExplained) {
    open_title();
    paste(blues_challenge().substr(0, 40));
    EXPECT_TRUE(session.shows("It is cut short"));
    session.drop(folder.write("mail.txt", "Dear you,\n" + blues_challenge() + "\n"));
    session.settle();
    session.settle();
    EXPECT_TRUE(session.shows("Level with Blue"));
}

TEST_F(Careers, TheDailyCountsTriesHoweverItsCourseIsReached) {
    const Day today = local_day(current_time());
    const std::uint64_t seed = daily_seed(today, journey_rules);
    session.game.navigator().start({.seed = seed});
    session.settle();
    play(seed, 1);
    EXPECT_EQ(session.host.last("over", "mode"), "daily");
    session.click("More");
    session.click("Copy result");
    EXPECT_TRUE(session.host.clipboard.starts_with("Hopstone Daily " + std::to_string(daily_number(today)) + "\n"));
    EXPECT_NE(session.host.clipboard.find("on the first try"), std::string::npos);

    const std::uint64_t past = daily_seed(today - 1, journey_rules);
    session.game.navigator().start({.mode = &past_daily_mode(), .seed = past});
    session.settle();
    play(past, 1);
    EXPECT_TRUE(session.shows("Unranked"));
    EXPECT_EQ(session.table(tables::daily).size() + session.table(tables::endless).size(), 1U);
}

} // namespace

} // namespace hopstone::testing
