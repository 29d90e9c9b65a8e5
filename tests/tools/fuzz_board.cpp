#include "tests/tools/fuzz_board.hpp"

#include "engine/core/text.hpp"
#include "game/features/friends/client/board_reply.hpp"
#include "game/features/friends/client/membership.hpp"
#include "game/features/rooms/client/room_state.hpp"
#include "game/features/rooms/round_match.hpp"
#include "game/server/replies.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/local_board.hpp"

#include <cstdio>
#include <cstdlib>

namespace hopstone::testing {

namespace {

std::string take_until(char mark, std::string_view& text) {
    std::string part(text.substr(0, text.find(mark)));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

struct StatusTally {
    std::map<int, long> counts;

    ~StatusTally() {
        for (const auto& [status, count] : counts) {
            std::fprintf(stderr, "status %d: %ld\n", status, count);
        }
    }
};

} // namespace

void try_board_request(std::string_view text) {
    static StatusTally tally;
    static LocalBoard board;
    static std::string token;
    // No limit on rates is to hide a handler.
    board.clock.time += 60;
    board.headers.clear();
    if (board.ask("GET", "me", token).status != 200) {
        token = board.try_to_join(std::to_string(board.clock.time)).body.value("token", "");
    }
    const std::string method = take_until(' ', text);
    const std::string target = take_until('\n', text);
    const std::string header = take_until(':', text);
    board.headers[header] = take_until('\n', text);
    const engine::Response response =
        board.respond_to(method, target, header == "authorization" ? "" : token, std::string(text));
    ++tally.counts[response.status];
    const bool says_why = response.status < 400 || nlohmann::json::parse(response.body).at("error").is_string();
    const bool asks_for_upgrade = response.status == 501;
    if ((response.status >= 500 && !asks_for_upgrade) || !says_why) {
        std::abort();
    }
}

void try_board_answer(std::string_view text) {
    const BoardReply reply = read_board_reply({200, std::string(text)});
    for (const BoardRow& row : reply.scores.value_or(std::vector<BoardRow>{})) {
        if (row.name != engine::printable(row.name) || row.score < 0) {
            std::abort();
        }
    }
    if (const auto link = board_link_in(text); link && link->site != engine::printable(link->site)) {
        std::abort();
    }
    parse_membership(text, "fuzz");
}

void try_room_requests(std::string_view text) {
    static StatusTally tally;
    double now = 0;
    RoomRoutes routes(
        "http://192.0.2.1/", [&now] { return now; }, [](std::string_view) { return std::nullopt; });
    // Whatever a room says, a game must be able to read.
    const engine::Respond check = [](const engine::Response& response) {
        ++tally.counts[response.status];
        if (response.status == 500 || read_room_reply({response.status, response.body}).status == 0) {
            std::abort();
        }
    };
    const auto token_of = [](const std::string& who) { return std::string(64, who.empty() ? '0' : who.front()); };
    const engine::Request opening{.method = "POST", .path = {}, .body = R"({"token":")" + token_of("0") + R"("})"};
    const std::string code = read_room_reply({201, routes.open(opening, {1, "Host"}).body}).code;
    while (!text.empty()) {
        const std::string whole = take_until('\n', text);
        std::string_view line = whole;
        const std::string who = take_until(' ', line);
        engine::Request request{.method = take_until(' ', line),
                                .path = "/api/v1/rooms/" + code + '/' + take_until(' ', line),
                                .headers = {{"authorization", "Bearer " + token_of(who)}}};
        request.query["after"] = request.body = line;
        if (const auto refusal = catch_as_reply([&] { routes.answer(request, check); })) {
            check(*refusal);
        }
        now += 3;
        routes.tick();
    }
    routes.close_all();
}

void try_room_answer(std::string_view text) {
    RoomState room;
    for (const RoomEvent& event : read_room_reply({200, std::string(text)}).events) {
        room.apply(event);
    }
    for (const Guest& guest : ranked_guests(room.guests)) {
        if (guest.name != engine::printable(guest.name)) {
            std::abort();
        }
    }
    if (room.round > 0) {
        RoundMatch match(round_world(room.course, room.round));
        match.fly_all(room.jumps, room.guests_before, 1);
        match.start(0, 1);
        for (double wall = 0; !match.since_settled();) {
            wall += match.advance(wall) ? 0 : 100;
        }
    }
}

} // namespace hopstone::testing
