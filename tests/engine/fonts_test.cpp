#include "engine/fonts/fonts.hpp"

#include <gtest/gtest.h>

namespace engine {
namespace {

// The packages and the page carry these two files, and the tests of layout stand for them only if the widths agree.
TEST(Fonts, FindsTheSameFacesAsThePackagesCarry) {
    const std::string folder = "/usr/share/fonts/truetype/quicksand/";
    Face regular({folder + "Quicksand-Medium.ttf"});
    Face bold({folder + "Quicksand-Bold.ttf"});
    if (!regular.has('a')) {
        GTEST_SKIP() << "this needs Debian's fonts-quicksand";
    }

    Fonts fonts("no such folder");
    for (const char32_t character : std::u32string_view(U"Hopstone")) {
        EXPECT_EQ(fonts.advance(character, Weight::regular), regular.width(character));
        EXPECT_EQ(fonts.advance(character, Weight::bold), bold.width(character));
    }
}

} // namespace
} // namespace engine
