#include "tests/support/game/tour.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

struct Monitor {
    const char* name;
    const char* language;
    Vec2 pixels;
    int interface_scale;
};

std::ostream& operator<<(std::ostream& out, const Monitor& monitor) {
    return out << monitor.name;
}

class EveryScreen : public ::testing::TestWithParam<Monitor> {};

TEST_P(EveryScreen, KeepsItsTextInTheWindowLegibleAndApart) {
    const Scratch folder;
    const Monitor& monitor = GetParam();
    Session session(folder.path(), {monitor.language});
    session.pixels = monitor.pixels;
    session.frame_time = [] { return 40; };
    session.game.preferences().change([&](Settings& settings) { settings.interface_scale = monitor.interface_scale; });
    tour_screens(session, [&](const std::string& screen) {
        const auto labels = labels_in(session.list);
        EXPECT_FALSE(labels.empty()) << screen;
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            SCOPED_TRACE(screen + ": " + ::testing::PrintToString(label->text));
            const Bounds window{{0, 0}, monitor.pixels};
            EXPECT_TRUE(window.contains(label->area.min) && window.contains(label->area.max));
            EXPECT_GE(label->size, 8);
            for (auto other = labels.begin(); other != label; ++other) {
                if (other->area.overlaps(label->area)) {
                    const Vec2 shared = other->area.nearest(label->area.centre());
                    EXPECT_TRUE(is_covered(session.list, shared, other->vertex, label->vertex))
                        << "it is written over " << ::testing::PrintToString(other->text);
                }
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(On, EveryScreen,
                         ::testing::Values(Monitor{"Smallest", "en", {640, 480}, 100},
                                           Monitor{"LargestScale", "en", {1280, 720}, 150},
                                           Monitor{"ChineseSmallest", "zh", {640, 480}, 150},
                                           Monitor{"ChinesePortrait", "zh", {720, 1280}, 150},
                                           Monitor{"Ultrawide", "en", {5120, 1440}, 70}));

} // namespace
} // namespace hopstone::testing
