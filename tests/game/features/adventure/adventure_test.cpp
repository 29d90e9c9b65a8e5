#include "game/features/adventure/adventure.hpp"
#include "game/sim/runs/verification.hpp"
#include "game/view/scene/wording.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/game/board_game.hpp"
#include "tests/support/game/habit_player.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/played_runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// The road of the run that has just begun.
Road road_begun(Session& session, int grade, int camp) {
    return {grade, std::stoull(session.host.last("start", "seed")) % seeds_between_rules, camp};
}

class OnTheRoad : public AtTitle {
protected:
    Pilot set_out(int grade, int camp) {
        start(adventure_setup(grade, camp));
        return {session, road_begun(session, grade, camp).run()};
    }

    void store(const Replay& replay) {
        RunDraft run = draft_of(replay);
        run.entry.finished = true;
        session.ask([&](Store& opened) { return opened.save(run); });
    }

    Achievements achievements() { return session.ask(&count_all_runs); }
};

TEST_F(OnTheRoad, ANewcomerSetsOutAtTheFirstGradeInTwoPresses) {
    session.use("adventure");
    EXPECT_TRUE(session.shows("Grade 1 · A good place to begin"));
    session.use("set_out");
    session.settle();
    EXPECT_EQ(session.host.last("start", "mode"), "adventure");
    EXPECT_EQ(session.host.last("start", "rules"), "3");
}

TEST_F(OnTheRoad, TheMapSuggestsTheGradeThatFitsYourJumps) {
    std::vector<Replay> replays;
    HabitPlayers().play({.error_percent = 3}, 1, 40, &replays);
    for (const Replay& replay : replays) {
        store(replay);
    }
    open(route::Coach{});
    session.run_for(3000);
    open(route::Adventure{});
    EXPECT_TRUE(session.shows("Grade 5 · Suits your timing"));
    session.use("grade_2");
    EXPECT_TRUE(session.shows("Grade 2 · Gentle for you"));
}

TEST_F(OnTheRoad, AMissIsExplainedAndOnlyTheThirdEndsTheRun) {
    Pilot pilot = set_out(2, 0);
    pilot.land(2);
    for (int miss = 1; miss <= 2; ++miss) {
        pilot.miss();
        session.run_for(100);
        EXPECT_EQ(session.screen(), "play");
        EXPECT_TRUE(session.shows("ms short"));
    }
    pilot.miss();
    session.settle();
    EXPECT_EQ(session.screen(), "result");
    EXPECT_EQ(session.table(tables::adventure), std::vector{pilot.run.world().score().points});
    EXPECT_EQ(verify(session.stored_replay(1)).failure_reason, "");
    session.use("retry");
    EXPECT_EQ(session.host.last("start", "mode"), "retry");
}

TEST_F(OnTheRoad, AGateSaysWhatEachCharmDoesAndThePauseCardWhatWasTaken) {
    Pilot pilot = set_out(1, 1);
    const Words& words = session.game.words();
    const Gate gate = *gate_ahead(pilot.run.world())->gate;
    for (const Charm charm : gate) {
        EXPECT_TRUE(session.shows(charm_text(charm, words))) << name_of(charm);
    }
    pilot.make({0, charm_window(pilot.run.world(), 2)->middle()});
    session.run_for(50);
    EXPECT_EQ(session.host.last("charm", "name"), name_of(gate[2]));
    session.use("pause");
    EXPECT_TRUE(session.shows(charm_text(gate[2], words)));
    EXPECT_FALSE(session.shows(charm_text(gate[0], words)));
}

TEST_F(OnTheRoad, AKillInTheAirKeepsTheMissAndTheCharm) {
    Pilot pilot = set_out(2, 1);
    pilot.land(2);
    const Jump jump{600, missing_jump(pilot.run.world())->hold};
    session.run_for(100);
    session.hold("mouse_left", jump.hold);
    session.run_until("stored");
    const Scratch copy;
    std::filesystem::copy(folder.path(), copy.path(), std::filesystem::copy_options::recursive);

    Session later(copy.path());
    later.game.go(route::Title{});
    later.settle();
    later.use("adventure");
    later.use("continue");
    later.settle();
    later.hold("mouse_left", 0);
    later.run_until("land");
    later.settle();
    const Replay continued = later.stored_replay(1);
    const Inventory& before = *inventory_of(pilot.run.world());
    EXPECT_EQ(continued.jumping().jumps.back().outcome.hearts, before.hearts - 1);
    EXPECT_TRUE(std::ranges::equal(charms_in(continued.jumping()).all(), before.charms.all()));
    EXPECT_EQ(verify(continued).failure_reason, "");
}

