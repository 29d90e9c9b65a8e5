#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class SeedEntry : public InGame {
protected:
    void play_seed(std::string_view typed) {
        open_title();
        session.click("More");
        session.click("Seed");
        for (const char letter : typed) {
            session.type(std::string(1, letter));
        }
        session.click("Play");
    }

    void paste_as_seed(const std::string& text) {
        open_title();
        open(route::SeedEntry{});
        session.host.clipboard = text;
        session.click("Paste");
    }
};

TEST_F(SeedEntry, ACodeIsTakenInAnyCaseWithSpaces) {
    play_seed("j00 01az");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
    EXPECT_TRUE(session.shows("Seed J0001AZ"));
}

TEST_F(SeedEntry, ACodeIsFoundInAPastedResult) {
    open_title();
    session.host.clipboard = "Hopstone Endless: 41 on seed j0001az. Beat that!";
    session.click("More");
    session.click("Seed");
    session.click("Paste");
    session.click("Play");
    EXPECT_EQ(session.host.last("start", "seed"), "2000000000001375");
}

TEST_F(SeedEntry, ABadCodeIsShownAGoodOne) {
    for (const char* typed : {"J12", "K000001"}) {
        play_seed(typed);
        EXPECT_TRUE(session.shows("J4K7Q2M")) << typed;
    }
}

TEST_F(SeedEntry, AnAddressGivesNoStrayDigits) {
    paste_as_seed("Seed\u00a0４７１１ at http://board.example:8080/");
    EXPECT_TRUE(session.shows("4711"));
    EXPECT_FALSE(session.shows("8080"));
}

TEST_F(SeedEntry, AChallengeIsRaced) {
    paste_as_seed("http://board.example:8080/%23" + challenge_text(challenge_of(recorded_run(journey_seed(3), 2))));
    EXPECT_EQ(session.host.last("start", "seed"), std::to_string(journey_seed(3)));
}

} // namespace
} // namespace hopstone::testing
