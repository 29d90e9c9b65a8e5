#include "tests/support/desktop/live_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

namespace hopstone::testing {

LiveGame::LiveGame(XDesktop& desktop, const std::string& data_folder, const Strings& arguments, Strings environment) {
    Strings command{program_under_test()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    command.insert(command.end(), {"--data-dir", data_folder, "--log", folder_ / "log"});
    if (std::find(command.begin(), command.end(), "--size") == command.end()) {
        command.insert(command.end(), {"--size", "640x480"});
    }
    environment.push_back(desktop.variable());
    process_.emplace(command, environment);
    desktop.find_game();
}

void LiveGame::read_log() {
    const std::string text = contents_of(folder_ / "log");
    for (std::size_t end = 0; (end = text.find('\n', bytes_read_)) != std::string::npos; bytes_read_ = end + 1) {
        lines_.push_back(Json::parse(text.substr(bytes_read_, end - bytes_read_)));
    }
}

Json LiveGame::next(const std::string& event) {
    try {
        await(event, [&] {
            const bool running = process_->running();
            for (read_log(); waited_for_ < lines_.size();) {
                if (lines_[waited_for_++]["event"] == event) {
                    return true;
                }
            }
            return running ? false : throw std::runtime_error("the game ended before " + event);
        });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}\n{}{}", error.what(), contents_of(folder_ / "log"), process_->err()));
    }
    return lines_[waited_for_ - 1];
}

std::vector<Json> LiveGame::all(const std::string& event) {
    read_log();
    std::vector<Json> found = lines_;
    std::erase_if(found, [&](const Json& line) { return line["event"] != event; });
    return found;
}

Json LiveGame::quit() {
    process_->signal(SIGTERM);
    Json summary = next("exit");
    if (process_->wait() != 0) {
        throw std::runtime_error("the game did not end cleanly: " + process_->err());
    }
    return summary;
}

Json simulate(std::uint64_t seed, const Strings& jumps, int automatic) {
    Strings arguments{"sim", "--seed", std::to_string(seed), "--autoplay", std::to_string(automatic)};
    if (!jumps.empty()) {
        arguments.insert(arguments.end(), {"--holds", fmt::format("{}", fmt::join(jumps, ","))});
    }
    return Json::parse(run_hopstone(arguments).out);
}

Strings jumps_in(LiveGame& game) {
    Strings jumps;
    for (const Json& launch : game.all("launch")) {
        jumps.push_back(launch["wait_ms"].dump() + '+' + launch["hold_ms"].dump());
    }
    return jumps;
}

} // namespace hopstone::testing
