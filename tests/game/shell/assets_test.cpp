#include "game/view/scene/wording.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/runs.hpp"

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
    session.game.go(route::Play{{.seed = journey_seed(7)}});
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
        Session session(folder.path(), {}, engine::Executor::Threading::slices, folder / "assets");
        session.game.go(route::Play{{.seed = 7}});
        session.settle();
        EXPECT_TRUE(session.shows("lands.toml:3"));
        EXPECT_THAT(session.host.complaints, ::testing::Contains(HasSubstr("dawn.toml:2: 'root' is 600")));
        Pilot(session, 7).land(2);
        EXPECT_EQ(session.host.count("land"), 2);
    }
}

} // namespace

} // namespace hopstone::testing
