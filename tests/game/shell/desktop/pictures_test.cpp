#include "engine/draw/lettering.hpp"
#include "game/view/art/piece_art.hpp"
#include "tests/support/desktop/pictures.hpp"
#include "tests/support/game/tour.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

using engine::Image;

/// Draws the game without its text, and with a solid block of ink for each glyph, so that even a
/// full stop fills a pixel. Every glyph counts that is in the window and not under a card or a dialog's shade.
double least_contrast(Offscreen& screen, const Game& game) {
    constexpr double shade_opacity = 0.65;
    std::vector<Vec2> middles;
    const Image inked = screen.picture([&](DrawList& list) {
        game.draw(list);
        middles.clear();
        each_glyph(list, [&](const engine::Vertex* vertices, const Bounds& area) {
            const auto place = static_cast<std::size_t>(vertices - list.vertices.data());
            if (Bounds{{0, 0}, list.size() - 1.0}.contains(area.centre()) &&
                !is_covered(list, area.centre(), place, list.vertices.size(), shade_opacity)) {
                middles.push_back(area.centre());
            }
        });
        each_glyph(list, [](engine::Vertex* vertices, const Bounds&) {
            std::for_each_n(vertices, 4, [](engine::Vertex& vertex) {
                vertex.local = {0, 0};
                vertex.shape = {1000, 1000, 0, 0};
            });
        });
    });
    const Image bare = screen.picture([&](DrawList& list) {
        game.draw(list);
        each_glyph(list, [](engine::Vertex* vertices, const Bounds&) {
            std::for_each_n(vertices, 4, [](engine::Vertex& vertex) { vertex.colour[3] = 0; });
        });
    });
    double least = middles.empty() ? 0 : 21;
    for (const Vec2 middle : middles) {
        const auto x = static_cast<int>(middle.x);
        const auto y = static_cast<int>(middle.y);
        least = std::min(least, contrast_of(light_at(inked, x, y), light_at(bare, x, y)));
    }
    return least;
}

Vec2 size_of_ball(Offscreen& screen, const Session& session) {
    const Image image = screen.picture([&](DrawList& list) { session.game.draw(list); });
    Bounds red{{1e9, 1e9}, {0, 0}};
    each_pixel({session.pixels * Vec2{0, 0.42}, session.pixels * Vec2{0.5, 0.83}}, [&](int x, int y) {
        const Colour colour = pixel_of(image, x, y);
        red = colour.r > 0.8 && colour.g < 0.48 && colour.b < 0.55 ? red.joined({{x, y}, {x + 1, y + 1}}) : red;
    });
    return red.size();
}

TEST(Picture, OfADiscHasItsAreaAndASmoothEdge) {
    Offscreen screen({200, 100});
    const Image image = screen.picture([](DrawList& list) {
        list.backdrop.sky.fill(engine::black);
        Pen(list).disc({60, 40}, 30, engine::white);
    });
    double area = 0;
    int partial = 0;
    each_pixel({{0, 0}, {200, 100}}, [&](int x, int y) {
        const double cover = pixel_of(image, x, y).g;
        area += cover;
        partial += cover > 0.05 && cover < 0.95 ? 1 : 0;
    });
    EXPECT_NEAR(area, std::numbers::pi * 900, 10);
    EXPECT_NEAR(partial, engine::tau * 30, 50);
    EXPECT_EQ(pixel_of(image, 60, 12).g, 1) << "the picture is upside down";
}

TEST(Picture, ShowsTheBallSquashUnderCharge) {
    const Scratch folder;
    Offscreen screen({1280, 720});
    Session session(folder.path());
    const auto ball_size = [&] { return size_of_ball(screen, session); };
    session.game.go(route::Play{{.seed = 7}});
    session.settle();
    // Half a metre, where 13.8 m fill the width.
    EXPECT_NEAR(ball_size().x, 1280 / 13.8 / 2, 3);
    EXPECT_NEAR(ball_size().y, ball_size().x, 4);
    session.press("space");
    session.run_for(1000);
    EXPECT_LT(ball_size().y, ball_size().x * 0.75);
}

