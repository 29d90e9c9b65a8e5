#include "tests/support/tour.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

struct Display {
    const char* name;
    const char* language;
    Vec2 pixels;
    int interface_scale;
};

std::ostream& operator<<(std::ostream& out, const Display& display) {
    return out << display.name;
}

class EveryScreen : public ::testing::TestWithParam<Display> {};

TEST_P(EveryScreen, KeepsItsTextInTheWindowLegibleAndApart) {
    const Scratch folder;
    const Display& display = GetParam();
    Session session(folder.path(), {display.language});
    session.pixels = display.pixels;
    session.frame_time = [] { return 40; };
    session.game.change_settings([&](Settings& settings) { settings.interface_scale = display.interface_scale; });
    tour_screens(session, [&](const std::string& screen) {
        const auto labels = labels_in(session.list);
        EXPECT_FALSE(labels.empty()) << screen;
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            SCOPED_TRACE(screen + ": " + ::testing::PrintToString(label->text));
            const Bounds window{{0, 0}, display.pixels};
            EXPECT_TRUE(window.contains(label->area.min) && window.contains(label->area.max));
            EXPECT_GE(label->size, 8);
            // A card hides what is under it, so only the screens without one can be held to this.
            for (auto other = labels.begin(); other != label && session.game.screens.depth() == 1; ++other) {
                EXPECT_FALSE(other->area.overlaps(label->area)) << ::testing::PrintToString(other->text);
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(On, EveryScreen,
                         ::testing::Values(Display{"Smallest", "en", {640, 480}, 100},
                                           Display{"LargestScale", "en", {1280, 720}, 150},
                                           Display{"ChineseSmallest", "zh", {640, 480}, 150},
                                           Display{"ChinesePortrait", "zh", {720, 1280}, 150},
                                           Display{"Ultrawide", "en", {5120, 1440}, 70}));

} // namespace
} // namespace hopstone::testing
