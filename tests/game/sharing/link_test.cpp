#include "game/sharing/link.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Sites, AreFoundAsPeopleTypeAndPasteThem) {
    EXPECT_EQ(site_in("example.org"), "https://example.org/");
    EXPECT_EQ(site_in(" HTTP://Example.org:8000/Hop/ \r\n"), "http://example.org:8000/Hop/");
    EXPECT_EQ(site_in("Try <https://example.org/hop/#hopstone:01>!"), "https://example.org/hop/");
    EXPECT_EQ(site_in("http://localhost"), "http://localhost/");
}

TEST(Sites, AreNothingElse) {
    for (const char* text :
         {"", "hello", "see example.org later", "https://", "https://me@example.org/", "file:///etc"}) {
        EXPECT_EQ(site_in(text), std::nullopt) << text;
    }
}

} // namespace

} // namespace hopstone::testing
