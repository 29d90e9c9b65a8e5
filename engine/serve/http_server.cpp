#include "engine/serve/http_server.hpp"

#include "engine/serve/lingering.hpp"
#include "engine/serve/messages.hpp"

#include <microhttpd.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <stdexcept>

namespace engine {

namespace {

using Clock = std::chrono::steady_clock;
using Step = Conversation::Step;

/// The library can't respond in the middle of a chunked body. One that is refused is read on this far, and then cut
/// off.
constexpr std::size_t most_skipped = std::size_t{64} * 1024 * 1024;

constexpr std::chrono::milliseconds tick_length{250};

ServerLimits within_the_systems(ServerLimits limits, const Listener& listener) {
    // Each connection may have a file open, and the store and lingering sockets need some more.
    constexpr std::size_t other_descriptors = 128;
    const std::size_t allowed = allow_descriptors(2 * limits.connections + other_descriptors);
    const std::size_t connections = (std::max(allowed, other_descriptors + 2) - other_descriptors) / 2;
    limits.connections_from_one_address =
        listener.is_loopback ? connections : limits.connections_from_one_address * connections / limits.connections;
    limits.connections = connections;
    return limits;
}

} // namespace

class HttpServer::Loop {
public:
    Loop(Listener listener, Service& service, const ServerLimits& limits)
        : service_(service), limits_(within_the_systems(limits, listener)), listening_(listener.socket.number()) {
        daemon_.reset(MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr, on_request, this,
                                       MHD_OPTION_LISTEN_SOCKET, listener.socket.release(), MHD_OPTION_CONNECTION_LIMIT,
                                       static_cast<unsigned>(limits_.connections), MHD_OPTION_NOTIFY_CONNECTION,
                                       on_connection, this, MHD_OPTION_NOTIFY_COMPLETED, on_completion, this,
                                       MHD_OPTION_END));
        if (!daemon_) {
            throw std::runtime_error("the HTTP server cannot start");
        }
    }

    void run() {
        while (!stopping_) {
            turn();
        }
        service_.wind_down();
        while (unanswered_ > 0) {
            turn();
        }
    }

    void stop() {
        stopping_ = true;
        eventfd_write(bell_.number(), 1);
    }

private:
    void turn() {
        const int sockets = MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        std::array<pollfd, 2> watched{{{sockets, POLLIN, 0}, {bell_.number(), POLLIN, 0}}};
        MHD_UNSIGNED_LONG_LONG due_ms = 0;
        const bool has_work = MHD_get_timeout(daemon_.get(), &due_ms) == MHD_YES && due_ms == 0;
        const int pause_ms = lingering_.empty() && !is_full() ? static_cast<int>(tick_length.count()) : 2;
        poll(watched.data(), watched.size(), has_work || has_room_again_ ? 0 : pause_ms);
        has_room_again_ = false;
        resume_answered();
        MHD_run(daemon_.get());
        lingering_.drain();
        if (is_full() && has_input(listening_)) {
            close_longest_idle(std::nullopt);
        }
        if (Clock::now() >= next_tick_) {
            next_tick_ = Clock::now() + tick_length;
            cut_off_the_slow();
            service_.tick();
        }
    }

    [[nodiscard]] bool is_full() const { return conversations_.size() >= limits_.connections; }

    static void hang_up(Conversation& talk) {
        talk.step = Step::closing;
        shutdown(talk.socket, SHUT_RDWR);
    }

    /// Of one sender's, or of anybody's. Returns false if none is idle.
    bool close_longest_idle(const std::optional<std::string>& sender) {
        Conversation* longest = nullptr;
        Clock::time_point earliest = Clock::now() - limits_.idle_after;
        for (auto& [connection, talk] : conversations_) {
            const bool may_close = talk.step == Step::awaiting_head && (!sender || talk.sender == *sender);
            if (may_close && talk.since <= earliest && !has_input(talk.socket)) {
                longest = &talk;
                earliest = talk.since;
            }
        }
        if (longest != nullptr) {
            hang_up(*longest);
        }
        return longest != nullptr;
    }

    void welcome(MHD_Connection* connection) {
        const int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        Conversation talk{socket, sender_on(socket), Clock::now()};
        const std::size_t held = ++connections_of_[talk.sender];
        if (held > limits_.connections_from_one_address) {
            const bool has_room = close_longest_idle(talk.sender);
            if (!has_room) {
                hang_up(talk);
            }
        }
        conversations_[connection] = std::move(talk);
    }

    void forget(MHD_Connection* connection) {
        Conversation& talk = conversations_.at(connection);
        const std::size_t held = --connections_of_.at(talk.sender);
        if (held == 0) {
            connections_of_.erase(talk.sender);
        }
        has_room_again_ = true;
        take_request(talk);
        conversations_.erase(connection);
    }

    void resume_answered() {
        eventfd_t rings = 0;
        eventfd_read(bell_.number(), &rings);
        const std::lock_guard lock(mutex_);
        for (auto& [connection, response] : std::exchange(answered_, {})) {
            conversations_.at(connection).response = std::move(response);
            MHD_resume_connection(connection);
            --unanswered_;
        }
    }

