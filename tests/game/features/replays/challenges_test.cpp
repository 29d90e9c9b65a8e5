#include "game/sim/sharing/challenge.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Challenges : public AtTitle {
protected:
    static std::string blues_challenge() {
        Replay replay = recorded_run(journey_seed(3), 2);
        replay.name = "Blue";
        return challenge_text(challenge_of(replay, BallId::cat));
    }
};

TEST_F(Challenges, APastedChallengeIsRacedAnsweredAndRemembered) {
    paste("> Can you beat it? " + blues_challenge() + ".");
    EXPECT_TRUE(session.shows("Level with Blue"));
    EXPECT_TRUE(session.shows("Blue fell here"));
    land_and_fall(4);
    const int margin = std::stoi(session.host.last("over", "score")) - parse_challenge(blues_challenge()).score;
    EXPECT_EQ(session.host.last("over", "outcome"), "won");
    EXPECT_TRUE(session.shows("You beat Blue by " + std::to_string(margin)));
    share();
    EXPECT_EQ(std::to_string(parse_challenge(session.host.clipboard).score), session.host.last("over", "score"));
    session.click("Play again");
    land_and_fall(0);
    EXPECT_EQ(session.host.last("over", "outcome"), "lost");
    session.click("Title");
    session.click("Together");
    EXPECT_TRUE(session.shows("Won 1 · lost 1"));
}

TEST_F(Challenges, AChallengeThatIsCutShortIsExplained) {
    paste(blues_challenge().substr(0, 40));
    EXPECT_TRUE(session.shows("It is cut short"));
}

TEST_F(Challenges, ADroppedChallengeIsRaced) {
    session.drop(folder.write("mail.txt", "Dear you,\n" + blues_challenge() + "\n"));
    session.settle();
    session.settle();
    EXPECT_TRUE(session.shows("Level with Blue"));
}

} // namespace
} // namespace hopstone::testing
