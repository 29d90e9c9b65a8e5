#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

void open_more(Session& session) {
    session.game.go(route::Title{});
    session.settle();
    session.click("More");
}

TEST(Handover, TheDesktopMakesLinksOnceItIsGivenASite) {
    const Scratch data;
    Session session(data.path());
    open_more(session);
    session.click("Settings");
    session.click("Data");
    session.click("Site for links");
    session.host.clipboard = "https://example.org/hop/#anything";
    session.click("Paste");
    session.click("Done");
    session.game.go(route::Play{{.seed = journey_seed(7)}});
    session.settle();
    Pilot(session, journey_seed(7)).fall();
    session.run_for(1500);
    session.click("Challenge");
    EXPECT_THAT(session.host.clipboard, ::testing::StartsWith("https://example.org/hop/#hopstone:"));
}

TEST(Handover, APageOffersFilesInPlaceOfQuitAndItsDataGoesToTheDesktop) {
    const Scratch data;
    FakePage browser;
    Session page(data.path());
    page.host.page = &browser;
    page.ask([](Store& store) { return store_score(store, 41); });
    open_more(page);
    EXPECT_FALSE(page.shows("Quit"));
    page.click("Open a file");
    EXPECT_EQ(browser.picks, 1);
    page.click("Settings");
    page.click("Data");
    page.click("Export my data");

    const Scratch other;
    Session desktop(other.path());
    open_more(desktop);
    desktop.drop(browser.downloaded);
    EXPECT_EQ(desktop.table(tables::endless), std::vector{41});
    desktop.drop(other.write("bad.hopdata", "hello"));
    EXPECT_TRUE(desktop.shows("is not Hopstone's data"));
}

} // namespace

} // namespace hopstone::testing
