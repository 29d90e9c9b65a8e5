#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class CodeEntry : public InGame {
protected:
    void play_seed(std::string_view typed) {
        open_title();
        session.click("Together");
        session.click("Enter a code");
        for (const char letter : typed) {
            session.type(std::string(1, letter));
        }
        session.click("Go");
    }

    void paste_as_seed(const std::string& text) {
        open_title();
        open(route::CodeEntry{});
        session.host.clipboard = text;
        session.click("Paste");
    }
};

TEST_F(CodeEntry, ACodeIsTakenInAnyCaseWithSpaces) {
    play_seed("j00 01az");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
    EXPECT_TRUE(session.shows("Seed J0001AZ"));
}

TEST_F(CodeEntry, ACodeIsFoundInAPastedResult) {
    open_title();
    session.host.clipboard = "Hopstone Endless: 41 on seed j0001az. Beat that!";
    session.click("Together");
    session.click("Enter a code");
    session.click("Paste");
    session.click("Go");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
}

TEST_F(CodeEntry, ACodeIsTheSameHoweverItIsPasted) {
    for (const char* pasted :
         {"\uFEFFJ0001AZ\r\n", "\n\n  j0001az  \n\n", "“J0001AZ”", "J0001AZ\u00a0\u200b", "Ｊ０００１ＡＺ"}) {
        const int starts = session.host.count("start");
        paste_as_seed(pasted);
        session.click("Go");
        EXPECT_GT(session.host.count("start"), starts) << pasted;
        EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375") << pasted;
    }
}

TEST_F(CodeEntry, ABadCodeIsShownAGoodOne) {
    for (const char* typed : {"J12", "R000001"}) {
        play_seed(typed);
        EXPECT_TRUE(session.shows("J4K7Q2M")) << typed;
    }
}

TEST_F(CodeEntry, AnAddressGivesNoStrayDigits) {
    paste_as_seed("Seed\u00a0４７１１ at http://board.example:8080/");
    EXPECT_TRUE(session.shows("4711"));
    EXPECT_FALSE(session.shows("8080"));
}

TEST_F(CodeEntry, AChallengeIsRaced) {
    paste_as_seed("http://board.example:8080/%23" + challenge_text(challenge_of(recorded_run(journey_seed(3), 2))));
    EXPECT_EQ(session.host.last("start", "seed"), std::to_string(journey_seed(3)));
}

} // namespace
} // namespace hopstone::testing
