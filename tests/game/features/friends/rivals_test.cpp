#include "game/features/friends/rival_queries.hpp"
#include "game/store/sql/sql.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/played_runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace hopstone::testing {
namespace {

class Rivals : public AtTitle {
protected:
    void lose_a_race_to(const std::string& name) {
        Replay rival = recorded_run(journey_seed(3), 2);
        rival.name = name;
        open(route::Race{challenge_of(rival), false});
        Pilot pilot(session, journey_seed(3));
        pilot.land(1);
        pilot.fall();
        session.run_for(1500);
        open(route::Friends{});
    }

    std::size_t rivals() {
        return session.ask([](Store& store) { return recent_rivals(store, 10); }).size();
    }
};

TEST_F(Rivals, CanBeRemovedAndTheRemovalUndone) {
    lose_a_race_to("Ann");
    ASSERT_EQ(rivals(), 1);
    session.click("Remove");
    EXPECT_EQ(rivals(), 0);
    session.click("Undo");
    EXPECT_EQ(rivals(), 1);
    EXPECT_TRUE(session.shows("Won 0 · lost 1"));
}

TEST(RivalTallies, AreRescuedFromADamagedStore) {
    const Scratch folder;
    {
        Store store(folder.path(), test_clock());
        for (const std::uint64_t number : {1U, 2U, 3U}) {
            RunDraft run = played_run(journey_seed(number), {.last_platform = 6});
            run.race = RaceEntry{"O'Brien; --", number == 1 ? 1000 : 1, "hopstone:"};
            store.save(run);
            // Saving it again must not count the race again.
            count_all_runs(store);
            store.save(run);
        }
        count_all_runs(store);
    }
    connect(folder / "scores.db")->exec("UPDATE ledger SET amount = amount + 64 WHERE name = 'platform'");
    Store store(folder.path(), test_clock());
    ASSERT_EQ(store.file().trouble(), StoreTrouble::restored);
    count_all_runs(store);
    const RivalTally rival = recent_rivals(store, 5).at(0);
    EXPECT_EQ(std::tuple(rival.name, rival.won, rival.lost), std::tuple("O'Brien; --", 2, 1));
}

} // namespace
} // namespace hopstone::testing