TEST_F(OnTheRoad, AReachedGateIsACampWhoseRunsAreNotRanked) {
    Pilot pilot = set_out(1, 0);
    pilot.land(16);
    pilot.fall();
    session.run_for(600);
    session.use("from_camp");
    session.settle();
    Pilot from_camp(session, road_begun(session, 1, 1).run());
    from_camp.land(2);
    from_camp.fall();
    session.run_for(600);
    EXPECT_TRUE(session.shows("Bamboo Falls"));
    EXPECT_TRUE(session.shows("From camp 1"));
    EXPECT_EQ(session.table(tables::adventure).size(), 1U);

    session.use("map");
    session.use("glacier");
    EXPECT_TRUE(session.shows("reach its gate"));
    session.use("grade_2");
    EXPECT_EQ(session.menu().find("from_camp"), nullptr);
}

TEST_F(OnTheRoad, TheSummitHasAnEndingThatCanBeSkippedAndSeenAgainAndGivesABall) {
    Pilot pilot = set_out(1, 5);
    session.draws = false;
    pilot.land(16);
    session.draws = true;
    session.tap("mouse_left");
    session.run_for(3000);
    ASSERT_EQ(session.screen(), "ending");
    EXPECT_TRUE(session.shows("The summit!"));
    session.use("skip");
    EXPECT_TRUE(session.shows("Aviator"));
    EXPECT_EQ(session.menu().find("retry"), nullptr);
    EXPECT_TRUE(achievements().has_summit(1));

    session.use("ending");
    session.draws = false;
    session.run_for(33000);
    session.draws = true;
    session.use("done");
    EXPECT_EQ(session.screen(), "result");
}

TEST_F(OnTheRoad, ACodeOrAChallengeLeadsToItsOwnGradeAndCamp) {
    start({.seed = Road{4, 9}.seed()});
    EXPECT_EQ(session.host.last("start", "mode"), "adventure");
    EXPECT_TRUE(session.shows("Grade 4"));
    open(route::Pasted{challenge_text(challenge_of(recorded_adventure({2, 9, 3}, 0, 2)))});
    session.settle();
    EXPECT_TRUE(session.shows("Land on the charm"));
}

TEST_F(OnTheRoad, ScoresHasATableForEachGrade) {
    store_run(1111, {.table = tables::adventure, .rules = 3});
    store_run(3333, {.table = tables::adventure, .rules = 5});
    open(route::Scores{tables::adventure});
    EXPECT_TRUE(session.shows("1111") && !session.shows("3333"));
    session.use("grade_3");
    EXPECT_TRUE(session.shows("3333") && !session.shows("1111"));
}

TEST_F(OnABoard, AnAdventureIsRankedAtItsOwnGradeAndOneFromCampIsNotSent) {
    join();
    const std::string other = board.join("Bo");
    EXPECT_EQ(board.send(other, recorded_adventure({2, 5}, 0, 3)).status, 201);
    EXPECT_EQ(board.send(other, recorded_adventure({2, 5, 1}, 0, 3)).status, 422);
    for (const int camp : {0, 1}) {
        session->game.go(route::Play{adventure_setup(2, camp)});
        session->settle();
        Pilot pilot(*session, road_begun(*session, 2, camp).run());
        pilot.land(2);
        pilot.fall();
        session->run_for(600);
        session->settle();
    }
    EXPECT_EQ(times_sent(), 1);
    EXPECT_EQ(names_and_scores(board.ask("GET", "scores?table=adventure&grade=2", other)).size(), 2U);
    EXPECT_EQ(board.ask("GET", "scores?table=endless&grade=2", other).status, 400);
    open_board_screen(*session);
    session->use("adventure");
    EXPECT_EQ(session->host.last("board_table", "rows"), "0");
    session->use("grade_2");
    EXPECT_EQ(session->host.last("board_table", "rows"), "2");
}

} // namespace
} // namespace hopstone::testing