TEST(Picture, OfTheBallIsNoSpeckOnAPhone) {
    const Scratch folder;
    Offscreen screen({390, 844});
    Session session(folder.path());
    session.pixels = {390, 844};
    session.game.go(route::Play{{.seed = 7}});
    session.settle();
    EXPECT_GE(size_of_ball(screen, session).x, 21);
}

TEST(Picture, OfBoldChineseHasMoreInk) {
    Offscreen screen({300, 150});
    const auto ink_of = [&](Weight weight) {
        const Image image = screen.picture([&](DrawList& list) {
            list.backdrop.sky.fill(engine::black);
            engine::write(Pen(list), "跳石", {20, 75}, {.size = 104, .weight = weight});
        });
        double ink = 0;
        each_pixel({{0, 0}, {300, 150}}, [&](int x, int y) { ink += pixel_of(image, x, y).g; });
        return ink;
    };
    EXPECT_GT(ink_of(Weight::bold), 1.3 * ink_of(Weight::regular));
}

TEST(Text, StandsOutOnEveryScreen) {
    const Scratch folder;
    Offscreen screen({1920, 1080});
    Session session(folder.path());
    session.pixels = {1920, 1080};
    tour_screens(session,
                 [&](const std::string& name) { EXPECT_GE(least_contrast(screen, session.game), 4.5) << name; });
}

TEST(Text, StandsOutInEveryLandAndBetweenThem) {
    const Scratch folder;
    Offscreen screen({1920, 1080});
    Session session(folder.path());
    session.pixels = {1920, 1080};
    session.frame_time = [] { return 50; };
    session.game.go(route::Play{{.seed = journey_seed(7)}});
    session.settle();
    for (Pilot pilot(session, journey_seed(7)); pilot.run.world().platform() < platforms_each_round;) {
        pilot.land(2);
        session.run_for(200);
        EXPECT_GE(least_contrast(screen, session.game), 4.5) << pilot.run.world().platform();
    }
}

// WCAG's general flash: a swing of a tenth in luminance, up and back, over a sizeable part of the view.
TEST(Picture, NeverFlashesMoreThanThreeTimesASecond) {
    constexpr int cell = 20;
    const Scratch folder;
    Offscreen screen({160, 100});
    Session session(folder.path());
    session.pixels = {160, 100};
    session.frame_time = [] { return 1000.0 / 30; };
    struct Patch {
        double extreme = 0;
        double direction = 1;
        std::deque<double> swings;
    };
    std::array<Patch, 40> patches;
    std::size_t most_swings = 0;
    session.watcher = [&] {
        const Image image = screen.picture([&](DrawList& list) { session.game.draw(list); });
        for (int i = 0; i < 40; ++i) {
            const int row = i / 8;
            double light = 0;
            each_pixel(Bounds::from_corner(Vec2{i % 8, row} * double{cell}, {cell, cell}),
                       [&](int x, int y) { light += light_at(image, x, y) / (cell * cell); });
            Patch& patch = patches.at(static_cast<std::size_t>(i));
            const double change = (light - patch.extreme) * patch.direction;
            patch.extreme = change > 0 || change < -0.1 ? light : patch.extreme;
            if (change < -0.1) {
                patch.direction = -patch.direction;
                patch.swings.push_back(session.now);
            }
            std::erase_if(patch.swings, [&](double at) { return at < session.now - 1000; });
            most_swings = std::max(most_swings, patch.swings.size());
        }
    };
    session.game.go(route::Play{{.seed = 7}});
    session.settle();
    Pilot pilot(session, 7);
    pilot.land(45);
    pilot.fall();
    session.run_for(2000);
    session.game.go(route::Play{{.mode = &mode_named("dodge"), .seed = 1}});
    session.settle();
    session.tap("space");
    session.run_until("over");
    session.run_for(2000);
    EXPECT_GT(most_swings, 0);
    EXPECT_LE(most_swings, 6);
}

} // namespace
} // namespace hopstone::testing
