#include "engine/net/http_client.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/live_board.hpp"
#include "tests/support/runs.hpp"

#include <csignal>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <set>
#include <thread>

namespace hopstone::testing {

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class BoardProgram : public ::testing::Test {
protected:
    Finished command(Strings words) const {
        words.insert(words.begin(), BOARD_PROGRAM);
        words.insert(words.end(), {"--data-dir", folder.path()});
        Process process(std::move(words));
        return {process.wait(), process.out(), process.err()};
    }

    /// Each number gives another, and all are cheap to verify.
    static std::string hop(int number) {
        static const EndlessRun start = run_on(daily_seed(first_daily));
        Challenge run{.rules = 2, .table = tables::daily, .seed = daily_seed(first_daily), .jumps = {{number, 20}}};
        EndlessRun played = start;
        played.play(run.jumps[0]);
        Replay replay{.table = run.table, .seed = run.seed};
        record(replay, played);
        return challenge_text(challenge_of(replay));
    }

    Scratch folder;
};

using BoardProgramOnThreads = BoardProgram;

TEST_F(BoardProgram, ListensOnLoopbackAndEndsWellWhenTerminated) {
    LiveBoard board(folder.path());
    EXPECT_THAT(board.process.out(), HasSubstr("Listening on 127.0.0.1"));
    board.process.signal(SIGTERM);
    EXPECT_EQ(board.process.wait(), 0);
}

TEST_F(BoardProgram, NeverPrintsOrStoresAToken) {
    LiveBoard board(folder.path());
    const std::string token = board.join("Ann");
    EXPECT_EQ(board.ask("POST", "runs", token, "rubbish").status, 422);
    board.process.signal(SIGTERM);
    ASSERT_EQ(board.process.wait(), 0);
    EXPECT_THAT(board.process.out() + board.process.err() + contents_of(folder / "board.db"), Not(HasSubstr(token)));
}

TEST_F(BoardProgram, KeepsItsRandomInviteUntilItIsGivenAnother) {
    const std::string invite = LiveBoard(folder.path()).invite;
    EXPECT_GE(invite.size(), 16);
    EXPECT_EQ(LiveBoard(folder.path()).invite, invite);
    EXPECT_EQ(LiveBoard(folder.path(), {"--invite", "芝麻 open"}).invite, "芝麻 open");
    EXPECT_NE(LiveBoard(Scratch().path()).invite, invite);
}

TEST_F(BoardProgram, RefusesBadArguments) {
    EXPECT_THAT(command({"players"}).err, HasSubstr("there is no board here"));
    for (const Strings& words : std::vector<Strings>{{"--port", "70000"},
                                                     {"--port", "-1"},
                                                     {"--port", "0", "--invite", " "},
                                                     {"--port", "0", "--public-url", "ftp://x"},
                                                     {"--what"}}) {
        EXPECT_EQ(command(words).status, 2) << words.back();
    }
}

TEST_F(BoardProgram, RefusesATakenPort) {
    const LiveBoard board(folder.path());
    EXPECT_THAT(command({"--port", std::to_string(board.port)}).err, HasSubstr("Address already in use"));
}

TEST_F(BoardProgram, LinksNothingGraphical) {
    Process listing({"ldd", BOARD_PROGRAM});
    ASSERT_EQ(listing.wait(), 0);
    EXPECT_THAT(listing.out(), HasSubstr("libmicrohttpd"));
    EXPECT_THAT(listing.out(), Not(::testing::ContainsRegex("SDL|libGL|epoxy|X11|freetype|fontconfig")));
}

/// A running board, on which Ann has two runs and Bo has one.
class BoardProgramInUse : public BoardProgram {
protected:
    void SetUp() override {
        static const Replay poor = recorded_run(journey_seed(3), 1);
        ASSERT_EQ(board.ask("POST", "runs", ann, replay_text(good())).status, 201);
        best_id = board.ask("POST", "runs", ann, replay_text(best())).body["id"].dump();
        ASSERT_EQ(board.ask("POST", "runs", bo, replay_text(poor)).status, 201);
    }

    static const Replay& good() {
        static const Replay run = recorded_run(journey_seed(1), 2);
        return run;
    }

    static const Replay& best() {
        static const Replay run = recorded_run(journey_seed(2), 6);
        return run;
    }

