#include "game/features/friends/client/membership.hpp"

#include "engine/core/error.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/files/secret_file.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/sim/sharing/board_link.hpp"

#include <filesystem>
#include <limits>

namespace hopstone {
namespace {

constexpr int membership_format = 1;
constexpr int joining_format = 1;

std::string membership_path(const std::string& data_folder) {
    return data_folder + "/board.toml";
}

std::string joining_path(const std::string& data_folder) {
    return data_folder + "/board-joining.toml";
}

std::optional<std::string> token_asked_for(const std::string& path, const std::string& target) {
    try {
        const engine::Value file = engine::Value::parse(engine::read_file(path, engine::mebibyte), path);
        file.require_format(joining_format, "joining");
        const std::string token = file.at("token").text();
        const bool is_whole = is_token(token) && token.size() == token_digits;
        return is_whole && file.at("target").text() == target ? std::optional(token) : std::nullopt;
    } catch (const engine::BadInput&) {
        // There is usually no such file.
        return std::nullopt;
    }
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
    const std::string path = membership_path(data_folder);
    if (!membership) {
        std::filesystem::remove(path);
        return;
    }
    engine::TomlWriter file;
    file.set("format", membership_format);
    file.set("site", membership->site);
    file.set("token", membership->token);
    file.set("player", membership->player);
    file.set("name", membership->name);
    write_privately(path, file.text());
}

std::string token_to_ask_for(const std::string& data_folder, const std::string& target) {
    const std::string path = joining_path(data_folder);
    if (const std::optional<std::string> earlier = token_asked_for(path, target)) {
        return *earlier;
    }
    std::string token = random_token();
    engine::TomlWriter file;
    file.set("format", joining_format);
    file.set("target", target);
    file.set("token", token);
    write_privately(path, file.text());
    return token;
}

void forget_token_asked_for(const std::string& data_folder) {
    std::filesystem::remove(joining_path(data_folder));
}

} // namespace hopstone
