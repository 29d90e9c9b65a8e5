#include "engine/data/file.hpp"

#include "engine/core/error.hpp"
#include "engine/os/os.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <system_error>

namespace engine {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void refuse_size(const std::string& path, std::size_t limit) {
    throw BadInput(fmt::format("{}: the file is larger than the limit of {}", path, size_text(limit)));
}

[[noreturn]] void fail_writing(const std::string& path, std::error_code cause) {
    throw std::runtime_error(fmt::format("{}: cannot write it: {}", path, cause.message()));
}

/// The path is at fault, unless the disk is full.
[[noreturn]] void refuse_writing(const std::string& path, std::error_code cause) {
    if (cause == std::errc::no_space_on_device) {
        fail_writing(path, cause);
    }
    throw BadInput(fmt::format("{}: cannot write it: {}", path, cause.message()));
}

bool is_pipe_or_device(const std::string& path) {
    std::error_code absent;
    return fs::is_other(path, absent);
}

/// What a chain of links leads to, whether or not that exists yet.
fs::path resolve_links(fs::path path) {
    std::error_code absent;
    for (int links = 0; links < most_links && fs::is_symlink(path, absent); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// A file beside its target, which is removed unless it takes the target's place.
class TempFile {
public:
    explicit TempFile(const std::string& path)
        : target_(resolve_links(path)), path_(fmt::format("{}.part-{}", target_.string(), process_id())) {
        std::error_code unknown;
        const fs::file_status old = fs::status(target_, unknown);
        if (fs::is_directory(old)) {
            refuse_writing(path, std::make_error_code(std::errc::is_a_directory));
        }
        // A temporary file that a crash left behind may be read-only.
        fs::remove(path_, unknown);
        file_.open(path_, std::ios::binary);
        if (!file_) {
            refuse_writing(path, last_error());
        }
        if (fs::is_regular_file(old)) {
            // Before the content, which may be private. Some file systems have no permissions to set.
            fs::permissions(path_, old.permissions(), unknown);
        }
    }
    TempFile(const TempFile&) = delete;
    TempFile& operator=(const TempFile&) = delete;

    ~TempFile() {
        std::error_code gone;
        fs::remove(path_, gone);
    }

    std::ofstream& file() { return file_; }

    void commit() {
        try {
            sync_to_disk(path_);
        } catch (const std::system_error& error) {
            // Some file systems find only now that they are full.
            fail_writing(target_.string(), error.code());
        }
        replace_file(path_, target_.string());
    }

private:
    fs::path target_;
    std::string path_;
    std::ofstream file_;
};

void write_and_close(std::ofstream& file, const std::string& path, std::string_view content) {
    file.write(content.data(), static_cast<std::streamsize>(content.size()));
    file.close();
    if (!file) {
        fail_writing(path, last_error());
    }
}

bool is_written_in_place(const std::string& path) {
    return names_a_stream(path) || is_pipe_or_device(path);
}

} // namespace

std::string size_text(std::size_t bytes) {
    constexpr std::size_t kibibyte = 1024;
    if (bytes == 0 || bytes % kibibyte != 0) {
        return fmt::format("{} bytes", bytes);
    }
    return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte) : fmt::format("{} KiB", bytes / kibibyte);
}

std::string read_file(const std::string& path, std::size_t limit) {
    if (is_pipe_or_device(path) && !names_a_stream(path)) {
        throw BadInput(fmt::format("{}: it is a pipe or a device, and only files are read", path));
    }
    std::string content;
    std::error_code unknown;
    // Windows would only say that access is denied.
    if (fs::is_directory(path, unknown)) {
        throw BadInput(
            fmt::format("{}: cannot read it: {}", path, std::make_error_code(std::errc::is_a_directory).message()));
    }
    if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown) {
        if (size > limit) {
            refuse_size(path, limit);
        }
        content.reserve(static_cast<std::size_t>(size));
    }

    std::ifstream file(path, std::ios::binary);
    std::array<char, 65536> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        const auto count = static_cast<std::size_t>(file.gcount());
        // A stream's size is known only by reading it.
        if (content.size() + count > limit) {
            refuse_size(path, limit);
        }
        content.append(chunk.data(), count);
    }
    if (!file.eof()) {
        throw BadInput(fmt::format("{}: cannot read it: {}", path, last_error().message()));
    }
    return content;
}

void write_file(const std::string& path, std::string_view content) {
    if (is_written_in_place(path)) {
        std::ofstream stream(path, std::ios::binary);
        if (!stream) {
            refuse_writing(path, last_error());
        }
        write_and_close(stream, path, content);
        return;
    }
    TempFile temporary(path);
    write_and_close(temporary.file(), path, content);
    temporary.commit();
}

void require_writable(const std::string& path) {
    if (!is_written_in_place(path)) {
        const TempFile trial(path);
    }
}

void replace_file(const std::string& finished, const std::string& path) {
    try {
        fs::rename(finished, path);
        sync_to_disk(fs::absolute(path).parent_path());
    } catch (const std::system_error& error) {
        fail_writing(path, error.code());
    }
}

void make_folder(const std::string& path) {
    std::error_code fault;
    fs::create_directories(path, fault);
    if (fault) {
        refuse_writing(path, fault);
    }
}

} // namespace engine
