#include "game/view/scene/wording.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class Misses : public InGame {
protected:
    void miss_at(const std::string& name, const std::string& hazard) {
        session.drop(
            folder.write(name, replaced(one_jump_course, "[4.5, -0.5]", "[8, -0.5]") + "[[piece]]\n" + hazard));
        session.hold("space", 1200);
        session.run_until("miss");
        session.settle();
    }
};

TEST_F(Misses, AMissBesideALongShotNamesThePlatformThatItIsMeasuredFrom) {
    const auto miss_with = [&](int platforms_on, Millis error) {
        open(route::Play{{.seed = journey_seed(7)}});
        Pilot pilot(session, journey_seed(7));
        while (long_shot_on_offer(pilot.run.world()) == nullptr) {
            pilot.land(1);
        }
        JumpSolver solver(pilot.run.world());
        solver.aim_at(pilot.run.world().platform() + platforms_on);
        const Window window = solver.window(300).value();
        pilot.make({300, (error < 0 ? window.first : window.last) + error});
        session.settle();
    };
    miss_with(2, -31);
    EXPECT_TRUE(session.shows("31 ms short for the long shot"));
    miss_with(1, 12);
    EXPECT_TRUE(session.shows("12 ms long for the next platform"));
}

TEST_F(Misses, AMissSaysThatABladeHitTheBall) {
    miss_at("blade.toml", "kind = \"wall\"\nat = [5, 3]\nsize = [0.22, 12]\nspin = { period = 600 }\n");
    EXPECT_TRUE(session.shows("Hit a blade"));
}

TEST_F(Misses, AMissSaysThatASparkHitTheBall) {
    std::string curtain = "kind = \"sparks\"\nat = [3, 5]\nsize = [1, 11]\nsparks = [";
    for (int spark = -15; spark <= 15; ++spark) {
        curtain += fmt::format("{{ at = [0, {:.2f}], velocity = [0.01, 0] }},", spark / 3.0);
    }
    miss_at("sparks.toml", curtain + "]\n");
    EXPECT_TRUE(session.shows("Hit a spark · wait for a gap"));
}

TEST_F(Misses, AHitIsToldBesideTheHoldThatWouldHaveLanded) {
    const Miss miss{.cause = MissCause::spark, .jumped = true, .error = 2};
    EXPECT_EQ(miss_text(miss, session.game.words()).view(), "Hit a spark · 2 ms long");
}

TEST_F(Misses, EarlyAndLateAreSaidOfThePress) {
    const Miss miss{.cause = MissCause::spark, .jumped = true, .error = 2, .press_error = -120};
    EXPECT_EQ(miss_text(miss, session.game.words()).view(), "Hit a spark · Pressed 120 ms early");
}

} // namespace
} // namespace hopstone::testing
