// The lands and the pieces as the real renderer draws them, judged without colour.

#include "engine/draw/backdrop_tiles.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/scene/world_view.hpp"
#include "tests/support/desktop/pictures.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

bool is_solid_at(const World& world, Vec2 point) {
    const auto pieces = world.registry.pool<Placed>().components();
    return std::any_of(pieces.begin(), pieces.end(), [&](const Placed& placed) {
        const engine::Pose pose = placed.blueprint->pose_at(world.time());
        const Bounds box = Bounds::around({0, 0}, placed.piece().size * 0.5).grown(0.08);
        return placed.piece().kind != Kind::sparks &&
               box.contains(engine::rotation(pose.angle).undo(point - pose.position));
    });
}

class InEachLand : public ::testing::TestWithParam<std::tuple<std::string_view, bool>> {
protected:
    static constexpr Vec2 pixels{400, 400};
    static constexpr double metre = 80;

    InEachLand() {
        looks.high_contrast = std::get<1>(GetParam());
        camera.fit(pixels, pixels / metre);
    }

    /// With the middle of its top in the middle of the picture.
    static Blueprint specimen(Kind kind, Vec2 size) {
        return Blueprint({.kind = kind, .at = {0, -size.y / 2}, .size = size});
    }

    engine::Image picture_of(const Blueprint& piece) {
        return screen.picture([&](DrawList& list) {
            draw_bare_scenery(list, camera, land, 0, looks);
            backdrop = list.backdrop;
            draw_piece(camera.pen(list), camera.view(), piece, {}, land, looks);
        });
    }

