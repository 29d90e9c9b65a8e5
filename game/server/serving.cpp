#include "game/server/serving.hpp"

#include "engine/core/error.hpp"
#include "engine/os/os.hpp"
#include "engine/serve/http_server.hpp"
#include "engine/serve/process.hpp"
#include "engine/serve/sockets.hpp"
#include "game/server/checks/secrets.hpp"
#include "game/server/one_room_service.hpp"
#include "game/server/site_files.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <SQLiteCpp/Database.h>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <system_error>

namespace hopstone {
namespace {

std::atomic<engine::HttpServer*> running_server = nullptr;

void stop_server(int /*signal*/) {
    if (engine::HttpServer* server = running_server) {
        server->stop();
    }
}

/// The board's addresses. The first goes in the link, and the others are offered as fallbacks.
std::vector<std::string> sites_of(const ServeOptions& serving, const engine::Listener& listener) {
    if (!serving.public_url.empty()) {
        const std::optional<std::string> site = board_site_in(serving.public_url);
        if (!site) {
            throw engine::BadInput("--public-url: it must be an address like https://example.org/hop/");
        }
        return {*site};
    }
    std::vector<std::string> sites =
        listener.is_everywhere ? engine::reachable_addresses(engine::own_addresses()) : std::vector{serving.listen};
    for (std::string& host : sites) {
        const bool is_ipv6 = host.find(':') != std::string::npos;
        host = fmt::format("http://{}:{}/", is_ipv6 ? fmt::format("[{}]", host) : host, listener.port);
    }
    return sites;
}

/// Stores the invite and the address, and returns the link to share.
std::string prepare_board(const ServeOptions& serving, const std::string& site) {
    const auto board = open_board(serving.board.data_folder);
    if (serving.invite) {
        set_invite(*board, *serving.invite);
    }
    set_site(*board, site);
    return link_text({.site = site, .invite = invite_of(*board)});
}

void run_server(engine::Listener listener, engine::Service& service, const std::string& greeting) {
    engine::HttpServer server(std::move(listener), service);
    engine::survive_broken_pipes();
    engine::survive_file_size_limit();
    running_server = &server;
    std::signal(SIGINT, stop_server);
    std::signal(SIGTERM, stop_server);
    std::fputs(greeting.c_str(), stdout);
    std::fflush(stdout);
    server.run();
    running_server = nullptr;
}

engine::Listener listen_on_any_port(const ServeOptions& serving) {
    try {
        return engine::listen_on(serving.listen, serving.port);
    } catch (const std::system_error&) {
        return engine::listen_on(serving.listen, 0);
    }
}

std::string first_site(const std::vector<std::string>& sites, const engine::Listener& listener) {
    return sites.empty() ? fmt::format("http://127.0.0.1:{}/", listener.port) : sites.front();
}

} // namespace

void serve_one_room(const ServeOptions& serving) {
    engine::Listener listener = listen_on_any_port(serving);
    const std::string site = first_site(sites_of(serving, listener), listener);
    const std::string token = new_token();
    const nlohmann::json greeting{{"site", site}, {"token", token}, {"page", holds_site(serving.board.site_folder)}};
    // The game holds the other end of stdout, so the server does not outlive even a game that has crashed.
    const auto report = [](bool has_ended) {
        if (has_ended || engine::has_lost_reader(stdout)) {
            stop_server(0);
        }
    };
    OneRoomService service({serving.board.site_folder, site, token, serving.board.stopwatch, report});
    run_server(std::move(listener), service, greeting.dump() + '\n');
}

void serve_board(const ServeOptions& serving) {
    engine::Listener listener = engine::listen_on(serving.listen, serving.port);
    const std::vector<std::string> sites = sites_of(serving, listener);
    const std::string site = first_site(sites, listener);
    std::string greeting = fmt::format("Listening on {}, port {}.\nThe link to share: {}\n", serving.listen,
                                       listener.port, prepare_board(serving, site));
    if (sites.empty()) {
        greeting += "This machine has no IPv4 network, so only it can open that link. See --public-url.\n";
    } else if (sites.size() > 1) {
        greeting += fmt::format("If others cannot open it, give --public-url one of these: {}\n",
                                fmt::join(std::next(sites.begin()), sites.end(), " "));
    }
    if (listener.is_loopback && serving.public_url.empty()) {
        greeting += "Only this machine can reach it. For others, give --listen 0.0.0.0 or put it behind a proxy.\n";
    }
    if (!holds_site(serving.board.site_folder)) {
        greeting += "It has no browser game to serve, so players paste the link into their own.\n";
    }

    BoardOptions options = serving.board;
    options.address = site;
    BoardService service(options);
    run_server(std::move(listener), service, greeting);
}

} // namespace hopstone
