#include "engine/serve/poller.hpp"

#include <array>
#include <microhttpd.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace engine {

struct Poller::State {
    int wake_event = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
};

Poller::Poller() : state_(std::make_unique<State>()) {}

Poller::~Poller() {
    close(state_->wake_event);
}

unsigned Poller::daemon_flags() {
    return MHD_USE_EPOLL;
}

void Poller::wait(MHD_Daemon* daemon, std::chrono::milliseconds longest) {
    const int sockets = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    std::array<pollfd, 2> watched{{{sockets, POLLIN, 0}, {state_->wake_event, POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(longest.count()));
    eventfd_t wake_count = 0;
    eventfd_read(state_->wake_event, &wake_count);
}

void Poller::run(MHD_Daemon* daemon) {
    MHD_run(daemon);
}

void Poller::hang_up(int socket) {
    shutdown(socket, SHUT_RDWR);
}

void Poller::wake() {
    eventfd_write(state_->wake_event, 1);
}

} // namespace engine
