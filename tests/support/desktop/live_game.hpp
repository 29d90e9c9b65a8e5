#pragma once

#include "tests/support/desktop/x_desktop.hpp"

#include <nlohmann/json.hpp>

namespace hopstone::testing {

using Json = nlohmann::json;

/// The real program in a real window, followed through its log.
class LiveGame {
public:
    /// Returns once the window has the focus.
    LiveGame(XDesktop& desktop, const std::string& data_folder, const Strings& arguments, Strings environment = {});

    /// Waits for the next such event after the one last waited for.
    Json next(const std::string& event);
    /// Every such event so far.
    std::vector<Json> all(const std::string& event);
    [[nodiscard]] const Json& first() const { return lines_.at(0); }
    /// Closes it as the desktop would, and returns the exit event.
    Json quit();

    [[nodiscard]] Process& process() { return *process_; }

private:
    void read_log();

    Scratch folder_;
    std::optional<Process> process_;
    std::vector<Json> lines_;
    std::size_t bytes_read_ = 0;
    std::size_t waited_for_ = 0;
};

/// What `sim` says of some jumps, each as --holds takes it, and then of `automatic` more.
Json simulate(std::uint64_t seed, const Strings& jumps, int automatic = 0);

/// The jumps that a log shows, for simulate().
Strings jumps_in(LiveGame& game);

} // namespace hopstone::testing
