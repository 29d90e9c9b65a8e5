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

TEST(PlayedRun, IsPackedAndBackedUpWhileItsCardIsShown) {
    const Scratch folder;
    Session session(folder.path());
    session.game.go(route::Play{{.seed = journey_seed(7)}});
    session.settle();
    Pilot pilot(session, journey_seed(7));
    pilot.land(3);
    pilot.fall();
    session.run_for(1500);
    EXPECT_NE(session.ask([](Store& store) { return store.load(1); }).value().packed, "");

    const Scratch restored;
    restored.write("scores.backup.db", contents_of(folder / "scores.backup.db"));
    EXPECT_EQ(Store(restored.path(), test_clock()).load(1).value().replay().score, pilot.run.world().score().points);
}

} // namespace
} // namespace hopstone::testing