    LiveBoard board{folder.path()};
    std::string ann = board.join("Ann");
    std::string bo = board.join("Bo");
    std::string best_id;
};

TEST_F(BoardProgramInUse, ListsPlayersAndRunsForItsOwner) {
    EXPECT_THAT(command({"players"}).out, ::testing::ContainsRegex("#1 .* 2 +1  Ann\n.*#2 .* 1 +1  Bo\n"));
    EXPECT_THAT(command({"runs", "bo"}).out, ::testing::AllOf(HasSubstr("Bo"), Not(HasSubstr("Ann"))));
}

TEST_F(BoardProgramInUse, WritesABackupThatLaterChangesDoNotReach) {
    const Scratch copy;
    EXPECT_EQ(command({"backup", copy / "board.db"}).status, 0);
    EXPECT_THAT(command({"backup", folder / "board.db"}).err, HasSubstr("exists already"));
    ASSERT_EQ(command({"remove-run", best_id}).status, 0);
    EXPECT_EQ(names_and_scores(LiveBoard(copy.path()).ask("GET", "scores", bo)).at(0),
              fmt::format("Ann {}", best().score));
}

TEST_F(BoardProgramInUse, ShowsItsOwnersRenamesAndRemovalsInItsTables) {
    EXPECT_THAT(command({"rename", "#1", "BO"}).err, HasSubstr("taken"));
    EXPECT_EQ(command({"rename", "ann", "Anna"}).status, 0);
    EXPECT_EQ(command({"remove-run", best_id}).status, 0);
    EXPECT_EQ(command({"remove-run", best_id}).status, 2);
    EXPECT_EQ(command({"remove-player", "Bo"}).status, 0);
    EXPECT_EQ(board.ask("GET", "scores", bo).status, 401);
    EXPECT_THAT(names_and_scores(board.ask("GET", "scores?period=week", ann)),
                ElementsAre(fmt::format("Anna {}", good().score)));
}

TEST_F(BoardProgram, TakesOnlyTheNewTokenThatItsOwnerMakes) {
    const LiveBoard board(folder.path());
    const std::string old = board.join("Ann");
    const std::string renewed = board_link_in(command({"new-token", "Ann"}).out).value().token;
    EXPECT_EQ(board.ask("GET", "scores", old).status, 401);
    EXPECT_EQ(board.ask("GET", "scores", renewed).status, 200);
}

TEST_F(BoardProgram, TakesOnlyTheNewInviteThatItsOwnerMakes) {
    const LiveBoard board(folder.path());
    EXPECT_EQ(command({"new-invite", "sesame"}).out, board.site + "#invite=sesame\n");
    EXPECT_THROW(static_cast<void>(board.join("Cy")), nlohmann::json::exception);
    EXPECT_EQ(board.ask("POST", "players", {}, R"({"name": "Cy", "invite": "sesame"})").status, 201);
}

TEST_F(BoardProgramOnThreads, KeepsEveryRunThatItHasTakenThroughKills) {
    constexpr int senders = 4;
    std::vector<std::string> hops;
    hops.reserve(400);
    for (int number = 0; number < 400; ++number) {
        hops.push_back(hop(number));
    }
    std::mutex mutex;
    std::map<std::size_t, nlohmann::json> taken;
    std::atomic<std::size_t> next = 0;
    for (std::size_t round = 1; round <= 8; ++round) {
        LiveBoard board(folder.path());
        const std::string token = board.join(fmt::format("Round {}", round));
        const std::size_t last = next + 3 * round;
        const auto send_until_killed = [&] {
            for (std::size_t number = next++; number < hops.size(); number = next++) {
                const BoardResponse said = board.ask("POST", "runs", token, hops[number]);
                const std::scoped_lock lock(mutex);
                if (said.status != 201) {
                    return;
                }
                taken[number] = said.body["id"];
                if (number == last) {
                    kill(board.process.id(), SIGKILL);
                }
            }
        };
        std::array<std::jthread, senders> threads;
        std::generate(threads.begin(), threads.end(), [&] { return std::jthread(send_until_killed); });
    }
    ASSERT_GE(taken.size(), 100);
    const LiveBoard board(folder.path());
    const std::string token = board.join("Reader");
    for (const auto& [number, id] : taken) {
        const std::string kept = board.ask("GET", "runs/" + id.dump(), token).body.value("challenge", "");
        EXPECT_EQ(parse_challenge(kept).jumps, parse_challenge(hops[number]).jumps);
    }
}

TEST_F(BoardProgram, SaysSoWhenItsFilesCannotGrowAndLosesNothing) {
    std::string token;
    int taken = 0;
    {
        const LiveBoard board(folder.path(), {}, {"prlimit", "--fsize=400000"});
        token = board.join("Ann");
        BoardResponse said;
        while ((said = board.ask("POST", "runs", token, hop(taken))).status == 201) {
            ++taken;
        }
        EXPECT_GT(taken, 2);
        EXPECT_GE(said.status, 500);
        EXPECT_GT(said.retry_after, 0);
        EXPECT_EQ(board.ask("GET", "me/runs", token).body["runs"].size(), taken);
        board.process.signal(SIGKILL);
    }
    const LiveBoard board(folder.path());
    EXPECT_EQ(board.ask("GET", "me/runs", token).body["runs"].size(), taken);
    EXPECT_EQ(board.ask("POST", "runs", token, hop(taken)).status, 201);
}

/// The manual's own lines for nginx, with this test's ports and files.
std::string nginx_configuration(const Scratch& folder, int board_port, int plain_port, int secure_port) {
    const std::string manual = contents_of(SOURCE_DIR "/docs/board.md");
    const std::size_t start = manual.find("location /hop/");
    const std::string location =
        replaced(manual.substr(start, manual.find('}', start) + 1 - start), "8080", std::to_string(board_port));
    return fmt::format(R"(daemon off; master_process off; pid "{0}/pid"; events {{}} http {{ access_log off;
        client_body_temp_path "{0}"; proxy_temp_path "{0}"; fastcgi_temp_path "{0}"; uwsgi_temp_path "{0}"; scgi_temp_path "{0}";
        server {{ listen 127.0.0.1:{1}; listen 127.0.0.1:{2} ssl; ssl_certificate "{0}/own.pem"; ssl_certificate_key "{0}/own.key";
        location /moved/ {{ return 307 /hop/api/v1/me; }} {3} }} }})",
                       folder.path(), plain_port, secure_port, location);
}

