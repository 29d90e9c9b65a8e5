#include "engine/net/http_client.hpp"
#include "engine/serve/http_server.hpp"
#include "engine/serve/process.hpp"
#include "tests/support/board/live_board.hpp"

#include <gmock/gmock.h>

#include <list>
#include <thread>

namespace hopstone::testing {

namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace std::chrono_literals;

/// The real server on a thread, with limits that a test can reach.
class ServingOnThreads : public ::testing::Test {
protected:
    /// It always listens on loopback, but can keep the limits that it would have elsewhere.
    void serve(const engine::ServerLimits& limits = {}, bool acts_as_public = false) {
        engine::Listener listener = engine::listen_on("127.0.0.1", 0);
        listener.is_loopback = !acts_as_public;
        port = listener.port;
        server_ = std::make_unique<engine::HttpServer>(std::move(listener), service_, limits);
        thread_ = std::thread([this] { server_->run(); });
    }

    void TearDown() override {
        server_->stop();
        thread_.join();
    }

    [[nodiscard]] std::string answer_to(const std::string& bytes) const {
        const RawConnection wire(port);
        wire.say(bytes);
        return wire.hear();
    }

    static auto is_error(int status) {
        return AllOf(StartsWith("HTTP/1.1 " + std::to_string(status)), HasSubstr("{\"error\":"));
    }

