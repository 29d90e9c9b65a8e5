#include "engine/serve/priority.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace engine {

void lower_thread_priority() {
    // On Linux each thread has a niceness of its own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

} // namespace engine
