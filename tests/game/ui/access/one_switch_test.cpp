#include "engine/ui/scan.hpp"
#include "game/features/practice/drill_course.hpp"
#include "game/ui/access/switch_offer.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/board/simulated_guests.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/game/room_game.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace hopstone::testing {
namespace {

/// A simulated player who has the space bar alone, and never holds it.
class OneSwitch : public InGame {
protected:
    OneSwitch() {
        session.draws = false;
        session.frame_time = [] { return 25.0; };
    }

    void turn_on() {
        session.game.preferences().change([](Settings& settings) { settings.one_switch = true; });
    }

    void press() {
        session.hold("space", 50);
        session.settle();
        reached.insert(session.screen());
    }

    /// Waits for the scan to come to a control, and presses a moment later.
    void choose_one(const std::string& id, std::string_view label_end = {}) {
        const auto is_lit = [&] {
            return session.host.last("focus", "id") == id && session.host.last("focus", "label").ends_with(label_end);
        };
        for (const double end = session.now + 90000; !is_lit(); session.frame()) {
            if (session.now > end) {
                throw std::runtime_error(fmt::format("the scan of '{}' never came to '{}', after a start of {}",
                                                     session.screen(), id, session.host.last("start", "mode")));
            }
        }
        session.run_for(300);
        press();
    }

    void choose(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            choose_one(id);
        }
    }

    void type(std::string_view letters) {
        for (const char letter : letters) {
            const std::string key = fmt::format("key_{}", letter);
            for (const engine::ScanStop& line : scan_stops(session.menu())) {
                const auto keys =
                    line.last_id.empty() ? std::vector<engine::ScanStop>{} : scan_stops(session.menu(), &line);
                if (std::ranges::count(keys, key, &engine::ScanStop::id) > 0) {
                    choose_one(line.id + "_row");
                    choose_one(key);
                }
            }
        }
    }

    void charge_for(Millis hold) {
        const Millis began = session.time();
        session.hold("space", 50);
        session.edge(InputEvent::Type::press, "space", began + hold);
        session.edge(InputEvent::Type::release, "space", began + hold + 50);
        session.run_for(static_cast<double>(hold) + 100);
    }

    void jump(Millis hold) {
        charge_for(hold);
        session.run_for(3000);
        session.settle();
        reached.insert(session.screen());
    }

    void pause() {
        session.hold("space", 50);
        session.run_until("pause");
        session.settle();
        reached.insert(session.screen());
    }

    Pilot pilot_of(EndlessRun run) {
        Pilot pilot(session, std::move(run));
        pilot.only_taps = true;
        return pilot;
    }

    std::uint64_t seed() { return std::stoull(session.host.last("start", "seed")); }

    void play_the_daily();
    void look_through_menus();
    void play_courses_and_drills();
    void climb_to_the_summit();
    void play_together();

    std::set<std::string> reached;
};

void OneSwitch::play_the_daily() {
    choose({"daily", "play"});
    Pilot pilot = pilot_of(run_on(seed()));
    pilot.land(8);
    pilot.miss();
    session.run_for(2000);
    ASSERT_EQ(session.host.last("over", "mode"), "daily");
    reached.insert(session.screen());
    choose({"watch", "back", "title", "goals", "sprout", "back"});
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::sprout);
}

void OneSwitch::look_through_menus() {
    choose({"scores", "back", "more", "help", "back", "coach", "back", "back"});
    choose({"settings", "access", "by_ear", "sound_delay", "start"});
    session.run_for(11000);
    choose({"back", "lesson"});
    session.run_for(20000);
    choose({"back", "by_ear", "back"});
}

void OneSwitch::play_courses_and_drills() {
    choose({"courses", "course_1"});
    session.run_for(500);
    jump(900);
    jump(1000);
    choose({"title", "more", "drills"});
    const std::vector<World> jumps = engine::run_to_end(DrillCourse({JumpGroup::long_gaps, session.host.next_seed}));
    choose({"long_gaps"});
    for (const World& world : jumps) {
        jump(JumpSolver(world).window(0).value().middle());
    }
    choose({"title"});
}

void OneSwitch::climb_to_the_summit() {
    choose({"adventure", "set_out"});
    const int grade = rules_to_play(seed()).tuning.grade;
    Pilot pilot = pilot_of(Road{grade, seed() - adventure_rules(grade).first_seed}.run());
    while (!pilot.run.over()) {
        pilot.land(1);
    }
    EXPECT_EQ(session.host.count("charm"), 5);
    session.run_for(3500);
    reached.insert(session.screen());
    choose({"skip", "title"});
}

