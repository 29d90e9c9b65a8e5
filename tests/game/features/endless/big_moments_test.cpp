#include "game/match/slow_moment.hpp"
#include "game/ui/play/play_screen.hpp"
#include "game/view/scene/slow_motion.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

/// A quick jump whose hold is this far inside the short end of its window, or outside if negative.
Jump jump_by_edge(const World& world, Millis inside) {
    const Millis wait = Autoplayer(1).choose(world).jump.wait + 100;
    return {wait, JumpSolver(world).window(wait).value().first + inside};
}

class BigMoments : public InGame {
protected:
    /// Seven plain landings, a near thing, and two quick ones. The presses are timed from the run's start.
    Replay play_a_near_thing(Session& played) const {
        played.game.go(route::Play{{.seed = seed}});
        played.settle();
        Pilot pilot(played, seed);
        pilot.land(7);
        pilot.make(jump_by_edge(pilot.run.world(), 12));
        pilot.land(2);
        pilot.fall();
        return played.stored_replay(1);
    }

    const std::uint64_t seed = journey_seed(7);
};

TEST_F(BigMoments, ChangeNoInputScoreOrResult) {
    const Replay slowed = play_a_near_thing(session);
    EXPECT_EQ(session.host.count("slow_motion"), 1);

    const Scratch other;
    Session still(other.path());
    still.game.preferences().change([](Settings& settings) { settings.reduced_motion = true; });
    EXPECT_EQ(play_a_near_thing(still), slowed);
    EXPECT_EQ(still.host.count("slow_motion"), 0);
    EXPECT_EQ(slowed.jumping().jumps.at(8).outcome.points % 2, 1) << "a perfect, and the quick bonus";
}

TEST_F(BigMoments, MoveTheCameraAlikeForANearMissAndANearLanding) {
    const auto camera_in_flight = [this](Millis inside) {
        const Scratch other;
        Session played(other.path());
        played.game.go(route::Play{{.seed = seed}});
        played.settle();
        Pilot pilot(played, seed);
        pilot.land(7);
        std::optional<Vec2> target;
        played.watcher = [&] {
            if (!target && played.host.count("slow_motion") > 0) {
                target = dynamic_cast<const PlayScreen&>(*played.game.screens().top()).scene().camera().target();
            }
        };
        pilot.make(jump_by_edge(pilot.run.world(), inside));
        return target.value();
    };
    EXPECT_EQ(camera_in_flight(-8), camera_in_flight(8));
}

TEST_F(BigMoments, SlowTheJumpThatPassesTheBest) {
    const int best = play({.seed = seed}, 8);
    EXPECT_EQ(session.host.count("slow_motion"), 0);
    start({.seed = seed});
    Pilot pilot(session, seed);
    pilot.land(8);
    ASSERT_EQ(pilot.run.world().score().points, best);
    EXPECT_EQ(session.host.count("slow_motion"), 0);
    pilot.land(1);
    EXPECT_EQ(session.host.count("slow_motion"), 1);
}

TEST_F(BigMoments, NameASetPieceAsItBeginsAndMarkItsEnd) {
    start({.seed = seed});
    Pilot pilot(session, seed);
    const auto next_is_of_set_piece = [&] {
        return platform_piece(pilot.run.world(), pilot.run.world().platform() + 1)->set_piece;
    };
    while (!next_is_of_set_piece()) {
        EXPECT_FALSE(session.shows("The "));
        pilot.land(1);
    }
    session.run_for(40);
    const std::string_view name = journey_rules.outline(seed)->set_piece_at(pilot.run.world().platform() + 1);
    EXPECT_TRUE(session.shows(session.game.words().in("set_piece", name)));
    while (next_is_of_set_piece()) {
        EXPECT_FALSE(session.shows("cleared"));
        pilot.land(1);
    }
    session.run_for(40);
    EXPECT_TRUE(session.shows("cleared"));
    EXPECT_TRUE(session.shows("Platform 12"));
}

