#include "game/features/friends/client/board_reply.hpp"

#include "engine/core/error.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

using nlohmann::json;

constexpr int longest_retry_after = 3600;

template <typename Number> Number number_at(const json& object, const char* key, Number most) {
    const auto field = object.find(key);
    if (field == object.end()) {
        return 0;
    }
    if (!field->is_number_unsigned() || field->get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
        throw engine::BadInput(fmt::format("its '{}' is out of range", key));
    }
    return field->get<Number>();
}

int count_at(const json& object, const char* key) {
    return number_at(object, key, 1000000000);
}

std::int64_t id_at(const json& object, const char* key) {
    return number_at(object, key, std::numeric_limits<std::int64_t>::max());
}

std::string line_of(std::string_view text) {
    return engine::printable(engine::first_characters(text, 100));
}

std::vector<BoardRow> rows_of(const json& list) {
    if (!list.is_array() || list.size() > most_board_rows) {
        throw engine::BadInput("its table is not one that was asked for");
    }
    std::vector<BoardRow> rows;
    for (const json& row : list) {
        rows.push_back({.rank = count_at(row, "rank"),
                        .name = clean_name(row.at("name").get<std::string>()),
                        .score = count_at(row, "score"),
                        .run = id_at(row, "run"),
                        .player = id_at(row, "player"),
                        .platform = count_at(row, "platform"),
                        .fresh = row.at("fresh").get<bool>()});
    }
    std::stable_sort(rows.begin(), rows.end(), [](const BoardRow& a, const BoardRow& b) { return a.score > b.score; });
    return rows;
}

std::string text_at(const json& object, const char* key) {
    return object.contains(key) ? object.at(key).get<std::string>() : "";
}

BoardReply read_body(const engine::HttpReply& reply) {
    const json body = json::parse(reply.body);
    BoardReply read{.status = reply.status,
                    .error = line_of(text_at(body, "error")),
                    .is_final = body.value("final", false),
                    .id = id_at(body, "id"),
                    .name = clean_name(text_at(body, "name")),
                    .token = text_at(body, "token"),
                    .score = count_at(body, "score"),
                    .rank = count_at(body, "rank"),
                    .challenge = text_at(body, "challenge"),
                    .has_not_begun = body.value("not_begun", false)};
    if (body.contains("scores")) {
        read.scores = rows_of(body.at("scores"));
    }
    const bool says_something = read.is_success() ? read.id > 0 || read.scores : !read.error.empty();
    if (!says_something || (!read.token.empty() && !is_token(read.token))) {
        throw engine::BadInput("it is not what was asked for");
    }
    return read;
}

} // namespace

BoardReply read_board_reply(const engine::HttpReply& reply) {
    BoardReply read;
    try {
        read = reply.status != 0 ? read_body(reply) : BoardReply{.error = line_of(reply.body)};
    } catch (const std::exception&) {
        read.error = fmt::format("the answer, with status {}, is not a board's", reply.status);
    }
    read.retry_after = std::clamp(reply.retry_after, 0, longest_retry_after);
    return read;
}

std::string board_form(std::initializer_list<std::pair<const char*, std::string_view>> fields) {
    json form = json::object();
    for (const auto& [key, text] : fields) {
        if (!text.empty()) {
            form[key] = text;
        }
    }
    return form.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace hopstone