    static constexpr const char* health = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n";
    const std::string joining = "POST /api/v1/players HTTP/1.1\r\nHost: x\r\n";
    int port = 0;

private:
    Scratch folder_;
    BoardService service_{{.data_folder = folder_.path(), .clock = &system_clock()}};
    std::unique_ptr<engine::HttpServer> server_;
    std::thread thread_;
};

TEST_F(ServingOnThreads, ALongBodyIsRefusedHoweverItComes) {
    serve();
    EXPECT_THAT(answer_to(joining + "Content-Length: 4096\r\n\r\n" + std::string(4096, ' ')), is_error(400));
    EXPECT_THAT(answer_to(joining + "Content-Length: 4097\r\n\r\n"), is_error(413));
    const RawConnection eager(port);
    EXPECT_TRUE(
        eager.say(joining + "Content-Length: 20000000\r\n\r\n" + std::string(std::size_t{20} * 1000 * 1000 / 2, ' ')));
    EXPECT_THAT(eager.hear(), is_error(413));

    const std::string chunked = joining + "Transfer-Encoding: chunked\r\n\r\n";
    const std::string chunk = "1000\r\n" + std::string(4096, ' ') + "\r\n";
    EXPECT_THAT(answer_to(chunked + chunk + "0\r\n\r\n"), is_error(400));
    EXPECT_THAT(answer_to(chunked + chunk + "1\r\n \r\n0\r\n\r\n"), is_error(413));
    const RawConnection endless(port);
    int chunks = 0;
    for (endless.say(chunked); endless.say(chunk) && chunks < 100000;) {
        ++chunks;
    }
    EXPECT_LT(chunks, 100000);
    EXPECT_THAT(answer_to(health), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServingOnThreads, AStrangersRunIsRefusedBeforeItIsSent) {
    serve();
    EXPECT_THAT(answer_to("POST /api/v1/runs HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n"), is_error(401));
}

TEST_F(ServingOnThreads, LongHeadersAndRubbishAreRefused) {
    serve();
    EXPECT_THAT(answer_to(joining + "Cookie: " + std::string(9000, 'a') + "\r\n\r\n"), is_error(431));
    EXPECT_THAT(answer_to("GET /%2e%2e/%00%ff HTTP/1.1\r\nHost: x\r\n\r\n"), is_error(404));
    for (const std::string& rubbish :
         Strings{"\x16\x03\x01 x\r\n\r\n", joining + "Content-Length: -1\r\n\r\n", joining + std::string(99999, 'a')}) {
        EXPECT_THAT(answer_to(rubbish), ::testing::Not(StartsWith("HTTP/1.1 2")));
    }
    EXPECT_THAT(answer_to(health), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServingOnThreads, ATrickleIsCutOffAndABusyConnectionIsNot) {
    serve({.to_ask = 1500ms});
    const RawConnection slow(port);
    const RawConnection busy(port);
    slow.say(joining + "Cookie: ");
    await("the trickle to be cut off", [&] {
        std::this_thread::sleep_for(20ms);
        busy.say(health);
        EXPECT_THAT(busy.hear(), StartsWith("HTTP/1.1 200"));
        return !slow.say("a");
    });
}

TEST_F(ServingOnThreads, AConnectionPastTheLimitWaitsItsTurn) {
    serve({.connections = 3, .idle_after = 1h});
    std::list<RawConnection> held;
    for (int count = 0; count < 3; ++count) {
        held.emplace_back(port).say(health);
        ASSERT_THAT(held.back().hear(), StartsWith("HTTP/1.1 200"));
    }
    const RawConnection late(port);
    late.say(health);
    held.back().say(health);
    ASSERT_THAT(held.back().hear(), StartsWith("HTTP/1.1 200"));
    EXPECT_FALSE(late.has_data());
    held.pop_back();
    EXPECT_THAT(late.hear(), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServingOnThreads, AnIdleConnectionGivesWayAndOneInMidRequestDoesNot) {
    serve({.connections = 2, .idle_after = 0ms, .to_ask = 1h});
    const RawConnection busy(port);
    busy.say(joining + "Content-Length: 2\r\n\r\n{");
    const RawConnection idle(port);
    idle.say(health);
    ASSERT_THAT(idle.hear(), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(answer_to(health), StartsWith("HTTP/1.1 200"));
    EXPECT_EQ(idle.hear(), "");
    busy.say("}");
    EXPECT_THAT(busy.hear(), is_error(403));
}

TEST_F(ServingOnThreads, AtOneAddressesLimitItsLongestIdleConnectionGivesWay) {
    serve({.connections = 10, .connections_from_one_address = 2, .idle_after = 0ms, .to_ask = 1h}, true);
    std::list<RawConnection> held;
    for (int count = 0; count < 3; ++count) {
        held.emplace_back(port).say(health);
        ASSERT_THAT(held.back().hear(), StartsWith("HTTP/1.1 200"));
    }
    EXPECT_EQ(held.front().hear(), "");
}

TEST_F(ServingOnThreads, TwoHundredBrowsersBehindOneAddressAreAllServed) {
    constexpr std::size_t connections = std::size_t{200} * 6;
    if (engine::allow_descriptors(8192) < 8192) {
        GTEST_SKIP() << "the system allows too few open files";
    }
    serve({.to_ask = 1h}, true);
    std::list<RawConnection> held;
    while (held.size() < connections) {
        held.emplace_back(port).say(health);
        ASSERT_THAT(held.back().hear(), StartsWith("HTTP/1.1 200"));
    }
}

TEST_F(ServingOnThreads, BodiesShareOneBudgetWhichComesBack) {
    serve({.buffered_bytes = 5000});
    const std::string whole = joining + "Content-Length: 4000\r\n\r\n" + std::string(4000, ' ');
    {
        const RawConnection unfinished(port);
        unfinished.say(whole.substr(0, whole.size() - 1));
        ASSERT_THAT(answer_to(health), StartsWith("HTTP/1.1 200"));
        ASSERT_THAT(answer_to(health), StartsWith("HTTP/1.1 200"));
        EXPECT_THAT(answer_to(whole), is_error(503));
    }
    await("the budget to come back", [&] { return answer_to(whole).starts_with("HTTP/1.1 400"); });
}

TEST(FetchingOnThreads, ASilentServerDoesNotHoldUpQuitting) {
    const engine::Listener silent = engine::listen_on("127.0.0.1", 0);
    std::promise<engine::HttpReply> answer;
    std::future<engine::HttpReply> reply = answer.get_future();
    {
        engine::HttpClient client;
        client.send({"GET", "http://127.0.0.1:" + std::to_string(silent.port) + '/'},
                    [&](const engine::HttpReply& given) { answer.set_value(given); });
        EXPECT_EQ(reply.wait_for(50ms), std::future_status::timeout);
    }
    EXPECT_THAT(reply.get().body, HasSubstr("aborted"));
}

} // namespace

} // namespace hopstone::testing
