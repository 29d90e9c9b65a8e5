#include "game/features/ear/ear.hpp"
#include "game/sim/rules/hearts.hpp"
#include "game/view/scene/wording.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/game/in_game.hpp"
#include "tests/support/game/listener.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

// `./run survey ear` does this on many seeds.
TEST(Listening, LandsAHundredJumpsOfEveryKindThroughADelay) {
    const RunByEar run = play_by_ear(journey_seed(1), {.choice = 2, .sound_delay = 180}, 100);
    EXPECT_EQ(run.landings, 100);
    EXPECT_GT(run.on_movers, 0);
    EXPECT_GT(run.past_sparks, 0);
    EXPECT_GT(run.long_shots, 0);
}

class EyesShut : public InGame {
protected:
    EyesShut() {
        session.draws = false;
        session.game.preferences().change([](Settings& settings) {
            settings.by_ear = true;
            settings.music = 0;
        });
    }
};

TEST_F(EyesShut, TheCharmThatIsEchoedIsTaken) {
    const Road road{3, 1, 2};
    const EndlessRun run = road.run();
    const Charm third = gate_ahead(run.world())->gate.value().at(2);
    session.game.go(route::Play{{.mode = &adventure_mode(road.camp), .seed = road.seed()}});
    ASSERT_TRUE(Listener(session, {.choice = 3}, 1).jump());
    session.run_until("charm");
    EXPECT_EQ(session.host.last("charm", "name"), name_of(third));
    EXPECT_THAT(session.host.spoken, Contains(HasSubstr(std::string(charm_text(third, session.game.words()).view()))));
}

TEST_F(EyesShut, ADesignedCourseIsPlayedToItsGoal) {
    session.game.go(route::CourseAt{shipped_courses(session.game.folders()).at(0)});
    Listener listener(session, {}, 1);
    for (int stroke = 0; stroke < 4 && listener.jump(); ++stroke) {
    }
    EXPECT_EQ(session.screen(), "course_result");
}

TEST_F(EyesShut, ARunIsRankedAsAssisted) {
    session.game.go(route::Play{{.seed = 7}});
    ASSERT_TRUE(Listener(session, {}, 1).jump());
    session.run_until("land");
    while (session.screen() == "play") {
        session.hold("space", 100);
        session.run_for(1500);
    }
    EXPECT_EQ(session.host.last("over", "mode"), "assisted");
}

TEST_F(EyesShut, APressOnTheTitleOnlyBeginsTheListening) {
    open_title();
    session.hold("space", 700);
    session.run_for(500);
    EXPECT_EQ(session.screen(), "play");
    EXPECT_EQ(session.host.count("launch"), 0);
}

TEST_F(EyesShut, TheExampleIsAlsoWritten) {
    session.draws = true;
    session.game.go(route::Play{{.seed = 7}});
    ASSERT_TRUE(Ear(session, 0).next_by(session.now + 20000));
    // The middle of the window from 491 to 908 ms.
    EXPECT_TRUE(session.shows("Hold for 699 ms"));
}

TEST_F(EyesShut, TheLessonIsSpokenAndCanBePassedByEar) {
    open(route::EarLesson{});
    Listener listener(session, {.choice = 2}, 1);
    for (const char* step : {"lesson.echo", "lesson.count", "lesson.choice"}) {
        ASSERT_TRUE(listener.jump());
        EXPECT_THAT(session.host.spoken, Contains(std::string(session.game.words()[step])));
    }
    EXPECT_EQ(std::ranges::count(session.host.spoken, "Good"), 3);
}

TEST_F(EyesShut, PressesInTimeWithLateTicksMeasureTheDelay) {
    open(route::SoundDelay{});
    Ear ear(session, 220);
    ear.next_by(session.now + 100);
    session.game.use_control("start", engine::ControlUse::activate);
    const double last_press = session.now + 8500;
    while (const std::optional<Heard> tick = ear.next_by(session.now + 2000)) {
        // The simulated player presses where the next tick will be heard.
        if (session.now < last_press) {
            session.edge(InputEvent::Type::press, "space", static_cast<Millis>(tick->time) + 750);
            session.edge(InputEvent::Type::release, "space", static_cast<Millis>(tick->time) + 760);
        }
    }
    EXPECT_NEAR(session.game.preferences().settings().sound_delay, 220, 10);
}

TEST(SoundDelay, IsTheMiddleOfTheLaterPresses) {
    const std::vector<Millis> presses{300, 1000, 1700, 2340, 3110, 3850, 4590, 5355, 6100, 7100};
    EXPECT_EQ(sound_delay_of(presses, 750), 100);
}

TEST(SoundDelay, IsNotGuessedFromUnevenPresses) {
    const std::vector<Millis> presses{2250, 3300, 3700, 4900, 5300, 6350, 6700, 7800};
    EXPECT_EQ(sound_delay_of(presses, 750), std::nullopt);
}

} // namespace
} // namespace hopstone::testing
