#include "engine/os/os.hpp"

#include <array>
#include <cwchar>
#include <fcntl.h>
#include <io.h>
#include <memory>
#include <shlobj.h>
#include <system_error>
#include <windows.h>

namespace engine {
namespace {

HANDLE handle_of(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as numbers.
    return _fileno(stream) >= 0 ? reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))) : INVALID_HANDLE_VALUE;
}

bool leads_somewhere(std::FILE* stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

// A windowed program gets the streams that were redirected, but must ask for its parent's console.
Console::Console() {
    const std::array streams{std::pair{stdout, leads_somewhere(stdout)}, std::pair{stderr, leads_somewhere(stderr)}};
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (const auto& [stream, was_open] : streams) {
        const bool is_open = was_open || (attached && std::freopen("CONOUT$", "w", stream) != nullptr);
        if (is_open && !is_terminal(stream)) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    has_stderr_ = leads_somewhere(stderr);
    restore_ = [code_page = GetConsoleOutputCP()] {
        std::fflush(nullptr);
        SetConsoleOutputCP(code_page);
    };
    SetConsoleOutputCP(CP_UTF8);
}

void sync_to_disk(const std::filesystem::path& path) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return;
    }
    const DWORD error = FlushFileBuffers(file) != 0 ? 0 : GetLastError();
    CloseHandle(file);
    // Only NTFS can flush a folder.
    if (error != 0 && !std::filesystem::is_directory(path)) {
        throw std::system_error(static_cast<int>(error), std::system_category(), path.string());
    }
}

bool names_a_stream(const std::filesystem::path& path) {
    return _wcsicmp(path.c_str(), L"nul") == 0 || _wcsicmp(path.c_str(), L"con") == 0;
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

// Windows has no SIGPIPE: such a write fails already.
void survive_broken_pipes() {}

std::vector<std::string> preferred_languages() {
    std::array<wchar_t, 512> names{};
    ULONG count = 0;
    auto room = static_cast<ULONG>(names.size());
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &room);
    std::vector<std::string> codes;
    for (const wchar_t* name = names.data(); *name != 0; name += std::wcslen(name) + 1) {
        codes.emplace_back(name, name + std::wcslen(name));
    }
    return codes;
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

void yield_to_other_threads() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::optional<std::filesystem::path> user_data_folder() {
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> folder(found, &CoTaskMemFree);
    return SUCCEEDED(result) ? std::optional<std::filesystem::path>(found) : std::nullopt;
}

} // namespace engine
