#include "engine/serve/process.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/support/board/live_board.hpp"
#include "tests/support/desktop/x_desktop.hpp"
#include "tests/support/game/room_game.hpp"

#include <atomic>
#include <fmt/format.h>
#include <list>
#include <thread>

namespace hopstone::bench {

namespace {

using testing::clock_ms;

std::string http_text(std::string_view method, const std::string& route, const std::string& token,
                      const std::string& body = {}) {
    return fmt::format("{} /api/v1/{} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}",
                       method, route, token, body.size(), body);
}

/// A room on the real program, whose simulated guests each keep a request waiting. They all hop, so that nobody goes
/// out.
class LiveRoom {
public:
    LiveRoom(const testing::LiveBoard& board, const std::string& member, int count) : sender_(board.port) {
        route_ = "rooms/" + board.ask("POST", "rooms", member).body.at("code").get<std::string>();
        for (int guest = 0; guest < count; ++guest) {
            const std::string form = fmt::format(R"({{"name":"Simulated {}"}})", guest);
            guests_.emplace_back(board.ask("POST", route_ + "/guests", {}, form).body.at("token"), board.port);
        }
        sender_.say(http_text("POST", route_ + "/start", member));
        std::ignore = sender_.hear();
    }

    /// Returns the milliseconds from sending the last jump until the last guest has been told of the flights.
    double play_round(int round) {
        ask_all();
        hear_all(R"("type":"round")");
        ask_all();
        double sent_at = 0;
        for (const Listener& guest : guests_) {
            sent_at = clock_ms();
            sender_.say(http_text("POST", route_ + "/jumps", guest.token,
                                  fmt::format(R"({{"round":{},"wait_ms":500,"hold_ms":1500}})", round)));
            std::ignore = sender_.hear();
        }
        hear_all(R"("type":"flown")");
        return clock_ms() - sent_at;
    }

private:
    struct Listener {
        Listener(std::string given, int port) : token(std::move(given)), wire(port) {}

        std::string token;
        testing::RawConnection wire;
        long after = 0;
    };

    void ask(const Listener& guest) const {
        guest.wire.say(http_text("GET", fmt::format("{}/events?after={}", route_, guest.after), guest.token));
    }

    void ask_all() const {
        for (const Listener& guest : guests_) {
            ask(guest);
        }
    }

    void hear_all(std::string_view wanted) {
        for (Listener& guest : guests_) {
            for (std::string heard; heard.find(wanted) == std::string::npos;) {
                if (!heard.empty()) {
                    ask(guest);
                }
                heard = guest.wire.hear();
                guest.after = std::stol(heard.substr(heard.rfind(R"({"n":)") + 5, 12));
            }
        }
    }

    testing::RawConnection sender_;
    std::string route_;
    std::list<Listener> guests_;
};

/// Rooms play twelve rounds each, while one more connection reads a table 200 times a second.
void room_load(benchmark::State& state) {
    constexpr int rounds = 12;
    engine::allow_descriptors(4096);
    const testing::Scratch folder;
    const testing::LiveBoard board(folder.path());
    const std::string member = board.join("Host");
    std::mutex mutex;
    std::vector<double> told;
    std::vector<double> reads;
    for ([[maybe_unused]] auto iteration : state) {
        std::atomic<std::int64_t> playing = state.range(0);
        std::list<std::jthread> threads;
        while (std::ssize(threads) < state.range(0)) {
            const auto room = std::make_shared<LiveRoom>(board, member, static_cast<int>(state.range(1)));
            threads.emplace_back([&, room] {
                for (int round = 1; round <= rounds; ++round) {
                    const double ms = room->play_round(round);
                    const std::scoped_lock lock(mutex);
                    told.push_back(ms);
                }
                --playing;
            });
        }
        const testing::RawConnection reader(board.port);
        for (double due = clock_ms(); playing > 0; due += 5) {
            std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(due - clock_ms()));
            reader.say(http_text("GET", "scores", member));
            std::ignore = reader.hear();
            reads.push_back(clock_ms() - due);
        }
    }
    const std::string status = testing::contents_of(fmt::format("/proc/{}/status", board.process.id()));
    state.counters = {{"told_p50_ms", percentile(told, 50)},
                      {"told_p99_ms", percentile(told, 99)},
                      {"told_longest_ms", percentile(told, 100)},
                      {"read_p99_ms", percentile(reads, 99)},
                      {"peak_mb", std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024}};
}

/// The game's own frame, up to the draw list, from each round's last jump until its hundred balls have landed.
void room_frames(benchmark::State& state) {
    const testing::Scratch folder;
    testing::LocalBoard board;
    testing::Session session(folder.path(), {}, engine::Executor::Threading::threads);
    connect(session, board);
    const std::string member = board.join("Host");
    const std::string code = board.ask("POST", "rooms", member).body.at("code");
    testing::SimulatedGuests guests(board, code);
    for (std::size_t guest = 1; guest < most_room_players; ++guest) {
        guests.join(fmt::format("Simulated {}", guest), std::string(ball_names.at(guest % ball_names.size())));
    }
    session.game.go(route::Pasted{link_text({.site = testing::LocalBoard::site, .room = code})});
    session.settle();
    session.type("Ann");
    session.tap("return");
    guests.ask("POST", "start", member);
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        for (int round = 1; round <= 12; ++round) {
            guests.wait_for_round();
            session.settle();
            const Jump best = best_jump_of(guests.round_start());
            session.hold("mouse_left", best.hold);
            for (const auto& guest : guests.seated) {
                guests.ask("POST", "jumps", guest.token,
                           {{"round", round}, {"wait_ms", best.wait}, {"hold_ms", best.hold + guest.id - 50}});
            }
            while (session.host.count("room_flown") < round) {
                const double began = clock_ms();
                session.frame();
                times.push_back(clock_ms() - began);
                session.game.executor().finish_all();
            }
        }
    }
    state.counters = {{"frames", static_cast<double>(times.size())},
                      {"p50_ms", percentile(times, 50)},
                      {"p99_ms", percentile(times, 99)},
                      {"longest_ms", percentile(times, 100)}};
}

BENCHMARK(room_load)->ArgNames({"rooms", "guests"})->Args({10, 100})->Args({50, 20})->Apply(once);
BENCHMARK(room_frames)->Apply(once);

} // namespace

} // namespace hopstone::bench