TEST_F(BoardProgram, WorksBehindNginxAndOnlyWithATrustedCertificate) {
    const Scratch proxy;
    const int plain_port = free_port();
    const int secure_port = free_port();
    const std::string secure = fmt::format("https://127.0.0.1:{}/hop/", secure_port);
    LiveBoard board(folder.path(), {"--behind-proxy", "--public-url", secure.substr(0, secure.size() - 1)});
    EXPECT_THAT(board.link, ::testing::StartsWith(secure + "#invite="));
    ASSERT_EQ(Process({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=127.0.0.1", "-keyout",
                       proxy / "own.key", "-out", proxy / "own.pem"})
                  .wait(),
              0);
    Process nginx({"/usr/sbin/nginx", "-e", "stderr", "-c",
                   proxy.write("nginx.conf", nginx_configuration(proxy, board.port, plain_port, secure_port))});
    board.site = fmt::format("http://127.0.0.1:{}/hop/", plain_port);
    await("nginx", [&] {
        return engine::fetch({"GET", board.site + "healthz"}, {}).status == 200 || !nginx.running();
    });
    ASSERT_TRUE(nginx.running()) << nginx.err();

    const std::string token = board.join("Ann");
    EXPECT_EQ(board.ask("POST", "runs", token, hop(0) + std::string(1500000, ' ')).status, 422);
    EXPECT_EQ(board.ask("POST", "runs", token, hop(0)).status, 201);
    EXPECT_THAT(names_and_scores(board.ask("GET", "scores?table=daily&date=2026-12-25", token)), ElementsAre("Ann 0"));
    EXPECT_EQ(engine::fetch({"GET", fmt::format("http://127.0.0.1:{}/moved/", plain_port), token}, {}).status, 307);
    const RawConnection browser(plain_port);
    browser.say("GET /hop/%23invite=k3m9 HTTP/1.1\r\nHost: x\r\n\r\n");
    EXPECT_THAT(browser.hear(), HasSubstr("Location: ./#invite=k3m9\r\n"));
    const engine::HttpReply untrusted = engine::fetch({"GET", secure + "api/v1/me", token}, {});
    EXPECT_EQ(untrusted.status, 0);
    EXPECT_THAT(untrusted.body, HasSubstr("certificate"));
}

} // namespace

} // namespace hopstone::testing