    Offscreen screen{pixels};
    Looks looks{Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
    Land land = looks.lands.of(static_cast<LandId>(
        std::find(land_names.begin(), land_names.end(), std::get<0>(GetParam())) - land_names.begin()));
    engine::Camera camera;
    engine::Backdrop backdrop;
};

TEST_P(InEachLand, EachKindIsToldFromItsTop) {
    std::vector<engine::Image> pictures;
    for (const KindTraits& kind : kinds) {
        pictures.push_back(picture_of(specimen(kind.kind, {1.6, is_platform(kind.kind) ? 20 : 0.6})));
        for (std::size_t other = 0; other + 1 < pictures.size(); ++other) {
            // Down to 0.4 m below the top, which is less than the camera always shows.
            const int unlike =
                count_unlike(pictures.back(), pictures[other], {{0, 0}, {pixels.x, pixels.y / 2 + 0.4 * metre}});
            EXPECT_GT(unlike, 0.12 * metre * metre) << kind.name << " and " << kinds.at(other).name;
        }
    }
}

TEST_P(InEachLand, EachSolidKindHasOneLedgeWhichIsItsTop) {
    for (const KindTraits& kind : kinds) {
        const auto ledges =
            ledges_in(picture_of(specimen(kind.kind, {3.6, is_platform(kind.kind) ? 20 : 0.6})), backdrop, metre);
        EXPECT_EQ(ledges.empty(), kind.role == Role::cage) << kind.name;
        for (const Bounds& ledge : ledges) {
            const Bounds solid = Bounds{{-1.8, -20}, {1.8, 0}}.grown(0.08);
            EXPECT_TRUE(solid.contains(camera.to_world(ledge.min)) && solid.contains(camera.to_world(ledge.max)))
                << kind.name << " at " << camera.to_world(ledge.min).y;
        }
    }
}

// Drawn on black and on white: what hides both is opaque.
TEST_P(InEachLand, APillarIsDrawnWhereItIsSolidAndNowhereElse) {
    for (const Kind kind : {Kind::stone, Kind::ice, Kind::sand, Kind::crumble, Kind::wall}) {
        for (const double width : {0.6, 1.3, 2.6}) {
            const auto on = [&](const Colour& ground) {
                return screen.picture([&](DrawList& list) {
                    list.backdrop = {.size = pixels, .sky = {ground, ground, ground}, .mist = {}, .sun = {}};
                    draw_piece(camera.pen(list), camera.view(), specimen(kind, {width, 20}), {}, land, looks);
                });
            };
            const std::array pictures{on(engine::black), on(engine::white)};
            const Bounds solid{{-width / 2, -20}, {width / 2, 0}};
            int holes = 0;
            int strays = 0;
            each_pixel({{0, 0}, pixels}, [&](int x, int y) {
                const bool opaque = pixel_of(pictures[1], x, y).g - pixel_of(pictures[0], x, y).g < 0.4;
                const Vec2 point = camera.to_world({x + 0.5, y + 0.5});
                holes += !opaque && solid.grown(-0.15).contains(point) ? 1 : 0;
                strays += opaque && !solid.grown(0.05).contains(point) ? 1 : 0;
            });
            EXPECT_EQ(holes, 0) << traits(kind).name << ' ' << width;
            // No more than a few leaves: a third of the ball.
            EXPECT_LT(strays, 0.065 * metre * metre) << traits(kind).name << ' ' << width;
        }
    }
}

// A coin is round and bright.
TEST_P(InEachLand, ASparkIsDarkAndSpikedAndStandsOut) {
    for (const Vec2 at : {Vec2{-1.5, 1.6}, {0, 0}, {1, -1.5}}) {
        const engine::Image image = screen.picture([&](DrawList& list) {
            draw_bare_scenery(list, camera, land, 0, looks);
            backdrop = list.backdrop;
            draw_spark(camera.pen(list), at, 0.22, 0);
        });
        const auto light_towards = [&](double reach, double turns) {
            const Vec2 pixel = pixels * 0.5 + (at + engine::rotation(turns).apply({reach, 0})) * Vec2{metre, -metre};
            return light_at(image, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        };
        int points = 0;
        double strongest = 0;
        for (int step = 0; step < 96; ++step) {
            const double here = light_towards(0.31, step / 96.0);
            points += here < 0.01 && light_towards(0.31, (step + 1) / 96.0) >= 0.01 ? 1 : 0;
            strongest = std::max(strongest, contrast_of(here, light_towards(0.8, step / 96.0)));
        }
        EXPECT_EQ(points, 8);
        EXPECT_LT(light_towards(0.14, 0.75), 0.02);
        EXPECT_GT(strongest, 3);
    }
}

TEST_P(InEachLand, TheSceneryHoldsStillOnlyWithReducedMotion) {
    const auto at = [&](Seconds clock) {
        return screen.picture([&](DrawList& list) { draw_scenery(list, camera, land, clock, looks); }).rgba;
    };
    const bool has_motion = !looks.high_contrast || land.id == LandId::orrery;
    EXPECT_EQ(at(1) != at(2), has_motion);
    looks.reduced_motion = true;
    EXPECT_TRUE(at(1) == at(2));
}

TEST_P(InEachLand, TheBackdropsTilesCoverEachPixelOnceInItsOwnColour) {
    const engine::Image image = screen.picture([&](DrawList& list) {
        draw_bare_scenery(list, camera, land, 0, looks);
        backdrop = list.backdrop;
    });
    int wrong = 0;
    each_pixel({{0, 0}, pixels}, [&](int x, int y) {
        // An edge is blended from what lies either side of it.
        double least = 1;
        double most = 0;
        for (const Vec2 offset : {Vec2{0, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
            const double green = backdrop.colour_at(Vec2{x, y} + 0.5 + offset).g;
            least = std::min(least, green);
            most = std::max(most, green);
        }
        const double drawn = pixel_of(image, x, y).g;
        wrong += drawn < least - 3 / 255.0 || drawn > most + 3 / 255.0 ? 1 : 0;
    });
    EXPECT_LT(wrong, 40) << "only the tips of peaks, which fall between the five samples, may differ";

    engine::BackdropTiles tiles;
    tiles.cut(backdrop);
    double area = 0;
    for (std::size_t i = 0; i < tiles.corners().size(); i += 4) {
        const auto corner = [&](std::size_t index) {
            const auto& pixel = tiles.corners()[index].pixel;
            return Bounds{{0, 0}, pixels}.nearest({pixel[0], pixel[1]});
        };
        const Vec2 size = corner(i + 2) - corner(i);
        area += size.x * size.y;
    }
    EXPECT_EQ(area, pixels.x * pixels.y);
}

INSTANTIATE_TEST_SUITE_P(Pictures, InEachLand, ::testing::Combine(::testing::ValuesIn(land_names), ::testing::Bool()));

/// Whether the top of each still platform in view is just as it would be with nothing else drawn.
void expect_tops_unhidden(Offscreen& screen, const engine::Image& image, const WorldView& stage, const World& world,
                          const Looks& looks) {
    const engine::Camera& camera = stage.camera();
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        const Piece& piece = placed.piece();
        if (!is_platform(piece.kind) || piece.stretch != world.platform() + 1) {
            continue;
        }
        Bounds top;
        const engine::Image alone = screen.picture([&](DrawList& list) {
            const Pen pen = camera.pen(list);
            top = pen.to_pixels(Bounds::around(placed.blueprint->top_at(0, world.time()) - Vec2{0, 0.1},
                                               {piece.size.x / 2 - 0.1, 0.04}));
            draw_piece(pen, camera.view(), *placed.blueprint, {.time = world.time(), .home = piece.land}, stage.land(),
                       looks);
        });
        const int hidden = count_unlike(image, alone, top);
        // Ice glints, and the cracks in crumbling rock show what is behind.
        EXPECT_LT(hidden, 0.15 * top.size().x * top.size().y) << world.platform();
    }
}

TEST(Journey, ShowsNoLedgeThatIsNotSolidAndHidesNoPlatform) {
    constexpr Vec2 pixels{800, 450};
    Offscreen screen(pixels);
    const Looks looks{Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
    const Replay replay = recorded_run(journey_seed(7), platforms_each_round, true);
    EndlessRun run(rules_to_play(replay.seed), listed_course(replay.jumping().pieces));
    WorldView stage(looks, endless_framing(), run.world());
    std::size_t ledges = 0;
    for (const JumpRecord& jump : replay.jumping().jumps) {
        const World& world = run.world();
        stage.advance({world}, 1.5, pixels);
        engine::Backdrop backdrop;
        const engine::Image image = screen.picture([&](DrawList& list) {
            stage.draw(list, {.world = world, .shows_points = false}, 1);
            backdrop = list.backdrop;
        });
        for (const Bounds& ledge : ledges_in(image, backdrop, stage.camera().zoom())) {
            ++ledges;
            const Vec2 middle = stage.camera().to_world(ledge.centre());
            EXPECT_TRUE(is_solid_at(world, middle))
                << "platform " << world.platform() << ", at " << ledge.centre().x << ", " << ledge.min.y;
        }
        expect_tops_unhidden(screen, image, stage, world, looks);
        for (Events events; world.tick < jump.outcome.step; events.clear()) {
            run.step(command_for(world, jump.jump), events);
            stage.note(world, events);
            stage.advance({world}, engine::step_seconds, pixels);
        }
    }
    EXPECT_GT(ledges, replay.jumping().jumps.size());
}

} // namespace

} // namespace hopstone::testing
