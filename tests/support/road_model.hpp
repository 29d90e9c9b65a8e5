#pragma once

#include "tests/support/adventures.hpp"

namespace hopstone::testing {

/// One simulated player on one road. Some dozens of their jumps are flown from each platform, once. A run then draws
/// from those and goes through the game's own charm effects, which is thousands of times quicker than flying it.
/// So a jump starts where a faultless one ended, and the spyglass is taken to cut the error by a quarter.
class RoadModel {
public:
    struct Ending {
        int points = 0;
        bool is_at_summit = false;
    };

    /// One who is not `is_quick` never earns the quick bonus.
    RoadModel(const Road& road, double error_percent, bool is_quick);

    [[nodiscard]] const std::vector<Gate>& gates() const { return gates_; }

    /// `hand` has a charm for each gate. The player waits for every bonus.
    [[nodiscard]] Ending play(const Hand& hand, bool takes_long_shots, engine::Random& random) const;

private:
    struct Flight {
        /// Platforms gained, or −1 for a miss.
        int advanced = -1;
        double off_mark = 0;
    };

    struct Stop {
        Piece platform;
        Outlook outlook;
        bool can_be_quick = false;
        std::vector<Flight> safe{};
        std::vector<Flight> with_arc{};
        std::vector<Flight> long_shot{};
    };

    static std::vector<Flight> sample(const World& world, const Jump& aim, double error_percent);
    [[nodiscard]] Arrival land(const Stop& from, const Flight& flight, bool is_quick, const Inventory& inventory,
                               Score& score) const;

    Tuning tuning_;
    std::vector<Stop> stops_;
    std::vector<Gate> gates_;
};

} // namespace hopstone::testing
