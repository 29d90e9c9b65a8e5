#include "engine/serve/http_server.hpp"

#include "engine/serve/lingering_sockets.hpp"
#include "engine/serve/messages.hpp"
#include "engine/serve/poller.hpp"
#include "engine/serve/process.hpp"

#include <atomic>
#include <cstdlib>
#include <microhttpd.h>
#include <mutex>
#include <stdexcept>

namespace engine {
namespace {

using Clock = std::chrono::steady_clock;
using Step = ConnectionState::Step;

/// The library can't respond in the middle of a chunked body. One that is refused is read on this far, and then cut
/// off.
constexpr std::size_t most_skipped = std::size_t{64} * 1024 * 1024;

constexpr std::chrono::milliseconds tick_length{250};

ServerLimits capped_by_system(ServerLimits limits, const Listener& listener) {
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
        : service_(service), limits_(capped_by_system(limits, listener)), listening_(listener.socket.number()) {
        daemon_.reset(MHD_start_daemon(
            Poller::daemon_flags() | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr, on_request, this,
            MHD_OPTION_LISTEN_SOCKET, static_cast<MHD_socket>(listener.socket.release()), MHD_OPTION_CONNECTION_LIMIT,
            static_cast<unsigned>(limits_.connections), MHD_OPTION_NOTIFY_CONNECTION, on_connection, this,
            MHD_OPTION_NOTIFY_COMPLETED, on_completion, this, MHD_OPTION_END));
        if (!daemon_) {
            throw std::runtime_error("the HTTP server cannot start");
        }
    }

    void run() {
        while (!stopping_) {
            poll_once();
        }
        service_.wind_down();
        while (unanswered_ > 0) {
            poll_once();
        }
        // With select(), the last answers are queued in one run of the daemon and sent in the next.
        MHD_run(daemon_.get());
    }

    void stop() {
        stopping_ = true;
        poller_.wake();
    }

private:
    void poll_once() {
        MHD_UNSIGNED_LONG_LONG due_ms = 0;
        const bool has_work = MHD_get_timeout(daemon_.get(), &due_ms) == MHD_YES && due_ms == 0;
        const auto pause = lingering_.empty() && !is_full() ? tick_length : std::chrono::milliseconds(2);
        poller_.wait(daemon_.get(), has_work || has_room_again_ ? std::chrono::milliseconds(0) : pause);
        has_room_again_ = false;
        resume_answered();
        poller_.run(daemon_.get());
        lingering_.drain();
        if (is_full() && has_input(listening_)) {
            close_longest_idle(std::nullopt);
        }
        if (Clock::now() >= next_tick_) {
            next_tick_ = Clock::now() + tick_length;
            close_timed_out();
            service_.tick();
        }
    }

    [[nodiscard]] bool is_full() const { return connections_.size() >= limits_.connections; }

    void hang_up(ConnectionState& client) {
        client.step = Step::closing;
        poller_.hang_up(client.socket);
    }

    /// Closes one of `sender`'s connections, or with no sender anybody's. Returns false if none is idle.
    bool close_longest_idle(const std::optional<std::string>& sender) {
        ConnectionState* longest = nullptr;
        Clock::time_point earliest = Clock::now() - limits_.idle_after;
        for (auto& [connection, client] : connections_) {
            const bool may_close = client.step == Step::awaiting_head && (!sender || client.sender == *sender);
            if (may_close && client.since <= earliest && !has_input(client.socket)) {
                longest = &client;
                earliest = client.since;
            }
        }
        if (longest != nullptr) {
            hang_up(*longest);
        }
        return longest != nullptr;
    }

    void add_connection(MHD_Connection* connection) {
        const auto socket =
            static_cast<int>(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
        ConnectionState client{socket, sender_on(socket), Clock::now()};
        const std::size_t held = ++count_by_sender_[client.sender];
        if (held > limits_.connections_from_one_address) {
            const bool has_room = close_longest_idle(client.sender);
            if (!has_room) {
                hang_up(client);
            }
        }
        connections_[connection] = std::move(client);
    }

    void remove_connection(MHD_Connection* connection) {
        ConnectionState& client = connections_.at(connection);
        const std::size_t held = --count_by_sender_.at(client.sender);
        if (held == 0) {
            count_by_sender_.erase(client.sender);
        }
        has_room_again_ = true;
        take_request(client);
        connections_.erase(connection);
    }

    void resume_answered() {
        const std::scoped_lock lock(mutex_);
        for (auto& [connection, response] : std::exchange(answered_, {})) {
            connections_.at(connection).response = std::move(response);
            MHD_resume_connection(connection);
            --unanswered_;
        }
    }

    // The library's own timeout starts again with each byte, so a trickle would never meet it.
    void close_timed_out() {
        const Clock::time_point now = Clock::now();
        for (const auto& [connection, client] : connections_) {
            const auto allowed = client.step == Step::responding ? limits_.to_read_answer : limits_.to_ask;
            if (client.step != Step::awaiting_service && now > client.since + allowed) {
                poller_.hang_up(client.socket);
            }
        }
    }

    static bool respond(MHD_Connection* connection, ConnectionState& client, Response response) {
        client.step = Step::responding;
        client.since = Clock::now();
        return queue_response(connection, std::move(response));
    }

    [[nodiscard]] Response too_long(const ConnectionState& client) const {
        return service_.refusal(413, "the body is longer than " + std::to_string(client.longest_body) + " bytes");
    }

    bool take_head(MHD_Connection* connection, ConnectionState& client) {
        const Service::Admission admission =
            size_of_head(connection) <= limits_.header_bytes
                ? service_.admit(client.request)
                : Service::Admission{service_.refusal(431, "the address and headers are too long")};
        const auto length = client.request.headers.find("content-length");
        const std::size_t declared =
            length != client.request.headers.end() ? std::strtoull(length->second.c_str(), nullptr, 10) : 0;
        client.step = Step::reading_body;
        client.longest_body = admission.longest_body;
        client.response = !admission.refusal && declared > client.longest_body ? too_long(client) : admission.refusal;
        if (client.response && declared > 0) {
            lingering_.hold(client.socket);
            return respond(connection, client, *client.response);
        }
        return true;
    }

    bool take_body(ConnectionState& client, std::string_view bytes) {
        client.bytes_received += bytes.size();
        if (!client.response && client.bytes_received > client.longest_body) {
            client.response = too_long(client);
        } else if (!client.response && buffered_ + bytes.size() > limits_.buffered_bytes) {
            client.response = service_.refusal(503, "too much is being sent at once");
        } else if (!client.response) {
            client.request.body += bytes;
            buffered_ += bytes.size();
        }
        return client.bytes_received <= most_skipped;
    }

    Request take_request(ConnectionState& client) {
        buffered_ -= client.request.body.size();
        return std::exchange(client.request, {});
    }

    void ask_service(MHD_Connection* connection, ConnectionState& client) {
        client.step = Step::awaiting_service;
        MHD_suspend_connection(connection);
        ++unanswered_;
        service_.answer(take_request(client), [this, connection](Response response) {
            const std::scoped_lock lock(mutex_);
            answered_.emplace_back(connection, std::move(response));
            poller_.wake();
        });
    }

    // The library calls this for the head, for each part of the body, at the body's end, and once the connection is
    // resumed.
    static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* bytes, std::size_t* count, void** /*state*/) {
        Loop& loop = *static_cast<Loop*>(self);
        ConnectionState& client = loop.connections_.at(connection);
        bool goes_on = true;
        if (client.step == Step::closing) {
            return MHD_NO;
        }
        if (client.step == Step::awaiting_head) {
            client.request = read_head(connection, method, path);
            client.request.sender = client.sender;
            goes_on = loop.take_head(connection, client);
        } else if (*count > 0) {
            goes_on = loop.take_body(client, {bytes, std::exchange(*count, 0)});
        } else if (client.response) {
            goes_on = respond(connection, client, std::move(*client.response));
        } else if (loop.stopping_) {
            goes_on = false;
        } else {
            loop.ask_service(connection, client);
        }
        return goes_on ? MHD_YES : MHD_NO;
    }

    static void on_completion(void* self, MHD_Connection* connection, void** /*state*/,
                              MHD_RequestTerminationCode /*how*/) {
        Loop& loop = *static_cast<Loop*>(self);
        ConnectionState& client = loop.connections_.at(connection);
        loop.take_request(client);
        client = {client.socket, client.sender, Clock::now()};
    }

    static void on_connection(void* self, MHD_Connection* connection, void** /*state*/,
                              MHD_ConnectionNotificationCode notification) {
        Loop& loop = *static_cast<Loop*>(self);
        if (notification == MHD_CONNECTION_NOTIFY_STARTED) {
            loop.add_connection(connection);
        } else {
            loop.remove_connection(connection);
        }
    }

    Service& service_;
    ServerLimits limits_;
    int listening_;
    std::map<MHD_Connection*, ConnectionState> connections_;
    std::map<std::string, std::size_t> count_by_sender_;
    Clock::time_point next_tick_;
    LingeringSockets lingering_;
    std::size_t buffered_ = 0;
    int unanswered_ = 0;
    /// At its limit the library stops listening, and starts again only when it is next run.
    bool has_room_again_ = false;

    std::atomic<bool> stopping_ = false;
    Poller poller_;
    std::mutex mutex_;
    std::vector<std::pair<MHD_Connection*, Response>> answered_;

    /// The daemon is the last member, since it calls back as it stops.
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
