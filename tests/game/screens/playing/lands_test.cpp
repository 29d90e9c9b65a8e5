#include "game/view/scene/wording.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

namespace hopstone::testing {
namespace {

using ::testing::HasSubstr;

TEST(Mix, IsNeitherFaintNorLoudInAnyLand) {
    const Scratch folder;
    Session session(folder.path());
    session.frame_time = [] { return 40; };
    session.game.navigator().start({.seed = journey_seed(7)});
    session.settle();
    Pilot pilot(session, journey_seed(7));
    std::map<LandId, Recording> heard;
    session.watcher = [&] {
        const World& world = pilot.run.world();
        if (const Piece* platform = platform_piece(world, world.platform())) {
            heard[platform->shown_land()].take(session.game.mixer(), 0.04);
        }
    };
    pilot.land(platforms_each_round - 8);
    ASSERT_EQ(heard.size(), land_names.size());
    for (const auto& [land, sound] : heard) {
        EXPECT_THAT(sound.loudness(), ::testing::DoubleNear(-18, 3)) << name_of(land);
        // −2.5 dB, since the true peak lies a little above the samples.
        EXPECT_LT(sound.peak(0, sound.duration()), 0.75) << name_of(land);
    }
}

TEST(BrokenAssets, AreNamedWithTheirLinesAndTheGamePlays) {
    for (const std::string lands : {"format = 1\n[dawn]\nsky = [\"blue\", 1, 2]\n", "format = 1\n\n[dawn\n"}) {
        const Scratch folder;
        std::filesystem::copy(ASSETS_DIR, folder / "assets", std::filesystem::copy_options::recursive);
        folder.write("assets/lands.toml", lands);
        folder.write("assets/tunes/dawn.toml", "format = 1\nroot = 600\n");
        Session session(folder.path(), {}, engine::Executor::Manner::slices, folder / "assets");
        session.game.navigator().start({.seed = 7});
        session.settle();
        EXPECT_TRUE(session.shows("lands.toml:3"));
        EXPECT_THAT(session.host.complaints, ::testing::Contains(HasSubstr("dawn.toml:2: 'root' is 600")));
        Pilot(session, 7).land(2);
        EXPECT_EQ(session.host.count("land"), 2);
    }
}

TEST(Skipping, APlatformEarnsAWord) {
    const Words words(ASSETS_DIR "/languages", "en");
    EXPECT_EQ(praise_of({{}, Result::landed, 1, 0, {0, 0}}, 1, words).view(), "Skipped one");
    EXPECT_EQ(praise_of({{}, Result::landed, 1, 0, {0, 0}}, 0, words).view(), "");
}

TEST(Hint, OfACourseKeepsItsLineBreaks) {
    const Scratch folder;
    std::string course = contents_of(ASSETS_DIR "/courses/05-chimney.toml");
    course.replace(course.find("Each wall"), 9, R"(Look up\r\nEach\twall)");
    Session session(folder.path());
    session.game.navigator().start_course(folder.write("mine.toml", course));
    session.settle();
    EXPECT_TRUE(session.shows("Look up Each wall turns"));
}

TEST(Dodge, KeepsItsClockUntilThePlayerMoves) {
    const Scratch folder;
    Session session(folder.path());
    session.game.navigator().start({.mode = &mode_named("dodge"), .seed = 1});
    session.settle();
    session.run_for(3000);
    EXPECT_TRUE(session.shows("0.0 s"));
    session.hold("right", 550);
    EXPECT_TRUE(session.shows("0.5 s"));
}

} // namespace

} // namespace hopstone::testing
