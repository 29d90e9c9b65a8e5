#include "engine/os/os.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <pwd.h>
#include <sched.h>
#include <sstream>
#include <system_error>
#include <unistd.h>

namespace engine {
namespace {

std::optional<std::filesystem::path> if_absolute(const char* path) {
    if (path == nullptr || path[0] != '/') {
        return std::nullopt;
    }
    return path;
}

std::string setting_of(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

} // namespace

Console::Console() = default;

void sync_to_disk(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        // A folder can be one that may be written to but not read.
        return;
    }
    const int error = fsync(file) == 0 ? 0 : errno;
    close(file);
    const bool has_nothing_to_sync = error == EINVAL || error == ENOTSUP;
    if (error != 0 && !has_nothing_to_sync) {
        throw std::system_error(error, std::generic_category(), path.string());
    }
}

bool names_a_stream(const std::filesystem::path& path) {
    const std::string name = path.lexically_normal().string();
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void survive_broken_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

// As gettext has it: the first of three variables names the locale, and LANGUAGE comes before any but "C".
std::vector<std::string> preferred_languages() {
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? setting_of(variable) : locale;
    }
    if (locale == "C" || locale == "POSIX") {
        return {};
    }
    std::vector<std::string> codes;
    std::istringstream list(setting_of("LANGUAGE") + ':' + locale);
    for (std::string name; std::getline(list, name, ':');) {
        if (!name.empty()) {
            codes.push_back(name.substr(0, name.find_first_of(".@")));
        }
    }
    return codes;
}

int process_id() {
    return getpid();
}

void yield_to_other_threads() {

#ifdef __linux__
    const sched_param usual{};
    sched_setscheduler(0, SCHED_BATCH, &usual);
#endif
}

// The XDG Base Directory Specification has a relative path ignored.
std::optional<std::filesystem::path> user_data_folder() {
    if (auto chosen = if_absolute(std::getenv("XDG_DATA_HOME"))) {
        return chosen;
    }
    auto home = if_absolute(std::getenv("HOME"));
    if (const passwd* account = home ? nullptr : getpwuid(geteuid())) {
        home = if_absolute(account->pw_dir);
    }
    return home ? std::optional(*home / ".local/share") : std::nullopt;
}

} // namespace engine