void OneSwitch::play_together() {
    choose({"together", "party", "start"});
    session.run_for(90000);
    reached.insert(session.screen());
    choose({"title"});

    // A board's link is opened from outside the game.
    LocalBoard board;
    const std::string member = board.join("Host");
    const std::string code = board.ask("POST", "rooms", member).body.at("code");
    connect(session, board);
    open(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})});
    type("AL");
    choose({"accept"});
    session.settle();
    reached.insert(session.screen());
    choose({"back", "together", "join"});
    type(code);
    choose({"accept", "accept", "options", "back"});

    SimulatedGuests others(board, code);
    others.join("Bo");
    others.ask("DELETE", "guests/1", member);
    choose({"start"});
    session.run_until("room_round");
    charge_for(best_jump_of(others.round_start()).hold);
    session.run_until("room_flown");
    EXPECT_EQ(session.host.last("room_flown", "hearts"), "3");
    session.watcher = {};
}

/// The name of every screen that the source has.
std::set<std::string> names_of_screens() {
    const std::regex named(R"re((?:MenuScreen|ResultCard)\(ui, "(\w+)"\))re");
    std::set<std::string> names{"play"};
    for (const auto& file : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/game")) {
        std::istringstream lines(file.path().extension().string().ends_with("pp") ? contents_of(file.path()) : "");
        for (std::string line; std::getline(lines, line);) {
            if (std::smatch found; line.find("(ui, \"") != std::string::npos && std::regex_search(line, found, named)) {
                names.insert(found[1]);
            }
        }
    }
    return names;
}

TEST_F(OneSwitch, FromAnEmptyFolderOneButtonPlaysTheWholeGame) {
    open_title();
    session.run_for(SwitchOffer::quiet_ms + 2000);
    press();
    choose({"yes"});
    ASSERT_TRUE(session.game.preferences().settings().one_switch);
    choose({"play"});
    pause();
    choose({"title"});
    play_the_daily();
    look_through_menus();
    play_courses_and_drills();
    climb_to_the_summit();
    play_together();

    std::set<std::string> wanted = names_of_screens();
    wanted.erase("editor");
    // This one shows only during a long wait.
    wanted.erase("loading");
    EXPECT_THAT(reached, ::testing::IsSupersetOf(wanted));
}

TEST_F(OneSwitch, IsNotOfferedToSomeoneWhoHasUsedAnotherButton) {
    open_title();
    session.tap("x");
    session.run_for(SwitchOffer::quiet_ms + 2000);
    session.hold("space", 700);
    session.run_for(100);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(OneSwitch, ThePressOnTheWayDownGivesTheChargeAsItThenIs) {
    turn_on();
    start();
    charge_for(2 * full_charge - 700);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(OneSwitch, AChargeThatIsLeftAlonePausesAndLeavesTheBallWhereItWas) {
    turn_on();
    start();
    pause();
    choose({"resume"});
    jump(700);
    EXPECT_EQ(session.host.count("launch"), 1);
    EXPECT_EQ(session.host.last("land", "result"), "perfect");
}

TEST_F(OneSwitch, AToggledChargeThatIsLeftAloneGivesUpToo) {
    session.game.preferences().change([](Settings& settings) { settings.charge = ChargeStyle::toggle; });
    start();
    session.tap("space");
    session.run_for(3000);
    jump(700);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(OneSwitch, ABounceOfTheSwitchDoesNotLaunch) {
    turn_on();
    start();
    session.hold("space", 20);
    session.hold("space", 20);
    session.run_for(500);
    EXPECT_EQ(session.host.count("launch"), 0);
}

TEST_F(OneSwitch, TheSpeedGoesDownToAQuarter) {
    turn_on();
    open_title();
    choose({"settings"});
    for (int step = 0; step < 8; ++step) {
        choose_one("game_speed", "Less");
    }
    choose({"back", "play"});
    charge_for(2800);
    EXPECT_EQ(session.host.last("launch", "hold_ms"), "700");
}

TEST_F(OneSwitch, APageOfTextCanBeScrolled) {
    turn_on();
    session.pixels = {360, 640};
    open_title();
    choose({"more", "help", "body"});
    EXPECT_GT(session.menu().find("body")->geometry.scrolled, 200);
}

TEST_F(OneSwitch, AMouseThatHasJustMovedClicksWhatItPointsAt) {
    turn_on();
    open_title();
    session.send({InputEvent::Type::move, Device::mouse, {}, 0, session.place_of_id("scores")});
    session.use("scores");
    EXPECT_EQ(session.screen(), "scores");
}

TEST_F(OneSwitch, SkippedGoalsEarnTheirRankAndStaySkipped) {
    turn_on();
    open_title();
    choose({"goals"});
    for (const char* goal : {"platform_3", "perfects_1", "score_8"}) {
        choose({"skip", goal, "skip"});
    }
    choose({"wear"});
    EXPECT_EQ(session.game.preferences().settings().ball, BallId::sprout);
    EXPECT_THAT(session.ask([](Store& store) { return store.achievements().skipped; }),
                ::testing::ElementsAre("perfects_1", "platform_3", "score_8"));
}

} // namespace
} // namespace hopstone::testing
