#include "engine/serve/process.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace engine {

std::filesystem::path own_program() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

void give_to_owner_of(const std::string& folder, const std::string& path) {
    struct stat status {};
    const bool is_given = stat(folder.c_str(), &status) == 0 &&
                          (status.st_uid == geteuid() || chown(path.c_str(), status.st_uid, status.st_gid) == 0);
    if (!is_given) {
        const int fault = errno;
        throw std::system_error(fault, std::generic_category(), "cannot give a file to the owner of " + folder);
    }
}

void lower_thread_priority() {
    // On Linux each thread has a niceness of its own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool has_lost_reader(std::FILE* stream) {
    pollfd watched{fileno(stream), 0, 0};
    return poll(&watched, 1, 0) > 0;
}

std::size_t allow_descriptors(std::size_t wanted) {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(wanted, limit.rlim_max));
    setrlimit(RLIMIT_NOFILE, &limit);
    return std::min<rlim_t>(wanted, limit.rlim_cur);
}

bool is_ordinary_file(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::is_regular_file(path, unknown);
}

std::optional<OpenFile> open_to_read(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return std::nullopt;
    }
    struct stat status {};
    if (fstat(file, &status) != 0) {
        close(file);
        return std::nullopt;
    }
    return OpenFile{file, static_cast<std::uint64_t>(status.st_size)};
}

} // namespace engine
