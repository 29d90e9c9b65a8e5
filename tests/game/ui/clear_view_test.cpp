#include "game/sim/course/stretch.hpp"
#include "game/ui/play/play_screen.hpp"
#include "tests/support/game/in_game.hpp"

namespace hopstone::testing {
namespace {

class TheJump : public InGame, public ::testing::WithParamInterface<std::pair<int, int>> {
protected:
    TheJump() {
        session.pixels = {GetParam().first, GetParam().second};
        session.frame_time = [] { return 50; };
    }

    [[nodiscard]] Bounds on_screen(const Bounds& area) const {
        DrawList list;
        return dynamic_cast<const PlayScreen&>(*session.game.screens().top())
            .scene()
            .camera()
            .pen(list)
            .to_pixels(area);
    }

    /// The ball's platform, and the pieces of the next jump, wherever they may move to.
    [[nodiscard]] std::vector<Bounds> pieces_in_play(const World& world) const {
        std::vector<Bounds> areas;
        for (const Placed& placed : world.registry.pool<Placed>().components()) {
            const Piece& piece = placed.piece();
            if (piece.stretch == world.platform() + 1 ||
                (piece.stretch == world.platform() && is_platform(piece.kind))) {
                areas.push_back(on_screen(visible_part(piece, placed.blueprint->range)));
            }
        }
        return areas;
    }

    /// All text that is written over the scene. A landing's own call-out has gone by the time that this is asked.
    void expect_text_clear_of(const World& world) const {
        const std::vector<Label> labels = labels_in(session.list);
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            SCOPED_TRACE(::testing::PrintToString(label->text) + " at platform " + std::to_string(world.platform()));
            for (const Bounds& piece : pieces_in_play(world)) {
                const bool is_behind =
                    is_covered(session.list, label->area.centre(), label->vertex, session.list.vertices.size());
                EXPECT_TRUE(is_behind || !piece.overlaps(label->area));
            }
            for (auto other = labels.begin(); other != label; ++other) {
                EXPECT_FALSE(other->area.overlaps(label->area)) << ::testing::PrintToString(other->text);
            }
        }
    }

    void expect_controls_clear_of(const World& world) const {
        session.menu().for_each_in_view([&](const engine::Widget& widget) {
            for (const Bounds& piece : widget.is_control() ? pieces_in_play(world) : std::vector<Bounds>{}) {
                EXPECT_FALSE(piece.overlaps(widget.geometry.box)) << widget.id << " at platform " << world.platform();
            }
        });
    }
};

// A new player gets every hint, and each land's banner.
TEST_P(TheJump, IsClearOfHintsBannersNoticesAndFlags) {
    store_run(30, {.rules = 2, .platform = 12, .finished = true});
    start({.seed = journey_seed(7)});
    for (Pilot pilot(session, journey_seed(7)); pilot.run.world().platform() < 60;) {
        pilot.land(1);
        session.game.notify(fmt::format("A notice of an ordinary length, number {}", pilot.run.world().platform()));
        session.run_for(1300);
        expect_text_clear_of(pilot.run.world());
    }
}

TEST_P(TheJump, IsClearOfPracticesButtons) {
    start({.mode = &mode_named("practice"), .seed = journey_seed(7)});
    for (Pilot pilot(session, journey_seed(7)); pilot.run.world().platform() < 30;) {
        pilot.land(1);
        session.run_for(400);
        expect_controls_clear_of(pilot.run.world());
    }
}

TEST_P(TheJump, IsClearOfAReplaysBar) {
    const auto replay = std::make_shared<const Replay>(recorded_run(journey_seed(7), 30));
    open(route::Watch{replay});
    session.use("play");
    EndlessRun run = run_on(journey_seed(7));
    for (std::size_t jump = 0; jump < 30; ++jump) {
        session.use("next");
        run.play(replay->jumping().jumps.at(jump).jump);
        expect_controls_clear_of(run.world());
    }
}

INSTANTIATE_TEST_SUITE_P(In, TheJump,
                         ::testing::Values(std::pair{360, 640}, std::pair{640, 360}, std::pair{1280, 720}));

class Hints : public InGame {
protected:
    Hints() { session.game.set_surface({.has_touch = true}); }
};

TEST_F(Hints, OnATouchScreenSpeakOfAFingerFromTheFirst) {
    start({.mode = &mode_named("dodge"), .seed = 1});
    EXPECT_TRUE(session.shows("Drag anywhere to steer"));
}

TEST_F(Hints, InHelpNameNoKeyOnATouchScreen) {
    open_title();
    open(route::Help{});
    EXPECT_TRUE(session.shows("The button at the top right pauses"));
    EXPECT_FALSE(session.shows("F12"));
}

} // namespace
} // namespace hopstone::testing
