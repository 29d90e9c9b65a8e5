#include "game/files/course_library.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class Removal : public ::testing::Test {
protected:
    void SetUp() override {
        session.game.navigator().open_title();
        session.settle();
    }

    void open_chapter(std::string_view chapter) {
        session.game.navigator().open_course_picker();
        session.settle();
        session.click(chapter);
    }

    void lose_a_race_to(const std::string& name) {
        Replay rival = recorded_run(journey_seed(3), 2);
        rival.name = name;
        session.game.navigator().race(challenge_of(rival), false);
        session.settle();
        Pilot pilot(session, journey_seed(3));
        pilot.land(1);
        pilot.fall();
        session.run_for(1500);
        session.game.navigator().open_friends();
        session.settle();
    }

    std::size_t rivals() {
        return session.ask([](Store& store) { return store.rivals(10); }).size();
    }

    Scratch data;
    std::string path = data.write("courses/hill.toml", one_jump_course);
    Session session{data.path()};
};

TEST_F(Removal, OfACourseCanBeUndoneAtOnce) {
    open_chapter("Yours");
    session.click("Remove");
    EXPECT_THAT(own_courses(session.game.folders()), ::testing::IsEmpty());
    session.click("Undo");
    EXPECT_EQ(contents_of(path), one_jump_course);
    EXPECT_THAT(removed_courses(session.game.folders()), ::testing::IsEmpty());
}

TEST_F(Removal, OfACourseCanBeUndoneLater) {
    open_chapter("Yours");
    session.click("Remove");
    session.click("Yours");
    EXPECT_FALSE(session.shows("One jump"));
    session.click("Removed");
    session.click("Restore");
    EXPECT_EQ(contents_of(path), one_jump_course);
}

TEST_F(Removal, ThatFailsSaysWhyAndKeepsTheCourse) {
    data.write("courses/removed", "a file in the folder's place");
    open_chapter("Yours");
    session.click("Remove");
    EXPECT_TRUE(session.shows("cannot write it"));
    EXPECT_EQ(contents_of(path), one_jump_course);
}

TEST_F(Removal, OfARivalCanBeUndone) {
    lose_a_race_to("Ann");
    ASSERT_EQ(rivals(), 1);
    session.click("Remove");
    EXPECT_EQ(rivals(), 0);
    session.click("Undo");
    EXPECT_EQ(rivals(), 1);
    EXPECT_TRUE(session.shows("Won 0 · lost 1"));
}

class PastedAsASeed : public Removal {
protected:
    void paste(const std::string& text) {
        session.game.navigator().open_seed_entry({});
        session.settle();
        session.host.clipboard = text;
        session.click("Paste");
    }
};

TEST_F(PastedAsASeed, AnAddressGivesNoStrayDigits) {
    paste("Seed\u00a0４７１１ at http://board.example:8080/");
    EXPECT_TRUE(session.shows("4711"));
    EXPECT_FALSE(session.shows("8080"));
}

TEST_F(PastedAsASeed, AChallengeIsRaced) {
    paste("http://board.example:8080/%23" + challenge_text(challenge_of(recorded_run(journey_seed(3), 2))));
    EXPECT_EQ(session.host.last("start", "seed"), std::to_string(journey_seed(3)));
}

} // namespace

} // namespace hopstone::testing
