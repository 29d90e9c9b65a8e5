#include "game/sim/sharing/rerun.hpp"
#include "tests/game/server/routes_fixture.hpp"
#include "tests/support/process.hpp"

namespace hopstone::testing {

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST_F(BoardApi, RankEachPlayersBestByTheBoardsOwnReplay) {
    const Replay low = run_of(1, 2);
    const Replay middle = run_of(2, 5);
    const Replay high = run_of(3, 9);
    ASSERT_TRUE(low.score < middle.score && middle.score < high.score);
    EXPECT_EQ(board.send(ann, middle).body["rank"], 1);
    const BoardResponse behind = board.ask("POST", "runs", bo, replay_text(low));
    EXPECT_EQ(behind.status, 201);
    EXPECT_EQ(behind.body["score"], low.score);
    EXPECT_EQ(behind.body["rank"], 2);
    EXPECT_EQ(board.send(bo, high).body["rank"], 1);
    board.send(ann, run_of(4, 1));
    EXPECT_THAT(table("table=endless&period=all"), ElementsAre(row("Bo", high), row("Ann", middle)));
    EXPECT_THAT(table("table=ENDLESS&limit=1"), ElementsAre(row("Bo", high)));
    const auto second = board.ask("GET", "scores?limit=1&offset=1", ann).body["scores"][0];
    EXPECT_EQ(second["rank"], 2);
    EXPECT_EQ(second["platform"], middle.jumping().jumps.back().outcome.platform);
}

TEST_F(BoardApi, GiveARunOfATableBackAsAChallengeInItsOwnersName) {
    const Replay run = run_of(2, 5);
    board.send(ann, run);
    const std::string id = board.ask("GET", "scores", bo).body["scores"][0]["run"].dump();
    const Replay fetched =
        replay_of(parse_challenge(board.ask("GET", "runs/" + id, bo).body["challenge"].get<std::string>()));
    EXPECT_EQ(fetched.name, "Ann");
    EXPECT_TRUE(fetched.jumping() == run.jumping());
}

TEST_F(BoardApi, RefuseWhatDoesNotVerify) {
    const Replay honest = run_of(1, 3);
    std::vector<Replay> forged(4, honest);
    forged[0].score += 1;
    forged[1].seed += 1;
    forged[2].jumping().jumps[1].jump.hold += 300;
    forged[3].table = tables::daily;
    // The true one first, so that a forgery can't pass for it.
    ASSERT_EQ(board.send(ann, honest).status, 201);
    for (const Replay& run : forged) {
        EXPECT_EQ(board.send(bo, run).status, 422);
        EXPECT_EQ(board.ask("POST", "runs", bo, replay_text(run)).status, 422);
    }
    Replay widened = honest;
    widened.jumping().pieces.back().size.x += 1;
    for (const std::string& text :
         {replay_text(widened), replay_text(recorded_dodge(1)), std::string("\xff\0[[", 4), std::string(),
          challenge_text({.rules = 2}), challenge_text(challenge_of(honest)).substr(0, 30),
          contents_of(SOURCE_DIR "/tests/fixtures/course-code-100.txt")}) {
        const BoardResponse said = board.ask("POST", "runs", bo, text);
        EXPECT_EQ(said.status, 422);
        EXPECT_TRUE(said.body["error"].is_string());
        EXPECT_EQ(said.body["final"], true);
    }
    EXPECT_THAT(table(""), ElementsAre(row("Ann", honest)));
}

TEST_F(BoardApi, RefuseARunOfTooManyJumps) {
    EXPECT_EQ(board.ask("POST", "runs", bo, challenge_text({.jumps = std::vector<Jump>(2001)})).status, 413);
    EXPECT_THAT(table(""), IsEmpty());
}

TEST_F(BoardApi, KeepARunWithWhoeverSentItFirst) {
    Replay run = run_of(1, 3);
    const auto id = board.send(ann, run).body["id"];
    run.name = "hopstone:Bo";
    Replay relabelled = run;
    relabelled.table = tables::assisted;
    std::string as_saved_on_windows = "\xef\xbb\xbf";
    for (const char byte : replay_text(run)) {
        as_saved_on_windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    for (const std::string& text :
         {as_saved_on_windows, "Look: " + challenge_text(challenge_of(run, BallId::cat)), replay_text(relabelled)}) {
        const BoardResponse said = board.ask("POST", "runs", bo, text);
        EXPECT_EQ(said.status, 200);
        EXPECT_EQ(said.body["id"], id);
        EXPECT_EQ(said.body["name"], "Ann");
    }
    EXPECT_THAT(table(""), ElementsAre(row("Ann", run)));
    EXPECT_THAT(table("table=assisted"), IsEmpty());
}

TEST_F(BoardApi, KeepAssistedAndClassicRunsOutOfTheMainTables) {
    Replay helped = daily_of(today(), 2);
    helped.table = tables::assisted;
    const Replay released = load_replay(SOURCE_DIR "/tests/fixtures/endless-1.hopreplay");
    EXPECT_EQ(board.send(ann, helped).status, 201);
    EXPECT_EQ(board.ask("POST", "runs", bo, contents_of(SOURCE_DIR "/tests/fixtures/endless-1.hopreplay")).status, 201);
    for (const char* main : {"table=endless", "table=endless&period=week", "table=daily"}) {
        EXPECT_THAT(table(main), IsEmpty());
    }
    EXPECT_THAT(table("table=assisted"), ElementsAre(row("Ann", helped)));
    EXPECT_THAT(table("table=classic"), ElementsAre(row("Bo", released)));
}

TEST_F(BoardApi, BeginEachWeekOnMonday) {
    const Replay earlier = run_of(1, 6);
    const Replay later = run_of(2, 1);
    board.clock.time += Timestamp{4} * 86400;
    board.send(ann, earlier);
    board.clock.time += 86400;
    EXPECT_THAT(table("period=week"), IsEmpty());
    board.send(ann, later);
    EXPECT_THAT(table("period=week"), ElementsAre(row("Ann", later)));
    EXPECT_THAT(table("period=week&date=2027-03-08"), ElementsAre(row("Ann", earlier)));
    EXPECT_THAT(table("period=all"), ElementsAre(row("Ann", earlier)));
}

TEST_F(BoardApi, GiveEachDailyItsOwnTable) {
    const Replay late = daily_of(today() - 5, 2);
    const Replay long_one = daily_of(today(), 12);
    Replay by_its_seed = daily_of(today(), 3);
    by_its_seed.table = tables::endless;
    EXPECT_EQ(board.send(ann, late).status, 201);
    // The second goes further than the course that the first had proved.
    EXPECT_EQ(board.send(ann, by_its_seed).body["table"], "daily");
    EXPECT_EQ(board.ask("POST", "runs", bo, replay_text(long_one)).status, 201);
    EXPECT_THAT(table("table=daily"), ElementsAre(row("Bo", long_one), row("Ann", by_its_seed)));
    EXPECT_THAT(table("table=daily&date=" + iso_date(today() - 5)), ElementsAre(row("Ann", late)));
    EXPECT_THAT(table("table=endless"), IsEmpty());
}

TEST_F(BoardApi, RankADailyOnlyOnceItsDayHasBegunSomewhere) {
    const Replay early = daily_of(today() + 2, 1);
    const std::string its_table = "table=daily&date=2027-03-12";
    const BoardResponse said = board.send(ann, early);
    EXPECT_EQ(said.status, 201);
    EXPECT_FALSE(said.body.contains("rank"));
    // Midnight at UTC+14 is 10:00 UTC on the day before, which is 22 hours from now.
    board.clock.time += Timestamp{22} * 3600 - 1;
    EXPECT_THAT(table(its_table), IsEmpty());
    EXPECT_THAT(table("table=endless"), IsEmpty());
    board.clock.time += 1;
    EXPECT_THAT(table(its_table), ElementsAre(row("Ann", early)));
}

TEST_F(BoardApi, PlaceADailysCourseByThePlayersOwnDate) {
    const auto table_for = [&](int landings, Day played_on) {
        Replay run = daily_of(today() - 1, landings);
        run.table = tables::endless;
        return board.ask("POST", "runs?date=" + iso_date(played_on), ann, replay_text(run)).body["table"];
    };
    EXPECT_EQ(table_for(1, today()), "endless");
    EXPECT_EQ(table_for(2, today() - 1), "daily");
    EXPECT_EQ(table_for(3, today() - 2), "endless");
}

TEST_F(BoardApi, KeepEachRulesetsTablesApart) {
    const Replay first = recorded_run(7, 2);
    const Replay second = run_of(1, 1);
    EXPECT_EQ(board.send(ann, first).body["rules"], 1);
    EXPECT_EQ(board.send(bo, second).body["rank"], 1);
    EXPECT_THAT(table("table=endless&rules=1"), ElementsAre(row("Ann", first)));
    EXPECT_THAT(table("table=endless&rules=2"), ElementsAre(row("Bo", second)));
    EXPECT_EQ(board.ask("GET", "scores?table=classic&rules=2", ann).status, 400);
    EXPECT_EQ(board.ask("GET", "scores?rules=99", ann).status, 501);
}

TEST_F(BoardApi, AskToBeUpgradedForARunOfANewerGame) {
    Replay newer = run_of(1, 1);
    const std::string newer_format = replaced(replay_text(newer), "format = ", "format = 9");
    newer.rules = 99;
    for (const std::string& text : {challenge_text(challenge_of(newer)), replay_text(newer), newer_format}) {
        const BoardResponse said = board.ask("POST", "runs", ann, text);
        EXPECT_EQ(said.status, 501);
        EXPECT_FALSE(said.body.contains("final"));
        EXPECT_THAT(said.body["error"].get<std::string>(), HasSubstr("hopstone-board must be upgraded"));
    }
}

TEST_F(BoardApi, TellFreshCoursesFromKnownOnes) {
    const Replay first = run_of(1, 1);
    const Replay practised = run_of(1, 8);
    EXPECT_EQ(board.send(ann, first).body["fresh"], true);
    EXPECT_EQ(board.send(ann, practised).body["fresh"], false);
    EXPECT_EQ(board.send(bo, run_of(1, 2)).body["fresh"], false);
    EXPECT_EQ(board.ask("POST", "runs?chosen=true", bo, replay_text(run_of(2, 2))).body["fresh"], false);
    EXPECT_EQ(table("").at(0), row("Ann", practised));
    EXPECT_THAT(table("fresh=true"), ElementsAre(row("Ann", first)));

    EXPECT_EQ(board.send(ann, daily_of(today(), 1)).body["fresh"], true);
    EXPECT_EQ(board.send(bo, daily_of(today(), 2)).body["fresh"], true);
    EXPECT_EQ(board.send(ann, daily_of(today(), 3)).body["fresh"], false);
}

} // namespace

} // namespace hopstone::testing
