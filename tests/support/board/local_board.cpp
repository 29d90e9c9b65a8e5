#include "tests/support/board/local_board.hpp"

#include "engine/core/text.hpp"
#include "game/server/tables/board_file.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone::testing {

namespace {

int retry_after_in(const engine::Response& response) {
    for (const auto& [name, value] : response.headers) {
        if (name == "Retry-After") {
            return std::stoi(value);
        }
    }
    return 0;
}

} // namespace

std::vector<std::string> names_and_scores(const BoardResponse& said) {
    std::vector<std::string> rows;
    for (const auto& row : said.body.at("scores")) {
        rows.push_back(row.at("name").get<std::string>() + ' ' + row.at("score").dump());
    }
    return rows;
}

LocalBoard::LocalBoard(BoardOptions options, const std::string& stored) {
    if (!stored.empty()) {
        folder.write("board.db", stored);
    }
    set_invite(*open_board(folder.path()), invite);
    options.data_folder = folder.path();
    options.manner = engine::Executor::Threading::slices;
    options.clock = &clock;
    options.stopwatch = [this] { return static_cast<double>(clock.now()) + seconds_passed_; };
    service.emplace(options);
}

void LocalBoard::pass(double seconds) {
    seconds_passed_ += seconds;
    service.value().tick();
}

void LocalBoard::begin(const std::string& method, const std::string& target, const std::string& token,
                       const std::string& body, const engine::Respond& respond) {
    const std::size_t mark = std::min(target.find('?'), target.size());
    engine::Request request{.method = method, .path = target.substr(0, mark), .headers = headers, .sender = sender};
    for (const std::string& pair : engine::split_at('&', target.substr(std::min(mark + 1, target.size())))) {
        request.query[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
    }
    if (!token.empty()) {
        request.headers["authorization"] = "Bearer " + token;
    }
    if (const std::optional<engine::Response> refusal = service.value().admit(request).refusal) {
        respond(*refusal);
        return;
    }
    request.body = body;
    service.value().answer(request, respond);
    service.value().executor().finish_all();
}

engine::Response LocalBoard::respond_to(const std::string& method, const std::string& target, const std::string& token,
                                        const std::string& body) {
    const auto response = std::make_shared<std::optional<engine::Response>>();
    begin(method, target, token, body, [response](engine::Response given) { *response = std::move(given); });
    if (!*response) {
        pass(room_limits::longest_wait);
    }
    return response->value();
}

BoardResponse LocalBoard::ask(const std::string& method, const std::string& route, const std::string& token,
                              const std::string& body) {
    const engine::Response response = respond_to(method, "/api/v1/" + route, token, body);
    return {response.status, nlohmann::json::parse(response.body), retry_after_in(response)};
}

BoardResponse LocalBoard::try_to_join(const std::string& name, const std::string& given_invite) {
    return ask("POST", "players", {}, nlohmann::json{{"name", name}, {"invite", given_invite}}.dump());
}

std::string LocalBoard::join(const std::string& name) {
    return try_to_join(name).body.at("token");
}

BoardResponse LocalBoard::send(const std::string& token, const Replay& run) {
    return ask("POST", "runs", token, challenge_text(challenge_of(run)));
}

engine::HttpReply LocalBoard::fetch(const engine::HttpRequest& request) {
    if (!request.url.starts_with(site)) {
        return {.body = "no such host"};
    }
    const engine::Response response =
        respond_to(request.method, request.url.substr(std::string_view(site).size() - 1), request.token, request.body);
    return {response.status, response.body, retry_after_in(response)};
}

void LocalBoard::fetch_later(const engine::HttpRequest& request, const engine::ReplyHandler& take_reply) {
    begin(request.method, request.url.substr(std::string_view(site).size() - 1), request.token, request.body,
          [take_reply](const engine::Response& response) {
              take_reply({response.status, response.body, retry_after_in(response)});
          });
}

} // namespace hopstone::testing
