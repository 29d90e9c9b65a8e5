#include "engine/net/http_client.hpp"
#include "tests/support/board/live_board.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

class OneRoomServer : public ::testing::Test {
protected:
    engine::HttpReply ask(const std::string& method, const std::string& path, const std::string& token = {},
                          const std::string& body = {}) const {
        return engine::fetch({method, greeting.at("site").get<std::string>() + path, token, body}, {});
    }

    nlohmann::json open_room() const {
        return nlohmann::json::parse(ask("POST", "api/v1/rooms", greeting.at("token")).body);
    }

    nlohmann::json read_greeting() {
        await("the server to listen", [this] { return server.out().ends_with('\n') || !server.running(); });
        return nlohmann::json::parse(server.out());
    }

    Process server{{BOARD_PROGRAM, "--one-room", "--port", "0"}};
    nlohmann::json greeting = read_greeting();
};

TEST_F(OneRoomServer, GuestsReachThePageAndThatRoomAlone) {
    EXPECT_EQ(ask("POST", "api/v1/rooms").status, 403);
    const std::string room = "api/v1/rooms/" + open_room().at("code").get<std::string>();
    EXPECT_EQ(ask("POST", room + "/guests", {}, R"({"name":"Ann"})").status, 201);
    EXPECT_EQ(ask("GET", "").status, 200);
    EXPECT_EQ(ask("POST", "api/v1/rooms", greeting.at("token")).status, 403);
    EXPECT_EQ(ask("POST", "api/v1/players", {}, R"({"name":"Ann"})").status, 404);
    EXPECT_EQ(ask("GET", "api/v1/scores", greeting.at("token")).status, 404);
}

TEST_F(OneRoomServer, StopsListeningWhenItsRoomHasEnded) {
    const nlohmann::json seat = open_room();
    ask("DELETE", "api/v1/rooms/" + seat.at("code").get<std::string>() + "/guests/1", seat.at("token"));
    EXPECT_EQ(server.wait(), 0);
    EXPECT_EQ(ask("GET", "").status, 0);
}

} // namespace
} // namespace hopstone::testing
