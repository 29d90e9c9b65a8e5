#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Back : public AtTitle, public ::testing::WithParamInterface<const char*> {
protected:
    /// The screens that Back passes through, as far as the title.
    std::vector<std::string> way_up() {
        std::vector<std::string> names;
        while (session.screen() != "title" && names.size() < 6) {
            session.tap(GetParam());
            session.settle();
            names.push_back(session.screen());
        }
        return names;
    }

    void follow(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            session.use(id);
            session.settle();
        }
    }
};

using ::testing::ElementsAre;

TEST_P(Back, GoesUpTheMenusOneAtATime) {
    follow({"together", "party", "player_1"});
    EXPECT_EQ(session.game.levels_above_title(), 3);
    EXPECT_THAT(way_up(), ElementsAre("party", "together", "title"));
}

TEST_P(Back, LeadsFromTheEditorToCourses) {
    follow({"courses", "new"});
    EXPECT_THAT(way_up(), ElementsAre("courses", "title"));
}

TEST_P(Back, LeadsFromAResultToWhereItsMatchWasBegun) {
    follow({"daily", "play"});
    land_and_fall(1);
    follow({"again"});
    land_and_fall(1);
    EXPECT_THAT(way_up(), ElementsAre("daily", "title"));
}

TEST_P(Back, LeadsFromARunBegunOnTheTitleToTheTitle) {
    follow({"daily", "play", "pause", "title"});
    land_and_fall(1);
    EXPECT_THAT(way_up(), ElementsAre("title"));
}

INSTANTIATE_TEST_SUITE_P(By, Back, ::testing::Values("escape", "pad_b", "system_back"));

TEST_F(InGame, APhonesBackPausesPlay) {
    start();
    session.tap("system_back");
    EXPECT_EQ(session.screen(), "pause");
}

} // namespace
} // namespace hopstone::testing
