#include "engine/data/file.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace engine {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

} // namespace

std::string read_file(const std::string& path, std::size_t limit) {
    std::ifstream file(path, std::ios::binary);
    std::string content;
    std::array<char, 65536> chunk{};
    while (file && content.size() <= limit) {
        file.read(chunk.data(), chunk.size());
        content.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (content.size() > limit) {
        throw BadInput(fmt::format("{}: the file is larger than the limit of {} MiB", path, limit / mebibyte));
    }
    if (!file.eof()) {
        throw BadInput(fmt::format("{}: cannot read it: {}", path, last_error()));
    }
    return content;
}

void write_file(const std::string& path, std::string_view content) {
    namespace fs = std::filesystem;
    std::error_code error;
    // A rename would replace a link, a pipe or a device instead of writing to it.
    const fs::file_status status = fs::symlink_status(path, error);
    const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
    const std::string draft = in_place ? path : path + ".part";
    if (!in_place && fs::is_regular_file(draft, error)) {
        // One that a crash left behind may be read-only.
        fs::remove(draft, error);
    }

    std::ofstream file(draft, std::ios::binary);
    if (!file) {
        throw BadInput(fmt::format("{}: cannot write it: {}", path, last_error()));
    }
    if (fs::is_regular_file(status)) {
        // Before the content, which may be private. Some file systems have no permissions to set.
        fs::permissions(draft, status.permissions(), error);
    }
    file.write(content.data(), static_cast<std::streamsize>(content.size()));
    file.close();
    if (!file) {
        const std::string cause = last_error();
        if (!in_place) {
            fs::remove(draft, error);
        }
        throw std::runtime_error(fmt::format("{}: cannot write it: {}", path, cause));
    }
    if (!in_place) {
        fs::rename(draft, path);
    }
}

} // namespace engine
