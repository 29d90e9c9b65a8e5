#pragma once

#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

/// A new player's game, and the steps that many tests take in it.
/// On seed 7 a first hold of 491 to 908 ms lands, 700 ms is perfect, 1,100 ms falls and 50 ms stays.
class InGame : public ::testing::Test {
protected:
    void open(const Route& route) {
        session.game.go(route);
        session.settle();
    }

    void open_title() { open(route::Title{}); }
    void start(const hopstone::Setup& setup = {.seed = 7}) { open(route::Play{setup}); }

    /// Plays the run that has begun until its result card, and returns the score.
    int land_and_fall(int landings) {
        Pilot pilot(session, std::stoull(session.host.last("start", "seed")));
        pilot.land(landings);
        pilot.fall();
        return pilot.run.world().score().points;
    }

    int play(const hopstone::Setup& setup, int landings) {
        start(setup);
        return land_and_fall(landings);
    }

    void paste(const std::string& text) {
        session.host.clipboard = text;
        session.send({.type = InputEvent::Type::press, .name = "v", .control = true});
        session.settle();
        session.settle();
    }

    /// Presses Share, gives no name if it is asked for, and returns what is then on the clipboard.
    std::string share() {
        session.use("share");
        session.settle();
        if (session.screen() == "text_entry") {
            session.use("accept");
            session.settle();
        }
        return session.host.clipboard;
    }

    void click_twice(const std::string& button, Millis gap) {
        session.hold(button, 50);
        session.run_for(static_cast<double>(gap) - 20);
        session.tap(button);
    }

    void store_run(int points, const RunEntry& entry) {
        session.ask([=](Store& store) { return store_score(store, points, entry); });
    }

    /// Stores enough runs to end the gentle start. Call before the first frame.
    void skip_gentle_start() {
        Store store(folder.path(), test_clock());
        for (int run = 0; run < 3; ++run) {
            store_score(store, 0, {.table = tables::assisted});
        }
        session.game.executor().finish_all();
        session.game.executor().deliver_callbacks();
    }

    void use_arc(bool on) {
        session.game.preferences().change([on](Settings& settings) { settings.predicted_arc = on; });
    }

    Scratch folder;
    Session session{folder.path()};
};

/// The same, with the title open.
class AtTitle : public InGame {
protected:
    AtTitle() { open_title(); }
};

} // namespace hopstone::testing
