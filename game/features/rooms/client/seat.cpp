#include "game/features/rooms/client/seat.hpp"

#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/files/secret_file.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <filesystem>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr int seat_format = 1;

std::string seat_path(const std::string& data_folder) {
    return data_folder + "/room.toml";
}

} // namespace

std::string Seat::url_of(std::string_view route) const {
    return fmt::format("{}api/v1/rooms/{}/{}", site, code, route);
}

std::string Seat::link() const {
    return link_text({.site = site, .room = code});
}

std::optional<Seat> load_seat(const std::string& data_folder) {
    const std::string path = seat_path(data_folder);
    try {
        const engine::Value file = engine::Value::parse(engine::read_file(path, engine::mebibyte), path);
        file.require_format(seat_format, "room");
        const std::optional<BoardLink> link = board_link_in(file.at("link").text());
        const std::string token = file.at("token").text();
        const bool is_whole = link && !link->room.empty() && is_token(token);
        return is_whole ? std::optional(Seat{link->site, link->room, token}) : std::nullopt;
    } catch (const engine::BadInput&) {
        return std::nullopt;
    }
}

void save_seat(const std::string& data_folder, const std::optional<Seat>& seat) {
    try {
        if (!seat) {
            std::filesystem::remove(seat_path(data_folder));
            return;
        }
        engine::TomlWriter file;
        file.set("format", seat_format);
        file.set("link", seat->link());
        file.set("token", seat->token);
        write_privately(seat_path(data_folder), file.text());
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
        // The guest is in the room all the same.
    }
}

} // namespace hopstone
