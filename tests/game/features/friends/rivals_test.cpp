#include "game/features/friends/rival_queries.hpp"
#include "tests/support/game/in_game.hpp"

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

} // namespace
} // namespace hopstone::testing
