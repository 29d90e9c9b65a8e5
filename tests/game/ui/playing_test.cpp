#include "engine/core/random.hpp"
#include "game/sim/runs/replay.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

using Type = InputEvent::Type;

class Playing : public InGame {
protected:
    void start(std::string_view mode = "endless") {
        open(route::Play{{.mode = &mode_named(mode), .seed = 7}});
        if (session.shows("End it and start")) {
            session.click("End it and start");
        }
    }

    void miss_38_ms_early() {
        start();
        session.hold("space", 491 - 38);
        session.run_until("over");
        session.settle();
    }
};

/// Plays a script through the screens, replays what was stored of it, and returns the hash of that replay's run.
std::uint64_t hash_of_play(const std::vector<Jump>& script, const std::function<double()>& frame_time) {
    const Scratch folder;
    Session session(folder.path());
    session.frame_time = frame_time;
    session.game.go(route::Play{{.seed = 7}});
    session.frame();
    Pilot pilot(session, 7);
    for (const Jump& jump : script) {
        pilot.make(jump);
    }
    const Replay stored = session.stored_replay(1);
    EXPECT_EQ(verify(stored).failure_reason, "");
    EXPECT_EQ(stored.score, pilot.run.world().score().points);
    EndlessRun again = run_on(7);
    for (const JumpRecord& jump : stored.jumping().jumps) {
        again.play(jump.jump);
    }
    return again.hash();
}

TEST(FrameTimes, ChangeNothingButOneMillisecondOfHoldDoes) {
    std::vector<Jump> script{{0, 699}, {301, 657}, {417, 787}, {1003, 655}};
    const std::uint64_t hash = hash_of_play(script, [] { return 1000.0 / 60; });
    for (const double fps : {20, 30, 144, 360}) {
        EXPECT_EQ(hash_of_play(script, [=] { return 1000 / fps; }), hash) << fps;
    }
    EXPECT_EQ(hash_of_play(script, [random = engine::Random(1)]() mutable { return random.between(1, 250); }), hash);
    ++script[1].hold;
    EXPECT_NE(hash_of_play(script, [] { return 1000.0 / 60; }), hash);
}

TEST_F(Playing, InputBeforeTheFirstFrameDoesNotPause) {
    session.game.go(route::Play{{.seed = 7}});
    session.send({.type = Type::expose});
    session.settle();
    EXPECT_EQ(session.host.count("pause"), 0);
    EXPECT_EQ(session.host.count("ready"), 1);
}

TEST_F(Playing, AReleaseHasLaunchedByTheNextFrameEvenWithinAStep) {
    session.frame_time = [] { return 1; };
    for (int hold = 300; hold < 305; ++hold) {
        start();
        session.press("space");
        session.run_for(hold);
        session.release("space");
        EXPECT_EQ(session.host.count("launch"), hold - 299);
    }
}

TEST_F(Playing, AMissSaysHowEarlyItWas) {
    miss_38_ms_early();
    EXPECT_TRUE(session.shows("38 ms short"));
}

TEST_F(Playing, TheCardShowsTheGoals) {
    miss_38_ms_early();
    EXPECT_TRUE(session.shows("Reach platform 3"));
}

TEST_F(Playing, TheCardSaysHowFarOffAMissWasWhenItHidesTheScene) {
    session.pixels = {640, 480};
    session.game.preferences().change([](Settings& settings) { settings.interface_scale = 150; });
    miss_38_ms_early();
    // What is drawn after the card's heading is on the card.
    const auto labels = labels_in(session.list);
    const auto place_of = [&](std::string_view text) {
        return std::find_if(labels.begin(), labels.end(),
                            [&](const Label& label) { return label.text == characters_of(text); }) -
               labels.begin();
    };
    EXPECT_LT(place_of("Classic · Best 0"), place_of("38 ms short"));
    EXPECT_LT(place_of("38 ms short"), place_of("Play again"));
}

