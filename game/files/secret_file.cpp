#include "game/files/secret_file.hpp"

#include "engine/data/file.hpp"

#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <random>

namespace hopstone {

std::string random_token() {
    std::random_device system_source;
    std::string token;
    while (token.size() < token_digits) {
        token += fmt::format("{:08x}", system_source());
    }
    return token;
}

void write_privately(const std::string& path, std::string_view text) {
    namespace fs = std::filesystem;
    fs::create_directories(fs::path(path).parent_path());
    // It is made private before there is anything in it.
    std::ofstream(path, std::ios::app).close();
    std::error_code has_no_permissions;
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, has_no_permissions);
    engine::write_file(path, text);
}

} // namespace hopstone
