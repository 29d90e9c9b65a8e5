#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/link.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

TEST(Sites, AreFoundAsPeopleTypeAndPasteThem) {
    EXPECT_EQ(site_in("example.org"), "https://example.org/");
    EXPECT_EQ(site_in(" HTTP://Example.org:8000/Hop/ \r\n"), "http://example.org:8000/Hop/");
    EXPECT_EQ(site_in("Try <https://example.org/hop/#hopstone:01>!"), "https://example.org/hop/");
    EXPECT_EQ(site_in("http://localhost"), "http://localhost/");
    for (const char* text :
         {"(see https://example.org/hop/).", "[play](https://example.org/hop/)", "\u00a0example.org/hop/",
          "https：／／example．org/hop/，快来", "https://example.org/hop/%23hopstone:01"}) {
        EXPECT_EQ(site_in(text), "https://example.org/hop/") << text;
    }
}

TEST(Sites, AreNothingElse) {
    for (const char* text :
         {"", "hello", "see example.org later", "https://", "https://me@example.org/", "file:///etc"}) {
        EXPECT_EQ(site_in(text), std::nullopt) << text;
    }
}

TEST(Addresses, LeaveNoDigitsBehind) {
    EXPECT_EQ(without_addresses("种子７，http://10.0.0.5:8080/%23x5，好"), "种子7， ，好");
}

/// SITE, MARK and SECRET stand for the parts of a link.
const std::vector<std::string> ways_a_link_arrives{
    "快来：SITE#MARK=SECRET，大家都在。",
    "SITE#MARK=SECRET快来玩2局",
    "SITE#MARK=SECRET%EF%BC%8C%E5%BF%AB%E6%9D%A5",
    "SITE#MARK=SECRET%E5%BF%AB%E6%9D%A5",
    "「SITE＃MARK＝SECRET」",
    "SITE%23MARK=SECRET",
    "SITE%2523MARK%253DSECRET",
    "SITEindex.html?from=chat%23MARK%3dSECRET",
    "Join\u00a0SITE#MARK=SECRET\u00a0today",
    "\u200eSITE\u200b#MARK=\u00adSECRET\u200f",
    "**SITE\\#MARK=SECRET**, or _ask me_",
    "[SITE#MARK=SECRET](SITE#MARK=SECRET)",
    "`SITE#MARK=SECRET`;thanks",
    "https://example.com/，SITE#MARK=SECRET😀",
    "https://example.com/\nSITE#MARK=SECRET\nbye",
    "Not #MARK=this, but SITE#MARK=SECRET?",
    "https://mail.example/url?q=https%3A%2F%2Fexample.org%2Fhop%2F%23MARK%3DSECRET&sa=D",
    "https://mail.example/url?q=SITE%23MARK%3DSECRET&sa=D"};

const std::vector<BoardLink> made_links{
    {.site = "https://example.org/hop/", .invite = "k3m9p2qrstuv4wxy"},
    {.site = "https://example.org/hop/", .token = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}};

std::string filled_with(const BoardLink& link, std::string text) {
    for (const auto& [part, value] : {std::pair<std::string, std::string>{"SITE", link.site},
                                      {"MARK", link.token.empty() ? "invite" : "device"},
                                      {"SECRET", link.invite + link.token}}) {
        while (text.find(part) != std::string::npos) {
            text.replace(text.find(part), part.size(), value);
        }
    }
    return text;
}

TEST(BoardLinksAsSent, AreTheSameHoweverTheyArrive) {
    for (const BoardLink& link : made_links) {
        for (const std::string& way : ways_a_link_arrives) {
            EXPECT_EQ(board_link_in(filled_with(link, way)), link) << filled_with(link, way);
        }
    }
}

TEST(BoardLinksAsSent, MayBeWrappedAnywhereAfterTheScheme) {
    for (const BoardLink& link : made_links) {
        const std::string text = link_text(link);
        for (std::size_t at = std::string_view("https://").size(); at <= text.size(); ++at) {
            EXPECT_EQ(board_link_in("> Join " + text.substr(0, at) + "\r\n> " + text.substr(at) + " now"), link) << at;
        }
    }
}

TEST(BoardLinksAsSent, KeepAChosenInviteAndDropTheSentenceAfterIt) {
    const auto invite_in = [](const std::string& value) {
        return board_link_in("https://example.org/#invite=" + value).value().invite;
    };
    EXPECT_EQ(invite_in("class-3b，快来"), "class-3b");
    EXPECT_EQ(invite_in("class-3b%E3%80%82ok"), "class-3b");
    EXPECT_EQ(invite_in("class_3.b.\nsee you"), "class_3.b");
    EXPECT_EQ(invite_in("三班2026，快来"), "三班2026");
    EXPECT_EQ(invite_in("3%E7%8F%AD"), "3班");
}

TEST(BoardLinksAsSent, NeverNameAPartOfTheHost) {
    EXPECT_EQ(board_link_in("https://bücher.example/#invite=k3m9"), std::nullopt);
}

} // namespace

} // namespace hopstone::testing
