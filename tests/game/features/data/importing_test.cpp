#include "game/features/data/bundle.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class DroppedData : public ::testing::Test {
protected:
    DroppedData() {
        friends.write("settings.toml", "name = \"Ada\"\npredicted_arc = true\n");
        Store store(friends.path(), test_clock());
        store_score(store, 41);
        export_bundle(store, {"", friends.path()}, file);
    }

    void drop_on(Session& session) const {
        session.settle();
        session.drop(file);
        session.settle();
    }

    [[nodiscard]] Settings own_settings() const { return SettingsFile(own.path()).load().settings; }

    Scratch friends;
    Scratch own;
    std::string file = friends / "a.hopdata.bin";
};

TEST_F(DroppedData, IsKnownByWhatItHolds) {
    Session session(own.path());
    drop_on(session);
    EXPECT_EQ(session.table(tables::endless), std::vector{41});
}

TEST_F(DroppedData, BringsItsSettingsToAPlayerWhoHasNone) {
    Session session(own.path());
    drop_on(session);
    EXPECT_EQ(own_settings().name, "Ada");
    session.run_for(4500);
    EXPECT_TRUE(session.shows("Its settings were taken too"));
}

TEST_F(DroppedData, LeavesAPlayersOwnSettingsUnlessTheyChooseIts) {
    own.write("settings.toml", "name = \"Mei\"\n");
    Session session(own.path());
    drop_on(session);
    session.click("Back");
    EXPECT_EQ(own_settings(), Settings{.name = "Mei"});

    drop_on(session);
    session.click("Take its settings");
    EXPECT_EQ(own_settings().name, "Ada");
}

} // namespace
} // namespace hopstone::testing
