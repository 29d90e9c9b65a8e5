#include "engine/core/error.hpp"
#include "game/features/friends/client/board_reply.hpp"
#include "game/features/friends/client/membership.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/scratch.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

namespace {

TEST(BoardLinks, AreFoundInASentenceWithAnyInvite) {
    for (const char* invite : {"k3m9", "open sesame!", "跳一跳 100%", "a&b=c#d_"}) {
        const BoardLink link{.site = "https://example.org/hop/", .invite = invite};
        EXPECT_EQ(board_link_in("See https://example.com/ and join (" + link_text(link) + ").\r\n"), link);
        EXPECT_EQ(board_link_in(link_text(link) + "."), link);
    }
}

TEST(BoardLinks, LoseTheirPageQueryAndCapitals) {
    EXPECT_EQ(board_link_in("HTTP://Example.org:8080/hop/index.html?from=chat#device=ab12"),
              (BoardLink{.site = "http://example.org:8080/hop/", .token = "ab12"}));
}

TEST(BoardLinks, NeedAWebSiteAndAnInviteOrASoundToken) {
    for (const char* none :
         {"https://example.org/", "#invite=x", "https://example.org/#invite=", "file:///etc/#invite=x",
          "https://a@example.org/#invite=x", "https://example.org/#device=a%0D%0Ab"}) {
        EXPECT_EQ(board_link_in(none), std::nullopt) << none;
    }
}

const std::vector<BoardRow>& five_rows() {
    static const std::vector<BoardRow> rows{{1, "Ann", 50, 11, 1, 20},
                                            {2, "Bo", 30, 12, 2, 12},
                                            {3, "Cy", 20, 13, 3, 12},
                                            {4, "Own", 10, 14, 4, 6},
                                            {5, "Di", 5, 15, 5, 3}};
    return rows;
}

TEST(Standings, AFriendIsPassedOnlyOnceAndOnlyByBeingBeaten) {
    EXPECT_THAT(overtaking_of(five_rows(), 4, 10, 30).passed, ::testing::ElementsAre("Cy"));
    EXPECT_EQ(overtaking_of(five_rows(), 4, 10, 30).next, five_rows()[1]);
    EXPECT_THAT(overtaking_of(five_rows(), 4, 10, 2).passed, ::testing::IsEmpty());
    EXPECT_EQ(overtaking_of(five_rows(), 4, 10, 2).next, five_rows()[2]);
    EXPECT_THAT(overtaking_of(five_rows(), 4, -1, 51).passed, ::testing::ElementsAre("Ann", "Bo", "Cy", "Di"));
    EXPECT_EQ(overtaking_of(five_rows(), 4, -1, 51).next, std::nullopt);
}

TEST(Standings, FriendsWhoFellTogetherShareAFlag) {
    EXPECT_EQ(flags_of(five_rows(), 4), (std::vector<FriendFlag>{{3, "Di", 0}, {12, "Bo", 1}, {20, "Ann", 0}}));
}

TEST(BoardReplies, AreBelievedOnlyIfTheyAreWholeAndInRange) {
    for (const std::string& body :
         std::vector<std::string>{"<html>Sign in</html>", "", "{}", "[]", "7", R"({"id": -1})", R"({"id": 1e99})",
                                  R"({"id": 1, "token": "a\r\nb"})", R"({"id": 1, "name": 5})", R"({"scores": [7]})",
                                  R"({"scores": {}})", std::string(500000, '[')}) {
        EXPECT_EQ(read_board_reply({200, body}).status, 0) << body.substr(0, 40);
    }
    EXPECT_EQ(read_board_reply({413, "<html>Too large</html>"}).status, 0);
}

TEST(BoardReplies, HaveTheirTextCleanedAndTheirValuesCapped) {
    const BoardReply reply =
        read_board_reply({429, R"({"error": "\u001b[2J", "name": "123456789012345678901234567890"})", 999999});
    EXPECT_EQ(reply.error, "?[2J");
    EXPECT_EQ(reply.name.size(), 24);
    EXPECT_EQ(reply.retry_after, 3600);
}

TEST(Memberships, AreKeptPrivately) {
    const Scratch folder;
    const Membership own{"https://example.org/hop/", "ab12", 7, "小明 \"M\""};
    save_membership(folder / "data", own);
    EXPECT_EQ(load_membership(folder / "data"), own);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder / "data/board.toml").permissions(),
              perms::owner_read | perms::owner_write);
    save_membership(folder / "data", std::nullopt);
    EXPECT_EQ(load_membership(folder / "data"), std::nullopt);
}

TEST(Memberships, OfFormatOneOpen) {
    const std::string text = contents_of(SOURCE_DIR "/tests/fixtures/board-1.toml");
    EXPECT_EQ(parse_membership(text, "board.toml"), (Membership{"https://board.example/hop/", "0123abcd", 7, "Blue"}));
}

TEST(Memberships, OfANewerFormatOrWithABadTokenAreRefused) {
    const std::string text = contents_of(SOURCE_DIR "/tests/fixtures/board-1.toml");
    EXPECT_THROW(parse_membership(replaced(text, "format = 1", "format = 2"), "board.toml"), engine::BadInput);
    EXPECT_THROW(parse_membership(replaced(text, "0123", "\\n"), "board.toml"), engine::BadInput);
}

} // namespace

} // namespace hopstone::testing
