#pragma once

#include "tests/support/board/local_board.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

class BoardApi : public ::testing::Test {
protected:
    static Replay run_of(std::uint64_t course, int landings, Table table = tables::endless) {
        Replay run = recorded_run(journey_seed(course), landings);
        run.table = table;
        return run;
    }

    static Replay daily_of(Day day, int landings) {
        Replay run = recorded_run(daily_seed(day), landings);
        run.table = tables::daily;
        return run;
    }

    static std::string row(const std::string& name, const Replay& run) {
        return name + ' ' + std::to_string(run.score);
    }

    std::vector<std::string> table(const std::string& query) {
        return names_and_scores(board.ask("GET", "scores?" + query, ann));
    }

    void SetUp() override {
        // Noon on Wednesday, 2027-03-10.
        board.clock.time = 1804680000;
    }

    [[nodiscard]] Day today() const { return board.clock.today(); }

    LocalBoard board;
    std::string ann = board.join("Ann");
    std::string bo = board.join("Bo");
};

} // namespace hopstone::testing
