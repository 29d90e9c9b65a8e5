#pragma once

#include "game/sim/course/solver.hpp"
#include "game/sim/rooms/round.hpp"
#include "tests/support/board/local_board.hpp"

namespace hopstone::testing {

/// The jump through the middle of a round's window, at the first press that has a fair one.
Jump best_jump_of(const World& start);

/// Simulated guests of a room on a local board, who use its routes directly.
class SimulatedGuests {
public:
    struct Seated {
        int id;
        std::string token;
    };

    SimulatedGuests(LocalBoard& board, std::string code) : board_(board), code_(std::move(code)) {}

    BoardResponse ask(const std::string& method, const std::string& route, const std::string& token = {},
                      const nlohmann::json& body = nlohmann::json::object());
    Seated join(const std::string& name, const std::string& ball = "pip");
    /// All of this game's events, as the first guest has them.
    nlohmann::json events();
    /// Null if there is none.
    nlohmann::json latest(const std::string& type);
    /// Lets the board's time pass until a round is open, and returns its number.
    int wait_for_round();
    /// Of the latest round.
    World round_start();
    BoardResponse jump(const Seated& guest, const Jump& jump);

    std::vector<Seated> seated;

private:
    LocalBoard& board_;
    std::string code_;
};

} // namespace hopstone::testing
