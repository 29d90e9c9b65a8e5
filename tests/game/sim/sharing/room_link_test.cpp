#include "game/sim/sharing/board_link.hpp"

#include <gtest/gtest.h>

namespace hopstone {
namespace {

TEST(RoomLink, IsFoundHoweverItWasPasted) {
    const BoardLink link{.site = "http://192.0.2.7:8642/", .room = "KWTP"};
    EXPECT_EQ(link_text(link), "http://192.0.2.7:8642/#room=KWTP");
    for (const char* pasted :
         {"http://192.0.2.7:8642/#room=KWTP", "\xef\xbb\xbfhttp://192.0.2.7:8642/#room=kwtp\r\n",
          "Come and play (HTTP://192.0.2.7:8642#ROOM=KWTP), now!", "来玩http://192.0.2.7:8642/#room=KWTP吧",
          "> http://192.0.2.7:8642/#room=KW\r\n> TP", "http://192.0.2.7:8642/%23room%3DKWTP"}) {
        EXPECT_EQ(board_link_in(pasted), link) << pasted;
    }
}

TEST(RoomLink, NeedsAnAddressAndAWholeCode) {
    for (const char* pasted : {"#room=KWTP", "http://192.0.2.7/#room=KWT", "http://192.0.2.7/#room=KATP"}) {
        EXPECT_EQ(board_link_in(pasted), std::nullopt) << pasted;
    }
}

TEST(RoomCode, IsReadInAnyCaseWidthOrSpacing) {
    for (const char* typed : {"KWTP", " kwtp\r\n", "k w-t p", "ＫＷＴＰ"}) {
        EXPECT_EQ(room_code_in(typed), "KWTP") << typed;
    }
    EXPECT_EQ(room_code_in("KWTPB"), std::nullopt);
}

} // namespace
} // namespace hopstone
