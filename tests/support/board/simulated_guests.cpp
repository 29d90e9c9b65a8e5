#include "tests/support/board/simulated_guests.hpp"

namespace hopstone::testing {

Jump best_jump_of(const World& start) {
    const JumpSolver::Plan plan = JumpSolver(start).plan(window_floor, cycle_of_round(start) > 0 ? longest_wait : 0);
    return {plan.wait, plan.window.value().middle()};
}

BoardResponse SimulatedGuests::ask(const std::string& method, const std::string& route, const std::string& token,
                                   const nlohmann::json& body) {
    return board_.ask(method, "rooms/" + code_ + '/' + route, token, body.dump());
}

SimulatedGuests::Seated SimulatedGuests::join(const std::string& name, const std::string& ball) {
    const nlohmann::json seat = ask("POST", "guests", {}, {{"name", name}, {"ball", ball}}).body;
    return seated.emplace_back(Seated{seat.at("id"), seat.at("token")});
}

nlohmann::json SimulatedGuests::events() {
    return ask("GET", "events?after=0", seated.front().token).body.at("events");
}

nlohmann::json SimulatedGuests::latest(const std::string& type) {
    nlohmann::json found;
    for (const nlohmann::json& event : events()) {
        found = event.at("type") == type ? event : found;
    }
    return found;
}

int SimulatedGuests::wait_for_round() {
    for (int second = 0; second < 20; ++second) {
        if (ask("GET", "events?after=999999&wait=0", seated.front().token).body.at("left_ms") > 0) {
            return latest("round").at("round");
        }
        board_.pass(1);
    }
    throw std::runtime_error("no round has opened");
}

World SimulatedGuests::round_start() {
    const nlohmann::json round = latest("round");
    return round_world(parse_course(round.at("course").get<std::string>(), "round"), round.at("round"));
}

BoardResponse SimulatedGuests::jump(const Seated& guest, const Jump& jump) {
    return ask("POST", "jumps", guest.token,
               {{"round", latest("round").at("round")}, {"wait_ms", jump.wait}, {"hold_ms", jump.hold}});
}

} // namespace hopstone::testing
