#include "game/board/client/membership.hpp"

#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/board/board_link.hpp"
#include "game/modes/player_name.hpp"

#include <filesystem>
#include <fstream>
#include <limits>

namespace hopstone {

namespace {

constexpr int membership_format = 1;

std::string membership_path(const std::string& data_folder) {
    return data_folder + "/board.toml";
}

} // namespace

std::optional<Membership> parse_membership(std::string_view text, const std::string& source) {
    if (engine::trimmed(text).empty()) {
        return std::nullopt;
    }
    const engine::Value file = engine::Value::parse(text, source);
    file.require_format(membership_format, "board");
    const std::optional<std::string> site = board_site_in(file.at("site").text());
    if (!site) {
        file.at("site").fail("'site' must be an address like https://example.org/hop/");
        return std::nullopt;
    }
    if (!is_token(file.at("token").text())) {
        file.at("token").fail("'token' must be letters and digits");
    }
    return Membership{*site, file.at("token").text(),
                      file.at("player").whole(1, std::numeric_limits<std::int64_t>::max()),
                      clean_name(file.at("name").text())};
}

std::optional<Membership> load_membership(const std::string& data_folder) {
    const std::string path = membership_path(data_folder);
    std::error_code unknown;
    return std::filesystem::exists(path, unknown) ? parse_membership(engine::read_file(path, engine::mebibyte), path)
                                                  : std::nullopt;
}

void save_membership(const std::string& data_folder, const std::optional<Membership>& membership) {
    namespace fs = std::filesystem;
    const std::string path = membership_path(data_folder);
    if (!membership) {
        fs::remove(path);
        return;
    }
    engine::TomlWriter file;
    file.set("format", membership_format);
    file.set("site", membership->site);
    file.set("token", membership->token);
    file.set("player", membership->player);
    file.set("name", membership->name);
    fs::create_directories(data_folder);
    // It is made private before there is anything in it.
    std::ofstream(fs::path(path), std::ios::app).close();
    std::error_code has_no_permissions;
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, has_no_permissions);
    engine::write_file(path, file.text());
}

} // namespace hopstone
