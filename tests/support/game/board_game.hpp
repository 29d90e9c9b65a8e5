#pragma once

#include "game/features/friends/client/membership.hpp"
#include "game/features/friends/client/outbox.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/local_board.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

inline void open_board_screen(Session& session) {
    session.game.go(route::Friends{});
    session.settle();
    session.click("Board");
}

/// The whole game, with a board within reach.
class OnABoard : public ::testing::Test {
protected:
    void start_game() {
        session.reset();
        session = std::make_unique<Session>(folder.path());
        session->host.network = [this](const engine::HttpRequest& request) { return already(network(request)); };
        session->game.go(route::Title{});
        session->settle();
    }

    void SetUp() override { start_game(); }

    void paste(const std::string& text) const {
        session->host.clipboard = text;
        session->send({.type = InputEvent::Type::press, .name = "v", .control = true});
        session->settle();
    }

    void enter(const std::string& name) const {
        session->type(name);
        session->tap("return");
        session->settle();
    }

    void join() const {
        paste(link);
        enter("Ann");
    }

    /// Returns the score.
    int play(int landings, const hopstone::Setup& setup = {.mode = &mode_named("daily")}) const {
        session->game.go(route::Play{setup});
        session->settle();
        Pilot pilot(*session, std::stoull(session->host.last("start", "seed")));
        pilot.land(landings);
        pilot.fall();
        session->run_for(600);
        session->settle();
        return pilot.run.world().score().points;
    }

    Replay friend_plays(const std::string& name, int landings) {
        Replay run = recorded_run(daily_seed(board.clock.today()), landings);
        board.send(board.join(name), run);
        return run;
    }

    nlohmann::json runs_on_board() {
        return board.ask("GET", "me/runs", load_membership(folder.path()).value().token).body["runs"];
    }

    [[nodiscard]] std::int64_t waiting() const {
        const Membership own = load_membership(folder.path()).value();
        return session->ask([&](Store& store) { return read_outbox(store, {own.site, own.player}).waiting; });
    }

    [[nodiscard]] std::ptrdiff_t times_sent() const {
        return std::ranges::count_if(session->host.requests,
                                     [](const auto& request) { return request.body.starts_with("hopstone:"); });
    }

    LocalBoard board;
    std::string link = link_text({.site = LocalBoard::site, .invite = LocalBoard::invite});
    std::function<engine::HttpReply(const engine::HttpRequest&)> network = [this](const auto& request) {
        return board.fetch(request);
    };
    Scratch folder;
    std::unique_ptr<Session> session;
};

} // namespace hopstone::testing