    // The library's own timeout starts again with each byte, so a trickle would never meet it.
    void cut_off_the_slow() {
        const Clock::time_point now = Clock::now();
        for (const auto& [connection, talk] : conversations_) {
            const auto allowed = talk.step == Step::responding ? limits_.to_read_answer : limits_.to_ask;
            if (talk.step != Step::awaiting_service && now > talk.since + allowed) {
                shutdown(talk.socket, SHUT_RDWR);
            }
        }
    }

    static bool respond(MHD_Connection* connection, Conversation& talk, Response response) {
        talk.step = Step::responding;
        talk.since = Clock::now();
        return queue_response(connection, std::move(response));
    }

    [[nodiscard]] Response too_long(const Conversation& talk) const {
        return service_.refusal(413, "the body is longer than " + std::to_string(talk.longest_body) + " bytes");
    }

    bool take_head(MHD_Connection* connection, Conversation& talk) {
        const Service::Admission admission =
            size_of_head(connection) <= limits_.header_bytes
                ? service_.admit(talk.request)
                : Service::Admission{service_.refusal(431, "the address and headers are too long")};
        const auto length = talk.request.headers.find("content-length");
        const std::size_t declared =
            length != talk.request.headers.end() ? std::strtoull(length->second.c_str(), nullptr, 10) : 0;
        talk.step = Step::reading_body;
        talk.longest_body = admission.longest_body;
        talk.response = !admission.refusal && declared > talk.longest_body ? too_long(talk) : admission.refusal;
        if (talk.response && declared > 0) {
            lingering_.hold(talk.socket);
            return respond(connection, talk, *talk.response);
        }
        return true;
    }

    bool take_body(Conversation& talk, std::string_view bytes) {
        talk.bytes_received += bytes.size();
        if (!talk.response && talk.bytes_received > talk.longest_body) {
            talk.response = too_long(talk);
        } else if (!talk.response && buffered_ + bytes.size() > limits_.buffered_bytes) {
            talk.response = service_.refusal(503, "too much is being sent at once");
        } else if (!talk.response) {
            talk.request.body += bytes;
            buffered_ += bytes.size();
        }
        return talk.bytes_received <= most_skipped;
    }

    Request take_request(Conversation& talk) {
        buffered_ -= talk.request.body.size();
        return std::exchange(talk.request, {});
    }

    void ask_service(MHD_Connection* connection, Conversation& talk) {
        talk.step = Step::awaiting_service;
        MHD_suspend_connection(connection);
        ++unanswered_;
        service_.answer(take_request(talk), [this, connection](Response response) {
            const std::lock_guard lock(mutex_);
            answered_.emplace_back(connection, std::move(response));
            eventfd_write(bell_.number(), 1);
        });
    }

    // It is called for the head, for each part of the body, at the body's end, and once the connection is resumed.
    static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* bytes, std::size_t* count, void** /*state*/) {
        Loop& loop = *static_cast<Loop*>(self);
        Conversation& talk = loop.conversations_.at(connection);
        bool goes_on = true;
        if (talk.step == Step::closing) {
            return MHD_NO;
        }
        if (talk.step == Step::awaiting_head) {
            talk.request = read_head(connection, method, path);
            talk.request.sender = talk.sender;
            goes_on = loop.take_head(connection, talk);
        } else if (*count > 0) {
            goes_on = loop.take_body(talk, {bytes, std::exchange(*count, 0)});
        } else if (talk.response) {
            goes_on = respond(connection, talk, std::move(*talk.response));
        } else if (loop.stopping_) {
            goes_on = false;
        } else {
            loop.ask_service(connection, talk);
        }
        return goes_on ? MHD_YES : MHD_NO;
    }

    static void on_completion(void* self, MHD_Connection* connection, void** /*state*/,
                              MHD_RequestTerminationCode /*how*/) {
        Loop& loop = *static_cast<Loop*>(self);
        Conversation& talk = loop.conversations_.at(connection);
        loop.take_request(talk);
        talk = {talk.socket, talk.sender, Clock::now()};
    }

    static void on_connection(void* self, MHD_Connection* connection, void** /*state*/,
                              MHD_ConnectionNotificationCode news) {
        Loop& loop = *static_cast<Loop*>(self);
        if (news == MHD_CONNECTION_NOTIFY_STARTED) {
            loop.welcome(connection);
        } else {
            loop.forget(connection);
        }
    }

    Service& service_;
    ServerLimits limits_;
    int listening_;
    std::map<MHD_Connection*, Conversation> conversations_;
    std::map<std::string, std::size_t> connections_of_;
    Clock::time_point next_tick_;
    Lingering lingering_;
    std::size_t buffered_ = 0;
    int unanswered_ = 0;
    /// At its limit the library stops listening, and starts again only when it is next run.
    bool has_room_again_ = false;

    std::atomic<bool> stopping_ = false;
    Descriptor bell_{eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
    std::mutex mutex_;
    std::vector<std::pair<MHD_Connection*, Response>> answered_;

    /// Last, since it calls back as it stops.
    std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> daemon_{nullptr, MHD_stop_daemon};
};

HttpServer::HttpServer(Listener listener, Service& service, const ServerLimits& limits)
    : loop_(std::make_unique<Loop>(std::move(listener), service, limits)) {}

HttpServer::~HttpServer() = default;

void HttpServer::run() {
    loop_->run();
}

void HttpServer::stop() {
    loop_->stop();
}

} // namespace engine