TEST_F(BigMoments, ShowAStreakBreaking) {
    start({.seed = seed});
    Pilot pilot(session, seed);
    pilot.land(2);
    ASSERT_EQ(pilot.run.world().score().streak, 2);
    pilot.make(jump_by_edge(pilot.run.world(), 30));
    session.run_for(100);
    EXPECT_TRUE(session.shows("×2"));
    EXPECT_FALSE(session.shows("Perfect"));
}

TEST_F(BigMoments, VibrateAPhoneUnlessThatIsTurnedOff) {
    FakePage page;
    session.host.page = &page;
    session.pointer_device = Device::touch;
    play({.seed = 7}, 1);
    EXPECT_EQ(page.vibrations.size(), 2) << "a perfect and a miss";
    session.game.preferences().change([](Settings& settings) { settings.rumble = false; });
    play({.seed = 7}, 1);
    EXPECT_EQ(page.vibrations.size(), 2);
}

/// The moment that a ninth jump gets, after eight plain ones.
std::optional<SlowMoment> moment_for(Millis inside) {
    EndlessRun run = run_on(journey_seed(7));
    SlowMomentPicker picker;
    std::optional<SlowMoment> picked;
    for (int made = 0; made < 9; ++made) {
        const Jump jump = made < 8 ? Autoplayer(1).choose(run.world()).jump : jump_by_edge(run.world(), inside);
        for (Events events; find_event<Launched>(events) == nullptr;) {
            run.step(command_for(run.world(), jump), events);
        }
        picked = picker.pick(run, std::nullopt);
        run.wait_until(run.last_jump().outcome.step);
    }
    return picked;
}

TEST(SlowMoments, ComeOnEitherSideOfAWindowsEdgeAndNoFurther) {
    EXPECT_TRUE(moment_for(14));
    EXPECT_TRUE(moment_for(-15));
    EXPECT_FALSE(moment_for(25));
    EXPECT_FALSE(moment_for(-25));
}

TEST(SlowMoments, ComeAtMostOnceInEightJumpsHoweverShortTheRuns) {
    SlowMomentPicker picker;
    std::vector<int> slowed;
    for (int made = 1; made <= 24; ++made) {
        EndlessRun run = run_on(7);
        for (Events events; find_event<Launched>(events) == nullptr;) {
            run.step(command_for(run.world(), {0, 490}), events);
        }
        if (picker.pick(run, std::nullopt)) {
            slowed.push_back(made);
        }
    }
    EXPECT_EQ(slowed, (std::vector{8, 16, 24}));
}

TEST(SlowMotion, NeverFallsBehindTheMatchAndEndsWithIt) {
    for (int percent = 0; percent < 100; ++percent) {
        EXPECT_GE(slowed_part(percent / 100.0), percent / 100.0);
        EXPECT_GT(slowed_part((percent + 1) / 100.0), slowed_part(percent / 100.0));
    }
    EXPECT_DOUBLE_EQ(slowed_part(1), 1);
    EXPECT_LT(1 - slowed_part(0.7), 0.1) << "the last three tenths of the time show under a tenth of the flight";
}

TEST(CourseOutline, HasTheLandsAndSetPiecesOfTheCourseItself) {
    const std::uint64_t seed = journey_seed(3);
    const StretchSource course = journey_rules.course(seed);
    const auto outline = journey_rules.outline(seed);
    const Words words(ASSETS_DIR "/languages", "en");
    Piece before;
    for (int platform = 0; platform < 110; ++platform) {
        const Piece here = course().front();
        EXPECT_EQ(outline->visit_at(platform).first == platform, here.land != before.land) << platform;
        const std::string_view name = outline->set_piece_at(platform);
        EXPECT_EQ(words.has(fmt::format("set_piece.{}", name)), here.set_piece) << platform;
        before = here;
    }
}

} // namespace
} // namespace hopstone::testing
