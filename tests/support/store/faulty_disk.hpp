#pragma once

#include <cstdint>
#include <memory>

namespace hopstone::testing {

/// While it lives, it is the disk that SQLite sees. It counts each write, truncation, sync and
/// deletion, and has a fault at one of them. There can be one at a time.
class FaultyDisk {
public:
    enum class Fault : std::uint8_t {
        /// That one fails, and the rest succeed.
        hiccup,
        // The power goes, so all from that one on fail. What was not synced is then:
        cut_and_lost,
        cut_and_kept,
        /// Each write is lost, kept, or torn part way and garbled from there.
        cut_and_torn,
    };

    FaultyDisk(Fault fault, int at_operation);
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    /// Leaves the files as the power cut did. Close them first. The power goes here if it has not yet.
    ~FaultyDisk();

    [[nodiscard]] bool has_failed() const;
    [[nodiscard]] int operations() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace hopstone::testing