TEST_F(Playing, OnlyAFreshPressRestartsAndItDoesNotJump) {
    start();
    session.hold("space", 300);
    session.press("space");
    session.run_until("miss");
    session.edge(Type::repeat, "space", 0);
    session.release("space");
    EXPECT_EQ(session.host.count("start"), 1);

    session.run_for(400);
    session.hold("space", 600);
    EXPECT_EQ(session.host.count("start"), 2);
    EXPECT_EQ(session.host.count("launch"), 1);
    session.hold("space", 700);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(Playing, APauseCancelsTheChargeAndTheNextHoldResumesAndJumps) {
    start();
    for (const InputEvent& cause :
         {InputEvent{.type = Type::interrupt}, InputEvent{.type = Type::press, .name = "escape"}}) {
        const int launches = session.host.count("launch");
        session.press("mouse_left");
        session.run_for(400);
        session.send(cause);
        session.release("mouse_left");
        session.settle();
        EXPECT_TRUE(session.shows("Paused"));
        EXPECT_EQ(session.host.count("launch"), launches);
        session.hold("mouse_left", 680);
        session.run_until("land");
        EXPECT_EQ(session.host.last("launch", "hold_ms"), "680");
    }
}

TEST_F(Playing, APausedGameNeedsNoDrawing) {
    start();
    session.tap("escape");
    session.run_for(1000);
    EXPECT_FALSE(session.game.needs_drawing());
}

TEST_F(Playing, ToggleChargesFromOnePressToTheNext) {
    session.game.preferences().change([](Settings& settings) { settings.charge = ChargeStyle::toggle; });
    start();
    const Millis first = session.time();
    for (const Millis press : {first, first + 700}) {
        session.edge(Type::press, "pad_a", press);
        session.edge(Type::release, "pad_a", press + 55);
    }
    session.run_until("land");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
    EXPECT_FALSE(session.host.rumbles.empty());
}

TEST_F(Playing, NotchesNeedNoTimingOnAnyDevice) {
    session.game.preferences().change([](Settings& settings) { settings.charge = ChargeStyle::notches; });
    for (const auto& [notch, fine, launch] : {std::array{"mouse_left", "wheel", "mouse_right"},
                                              {"space", "up", "return"},
                                              {"pad_a", "pad_dpup", "pad_x"}}) {
        start();
        for (int count = 0; count < 7; ++count) {
            session.tap(notch);
        }
        if (std::string_view(fine) == "wheel") {
            session.send({.type = Type::wheel, .value = {0, 1}});
        } else {
            session.tap(fine);
        }
        session.settle();
        EXPECT_TRUE(session.shows("710 ms")) << notch;
        session.tap(launch);
        EXPECT_EQ(session.host.last("launch", "hold_ms"), "710");
    }
    EXPECT_EQ(session.table(tables::assisted), (std::vector{2, 2}));
    EXPECT_TRUE(session.table(tables::endless).empty());
}

TEST_F(Playing, HalfSpeedDoublesTheHoldAndRanksApartForTheWholeRun) {
    session.game.preferences().change([](Settings& settings) { settings.game_speed = 50; });
    start();
    session.hold("space", 1400);
    session.run_until("land");
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
    session.tap("escape");
    session.game.preferences().change([](Settings& settings) { settings.game_speed = 100; });
    session.hold("space", 300);
    session.run_until("over");
    EXPECT_EQ(session.table(tables::assisted), std::vector{2});
    EXPECT_TRUE(session.table(tables::endless).empty());
}

TEST_F(Playing, PracticeReturnsTheBallAndRanksNothing) {
    start("practice");
    session.hold("space", 300);
    session.run_until("ready");
    session.hold("space", 700);
    session.run_until("land");
    EXPECT_EQ(session.host.last("land", "result"), "perfect");
    // This pins it to the side of a pillar, until the key is let go.
    session.hold("right", 2000);
    session.run_until("miss");
    EXPECT_EQ(session.host.count("land"), 1);
    EXPECT_FALSE(session.ask([](Store& store) { return store.load(1); }));
}

TEST_F(Playing, AHintShowsOnlyOnce) {
    for (const bool first_time : {true, false}) {
        start();
        Pilot pilot(session, 7);
        pilot.make({0, 560});
        EXPECT_EQ(session.shows("Aim for the gold mark"), first_time);
        pilot.land(1);
    }
}

} // namespace
} // namespace hopstone::testing
