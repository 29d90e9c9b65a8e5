#pragma once

#include "engine/core/http.hpp"
#include "game/sim/sharing/standings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hopstone {

/// What a board said. Every text is fit to show, and every number is in range.
struct BoardReply {
    /// 0 if no answer came, or what came was not a board's, as from a hotel's sign-in page.
    int status = 0;
    std::string error{};
    int retry_after = 0;
    /// Whether the board says that sending the same again can never help.
    bool is_final = false;

    /// The id of a player or of a run.
    std::int64_t id = 0;
    std::string name{};
    std::string token{};
    int score = 0;
    int rank = 0;
    std::string challenge{};
    std::optional<std::vector<BoardRow>> scores{};
    /// Of a Daily's table, which the board keeps empty until its day has begun somewhere.
    bool has_not_begun = false;

    [[nodiscard]] bool is_success() const { return status == 200 || status == 201; }
};

inline constexpr std::size_t most_board_rows = 200;

/// Never throws: a reply that can't be read has status 0 and an error.
BoardReply read_board_reply(const engine::HttpReply& reply);

/// The JSON of a request. Fields that are empty are left out.
std::string board_form(std::initializer_list<std::pair<const char*, std::string_view>> fields);

} // namespace hopstone
