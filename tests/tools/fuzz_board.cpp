#include "tests/tools/fuzz_board.hpp"

#include "engine/core/text.hpp"
#include "game/features/friends/client/board_reply.hpp"
#include "game/features/friends/client/membership.hpp"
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

} // namespace hopstone::testing
