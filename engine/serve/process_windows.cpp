#include "engine/serve/process.hpp"

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace engine {

std::filesystem::path own_program() {
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

// A new file inherits who may open it from its folder.
void give_to_owner_of(const std::string& /*folder*/, const std::string& /*path*/) {}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

// Windows has no SIGXFSZ: such a write fails already.
void survive_file_size_limit() {}

bool has_lost_reader(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as numbers.
    auto* const pipe = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    // Even a write of no bytes fails once the reader has gone.
    DWORD written = 0;
    return GetFileType(pipe) == FILE_TYPE_PIPE && WriteFile(pipe, "", 0, &written, nullptr) == 0;
}

std::size_t allow_descriptors(std::size_t wanted) {
    constexpr std::size_t most_in_c_library = 2048;
    return std::min(wanted, most_in_c_library);
}

bool is_ordinary_file(const std::string& path) {
    // The full path of a name such as "site/com1.js" is the device's own.
    std::array<char, MAX_PATH> full{};
    GetFullPathNameA(path.c_str(), MAX_PATH, full.data(), nullptr);
    std::error_code unknown;
    return !std::string_view(full.data()).starts_with(R"(\\.\)") && std::filesystem::is_regular_file(path, unknown);
}

std::optional<OpenFile> open_to_read(const std::string& path) {
    const int file = _wopen(std::filesystem::path(path).c_str(), _O_RDONLY | _O_BINARY);
    if (file < 0) {
        return std::nullopt;
    }
    const std::int64_t size = _filelengthi64(file);
    if (size < 0) {
        _close(file);
        return std::nullopt;
    }
    return OpenFile{file, static_cast<std::uint64_t>(size)};
}

} // namespace engine
