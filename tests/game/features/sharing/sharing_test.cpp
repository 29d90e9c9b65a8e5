#include "game/sim/sharing/rerun.hpp"
#include "tests/support/game/in_game.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A run on seed 7 that scores 2, with a perfect, and then falls 38 ms short.
class Share : public InGame {
protected:
    void miss() {
        start();
        Pilot pilot(session, 7);
        pilot.land(1);
        pilot.make({300, JumpSolver(pilot.run.world()).window(300).value().first - 38});
        session.settle();
    }

    void miss_and_share() {
        session.game.preferences().change([](Settings& settings) { settings.name = "Ann"; });
        miss();
        session.use("share");
        session.settle();
    }

    void in_a_page(Browser::Shared outcome) {
        page.sharing = outcome;
        session.host.page = &page;
    }

    [[nodiscard]] std::string picture_path() const { return folder / "screenshots/hopstone-7-2.jpg"; }

    FakePage page;
};

TEST_F(Share, GivesASentenceAndThenALineThatRaces) {
    miss_and_share();
    EXPECT_THAT(
        session.host.clipboard,
        StartsWith("I scored 2 in Hopstone, and reached platform 1 (Dawn Terraces). My last jump was 38 ms short.\n"));
    const Replay replay = replay_of(shared_in(session.host.clipboard));
    EXPECT_EQ(replay.score, 2);
    EXPECT_EQ(replay.name, "Ann");
    EXPECT_TRUE(session.shows("Copied"));
}

TEST_F(Share, IsInThePlayersLanguage) {
    session.game.preferences().change([](Settings& settings) { settings.language = "zh"; });
    miss_and_share();
    EXPECT_THAT(session.host.clipboard, HasSubstr("最后一跳少按了 38 毫秒"));
    EXPECT_EQ(parse_challenge(session.host.clipboard).score, 2);
}

TEST_F(Share, SaysIfAssistsWereUsed) {
    use_arc(true);
    miss_and_share();
    EXPECT_THAT(session.host.clipboard, HasSubstr("with assists"));
}

TEST_F(Share, SavesAPictureWhoseWordsSuitAThumbnail) {
    miss_and_share();
    EXPECT_EQ(contents_of(picture_path()), "a picture");
    std::u32string words;
    for (const Label& label : labels_in(session.picture)) {
        words += label.text;
        EXPECT_GE(label.size, session.picture.size().y / 20);
        EXPECT_TRUE((Bounds{{0, 0}, session.picture.size()}.contains(label.area.max)));
    }
    std::erase(words, U' ');
    EXPECT_EQ(words, U"38msshortHopstone2Platform1DawnTerracesAnn");
}

TEST_F(Share, AsksForANameOnceAndPutsItOnTheRun) {
    miss();
    session.use("share");
    session.type("小明");
    session.tap("return");
    session.settle();
    EXPECT_EQ(parse_challenge(session.host.clipboard).name, "小明");
    EXPECT_EQ(session.stored_replay(1).name, "小明");
}

TEST_F(Share, DoesNotAskAgainOnAnotherDayOfAPlayerWhoGaveNoName) {
    miss();
    session.use("share");
    session.use("back");
    EXPECT_EQ(session.host.clipboard, "");

    Session later(folder.path());
    later.game.go(route::Title{});
    later.settle();
    later.game.go(route::ShareRun{std::make_shared<const Replay>(recorded_run(7, 1))});
    later.settle();
    later.settle();
    EXPECT_EQ(parse_challenge(later.host.clipboard).name, "");
}

TEST_F(Share, ShowsAndSavesTheTextIfTheClipboardRefusesIt) {
    session.host.can_copy = false;
    miss_and_share();
    EXPECT_TRUE(session.shows("It could not be copied"));
    EXPECT_FALSE(session.shows("Paste it to a friend"));
    EXPECT_EQ(parse_challenge(contents_of(folder / "screenshots/hopstone-7-2.txt")).score, 2);
}

TEST_F(Share, InAPageGivesTheSheetALinkAndThePicture) {
    in_a_page(Browser::Shared::by_sheet);
    miss_and_share();
    EXPECT_THAT(page.shared_text, HasSubstr("\nhttps://example.org/hop/#hopstone:"));
    EXPECT_EQ(page.shared_picture, "a picture");
    EXPECT_TRUE(session.shows("Shared"));
}

TEST_F(Share, InAPageSaysNothingIfTheSheetWasClosed) {
    in_a_page(Browser::Shared::called_off);
    miss_and_share();
    EXPECT_FALSE(session.shows("Shared"));
    EXPECT_FALSE(session.shows("opied"));
}

TEST_F(Share, InAPageWithNoSheetOffersThePictureBesideTheCopy) {
    in_a_page(Browser::Shared::copied);
    miss_and_share();
    session.use("save_picture");
    EXPECT_EQ(page.downloaded, picture_path());
}

TEST_F(Share, InAPageSaysSoIfNothingWasCopied) {
    in_a_page(Browser::Shared::not_copied);
    miss_and_share();
    EXPECT_TRUE(session.shows("That was not copied"));
}

TEST_F(Share, OfDodgeGivesTheTimeAndTheSeed) {
    session.game.preferences().change([](Settings& settings) { settings.name = "Ann"; });
    open_title();
    open(route::ShareRun{std::make_shared<const Replay>(recorded_dodge(5))});
    EXPECT_THAT(session.host.clipboard, ::testing::MatchesRegex("Hopstone Dodge: [0-9.]+ s on seed 5"));
}

} // namespace
} // namespace hopstone::testing
