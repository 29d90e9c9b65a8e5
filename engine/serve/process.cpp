#include "engine/serve/process.hpp"

#include <cerrno>
#include <sys/resource.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace engine {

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

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

} // namespace engine
