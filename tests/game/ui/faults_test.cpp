#include "tests/support/board/local_board.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class BrokenFile : public AtTitle {
protected:
    void drop_in(const std::string& language) {
        session.game.preferences().change([&](Settings& settings) { settings.language = language; });
        session.use("more");
        session.drop(folder.write("mine.toml", replaced(one_jump_course, "par = ", "par = = ")));
        session.settle();
    }
};

TEST_F(BrokenFile, IsNamedWithoutItsFolderAndWithWhatToDo) {
    drop_in("en");
    EXPECT_TRUE(session.shows("mine.toml has a mistake on line 3. Correct it"));
    EXPECT_FALSE(session.shows(folder.path()));
}

TEST_F(BrokenFile, IsToldOfInThePlayersLanguageWithTheCauseOnRequest) {
    drop_in("zh");
    EXPECT_TRUE(session.shows("mine.toml 的第 3 行有错"));
    EXPECT_FALSE(session.shows("mine.toml:3"));
    session.use("details");
    EXPECT_TRUE(session.shows("mine.toml:3"));
}

TEST_F(BrokenFile, LeavesTheScreenThatItCameFromInViewAndOpen) {
    drop_in("en");
    EXPECT_TRUE(session.shows("Steer a paper plane"));
    session.use("back");
    EXPECT_EQ(session.screen(), "more");
}

TEST_F(AtTitle, APageOnHttpsSaysWhyItCannotJoinAPlainBoard) {
    FakePage page;
    session.host.page = &page;
    paste(link_text({.site = "http://192.168.1.5:8080/", .invite = LocalBoard::invite}));
    EXPECT_TRUE(session.shows("will not let it reach a board on plain http"));
    EXPECT_TRUE(session.host.requests.empty());
    session.host.page = nullptr;
}

} // namespace
} // namespace hopstone::testing
