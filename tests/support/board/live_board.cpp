#include "tests/support/board/live_board.hpp"

#include "engine/net/http_client.hpp"
#include "engine/serve/sockets.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cstring>

namespace hopstone::testing {

namespace {

Strings board_command(const std::string& folder, const Strings& arguments, Strings command) {
    command.insert(command.end(), {BOARD_PROGRAM, "--data-dir", folder});
    if (std::find(arguments.begin(), arguments.end(), "--port") == arguments.end()) {
        command.insert(command.end(), {"--port", "0"});
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace

LiveBoard::LiveBoard(const std::string& folder, const Strings& arguments, Strings launcher)
    : process(board_command(folder, arguments, std::move(launcher))) {
    await("the board to listen", [this] { return process.out().ends_with('\n') || !process.running(); });
    const std::optional<BoardLink> printed = board_link_in(process.out());
    if (!printed) {
        throw std::runtime_error(process.err());
    }
    port = std::stoi(process.out().substr(process.out().find("port ") + 5));
    site = "http://127.0.0.1:" + std::to_string(port) + '/';
    link = link_text(*printed);
    invite = printed->invite;
}

BoardResponse LiveBoard::ask(const std::string& method, const std::string& route, const std::string& token,
                             const std::string& body) const {
    const engine::HttpReply reply = engine::fetch({method, site + "api/v1/" + route, token, body}, {});
    return {reply.status, nlohmann::json::parse(reply.body, nullptr, false), reply.retry_after};
}

std::string LiveBoard::join(const std::string& name) const {
    return ask("POST", "players", {}, nlohmann::json{{"name", name}, {"invite", invite}}.dump()).body.at("token");
}

RawConnection::RawConnection(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in wanted{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    sockaddr address{};
    std::memcpy(&address, &wanted, sizeof wanted);
    if (::connect(socket_.number(), &address, sizeof wanted) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
}

bool RawConnection::say(std::string_view bytes) const {
    return send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::string RawConnection::hear() const {
    constexpr std::string_view length_mark = "Content-Length: ";
    std::string heard;
    std::array<char, 16384> bytes{};
    for (std::size_t whole = std::string::npos; heard.size() < whole;) {
        const ssize_t count = recv(socket_.number(), bytes.data(), bytes.size(), 0);
        if (count <= 0) {
            return {};
        }
        heard.append(bytes.data(), static_cast<std::size_t>(count));
        if (const std::size_t head = heard.find("\r\n\r\n"); head != std::string::npos) {
            whole = head + 4 + std::stoul(heard.substr(heard.find(length_mark) + length_mark.size(), 12));
        }
    }
    return heard;
}

bool RawConnection::has_data() const {
    pollfd watched{socket_.number(), POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

int free_port() {
    return engine::listen_on("127.0.0.1", 0).port;
}

} // namespace hopstone::testing
