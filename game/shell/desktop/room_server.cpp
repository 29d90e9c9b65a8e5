#include "game/shell/desktop/room_server.hpp"

#include "engine/platform/child_process.hpp"
#include "engine/platform/system.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

namespace hopstone {
namespace {

/// One port for every evening, so that a phone keeps the page that it has downloaded.
constexpr const char* usual_room_port = "8642";

struct ServerProcess final : RoomServer {
    explicit ServerProcess(std::vector<std::string> command) : process(std::move(command)) {}

    engine::ChildProcess process;
};

} // namespace

std::shared_ptr<const RoomServer> start_server_beside_game() {
    const std::filesystem::path program = std::filesystem::path(engine::executable_folder()) / HOPSTONE_SERVER_FILE;
    if (!std::filesystem::exists(program)) {
        return nullptr;
    }
    const char* chosen = std::getenv("HOPSTONE_LISTEN");
    const std::string address = chosen != nullptr ? chosen : "0.0.0.0";
    auto server = std::make_shared<ServerProcess>(
        std::vector<std::string>{program.string(), "--one-room", "--listen", address, "--port", usual_room_port});
    const auto greeting = nlohmann::json::parse(server->process.read_line(), nullptr, false);
    if (!greeting.is_object()) {
        throw std::runtime_error(
            "the room's server did not start. To see why, run: hopstone-board --one-room --listen " + address);
    }
    server->site = greeting.at("site");
    server->token = greeting.at("token");
    server->has_page = greeting.at("page");
    return server;
}

} // namespace hopstone
