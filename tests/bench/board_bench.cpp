#include "engine/os/os.hpp"
#include "game/server/tables/board_file.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/support/board/live_board.hpp"
#include "tests/support/runs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <atomic>
#include <list>
#include <thread>

namespace hopstone::bench {

namespace {

using BoardClock = std::chrono::steady_clock;
using testing::RawConnection;

constexpr int stored_players = 2000;
constexpr int stored_runs = 1000000;

/// Real runs of 50 jumps on today's Daily, no two alike.
std::vector<std::string> daily_runs(int count) {
    const std::uint64_t seed = daily_seed(system_clock().today());
    const Replay model = testing::recorded_run(seed, 50, true);
    std::vector<std::string> runs;
    for (int number = 0; number < count; ++number) {
        EndlessRun run(journey_rules, listed_course(model.jumping().pieces));
        Replay replay{.table = tables::daily, .seed = seed};
        record(replay, run);
        for (std::size_t made = 0; made < 50; ++made) {
            Jump jump = model.jumping().jumps.at(made).jump;
            jump.wait += made == 48 ? number % 50 : 0;
            jump.wait += made == 49 ? number / 50 : 0;
            run.play(jump);
            record(replay, run);
        }
        runs.push_back(challenge_text(challenge_of(replay)));
    }
    return runs;
}

/// A year of made-up runs, written past the verifier. Everyone is in every table. Returns the tokens.
std::vector<std::string> fill_board(const std::string& folder, const std::string& sample) {
    const auto board = open_board(folder);
    board->exec("PRAGMA synchronous = OFF; PRAGMA cache_size = -400000");
    std::vector<std::string> tokens;
    tokens.reserve(stored_players);
    for (int player = 0; player < stored_players; ++player) {
        tokens.push_back(add_player(*board, member_name(fmt::format("Simulated {}", player)), 0).token);
    }
    query(*board, R"(WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter LIMIT ?1)
        INSERT INTO runs SELECT NULL, 1 + n % ?2, iif(n / ?2 % 2, 'daily', 'endless'), ?3 - (?1 - 1 - n) / ?2 / 2, abs(random() >> 8),
        abs(random() % 400), abs(random() % 80), 1, 0, lower(hex(randomblob(32))), ?4, 2 FROM counter)",
          {stored_runs, stored_players, system_clock().today(), sample})
        .exec();
    board->exec(R"(INSERT INTO bests SELECT player, listing, max(score), id, platform, fresh FROM (
        SELECT *, '2 daily ' || date(day * 86400, 'unixepoch') AS listing FROM runs WHERE run_table = 'daily' UNION ALL
        SELECT *, '2 endless all' FROM runs WHERE run_table = 'endless' UNION ALL
        SELECT *, '2 endless ' || date(day * 86400, 'unixepoch', '-6 days', 'weekday 1') FROM runs WHERE run_table = 'endless')
        GROUP BY player, listing; PRAGMA wal_checkpoint(TRUNCATE))");
    return tokens;
}

struct Load {
    const testing::LiveBoard& board;
    const std::vector<std::string>& tokens;
    std::atomic<int> failures = 0;

    /// Shares `count` requests among some connections. With a rate, each is timed from when it was due, so
    /// that a stall counts against every request that it held up. Returns each one's milliseconds.
    std::vector<double> run(std::size_t count, double rate, int connections, const std::string& wanted,
                            const std::function<std::string(std::size_t)>& request) {
        std::vector<double> times(count);
        std::atomic<std::size_t> next = 0;
        const BoardClock::time_point began = BoardClock::now();
        const auto converse = [&] {
            const RawConnection wire(board.port);
            for (std::size_t number = next++; number < count; number = next++) {
                const std::chrono::nanoseconds delay(rate > 0 ? std::llround(1e9 * static_cast<double>(number) / rate)
                                                              : 0);
                const BoardClock::time_point due = rate > 0 ? began + delay : BoardClock::now();
                std::this_thread::sleep_until(due);
                wire.say(request(number));
                failures += wire.hear().find(wanted) == std::string::npos ? 1 : 0;
                times[number] = std::chrono::duration<double, std::milli>(BoardClock::now() - due).count();
            }
        };
        std::list<std::jthread> threads;
        while (std::ssize(threads) < connections) {
            threads.emplace_back(converse);
        }
        threads.clear();
        return times;
    }

    std::vector<double> read(std::size_t count, double rate) {
        return run(count, rate, 8, "{\"rank\":50,", [this](std::size_t number) {
            constexpr std::array tables{"daily", "endless&period=week", "endless&period=all"};
            return fmt::format("GET /api/v1/scores?table={} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\n\r\n",
                               tables.at(number % tables.size()), tokens[number % tokens.size()]);
        });
    }

    std::vector<double> send(std::span<const std::string> runs, double rate) {
        return run(runs.size(), rate, 8, "HTTP/1.1 201", [&](std::size_t number) {
            return fmt::format(
                "POST /api/v1/runs HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}",
                tokens[number % tokens.size()], runs[number].size(), runs[number]);
        });
    }
};

double each_second(const std::function<std::vector<double>()>& work) {
    const BoardClock::time_point began = BoardClock::now();
    const auto count = static_cast<double>(work().size());
    return count / std::chrono::duration<double>(BoardClock::now() - began).count();
}

void board_load(benchmark::State& state) {
    const testing::Scratch folder;
    const std::vector<std::string> runs = daily_runs(4000);
    const std::vector<std::string> tokens = fill_board(folder.path(), runs[0]);
    engine::sync_to_disk(folder / "board.db");
    const testing::LiveBoard board(folder.path());
    Load load{board, tokens};
    while (state.KeepRunning()) {
        auto& figures = state.counters;
        figures["reads_per_s"] = each_second([&] { return load.read(20000, 0); });
        figures["p99_ms_at_2000"] = percentile(load.read(20000, 2000), 99);
        figures["runs_per_s"] = each_second([&] { return load.send(std::span(runs).first(2000), 0); });
        std::vector<double> sent;
        std::jthread sender([&] { sent = load.send(std::span(runs).last(2000), 200); });
        figures["p99_ms_at_2000_and_200_runs"] = percentile(load.read(20000, 2000), 99);
        sender.join();
        figures["run_p99_ms"] = percentile(sent, 99);
        const std::string status = testing::contents_of(fmt::format("/proc/{}/status", board.process.id()));
        figures["peak_mb"] = std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
        figures["store_mb"] = static_cast<double>(std::filesystem::file_size(folder / "board.db")) / 1e6;
        figures["failures"] = load.failures.load();
    }
}

BENCHMARK(board_load)->Apply(once);

} // namespace

} // namespace hopstone::bench
