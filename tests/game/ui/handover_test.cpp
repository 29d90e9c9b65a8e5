#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Handover = InGame;

void go_to_title(Session& session) {
    session.game.go(route::Title{});
    session.settle();
}

TEST_F(Handover, TheDesktopMakesLinksOnceItIsGivenASite) {
    go_to_title(session);
    session.click("Settings");
    session.click("Data");
    session.click("Site for links");
    session.host.clipboard = "https://example.org/hop/#anything";
    session.click("Paste");
    session.click("Done");
    start({.seed = journey_seed(7)});
    Pilot(session, journey_seed(7)).fall();
    session.run_for(1500);
    EXPECT_THAT(share(), ::testing::HasSubstr("\nhttps://example.org/hop/#hopstone:"));
}

class InAPage : public ::testing::Test {
protected:
    InAPage() { page.host.page = &browser; }

    Scratch folder;
    FakePage browser;
    Session page{folder.path()};
};

TEST_F(InAPage, OpeningAFileIsOfferedInPlaceOfQuit) {
    go_to_title(page);
    page.click("More");
    EXPECT_FALSE(page.shows("Quit"));
    page.click("Open a file");
    EXPECT_EQ(browser.picks, 1);
}

TEST_F(InAPage, ExportedDataGoesToTheDesktop) {
    page.ask([](Store& store) { return store_score(store, 41); });
    go_to_title(page);
    page.click("Settings");
    page.click("Data");
    page.click("Export my data");

    const Scratch other;
    Session desktop(other.path());
    go_to_title(desktop);
    desktop.drop(browser.downloaded);
    EXPECT_EQ(desktop.table(tables::endless), std::vector{41});
}

TEST_F(Handover, ADroppedFileThatIsNotDataIsExplained) {
    go_to_title(session);
    session.drop(folder.write("bad.hopdata", "hello"));
    EXPECT_TRUE(session.shows("or Hopstone's data"));
}

} // namespace

} // namespace hopstone::testing
