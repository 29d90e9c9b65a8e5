#include "game/server/tables/board_file.hpp"
#include "tests/support/game/board_game.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone::testing {

namespace {

using ::testing::IsEmpty;

class SigningIn : public OnABoard {
protected:
    void choose(std::initializer_list<const char*> labels) const {
        for (const char* label : labels) {
            session->click(label);
            session->settle();
        }
    }

    /// Ann joins, and plays a run that cannot be sent. She is then at the board's screen.
    void join_and_leave_a_run_waiting() {
        join();
        const auto alive = std::exchange(network, [](const auto&) { return engine::HttpReply{.body = "refused"}; });
        play(1);
        network = [alive](const engine::HttpRequest& request) {
            const bool is_run = request.body.starts_with("hopstone:");
            return is_run ? engine::HttpReply{.body = "refused"} : alive(request);
        };
        open_board_screen(*session);
    }

    void let_runs_through() {
        network = [this](const engine::HttpRequest& request) { return board.fetch(request); };
        start_game();
        session->run_for(500);
    }

    void lose_next_reply_to_a_post() {
        network = [this, is_lost = false](const engine::HttpRequest& request) mutable {
            const engine::HttpReply reply = board.fetch(request);
            const bool loses_it = !is_lost && request.method == "POST";
            is_lost = is_lost || loses_it;
            return loses_it ? engine::HttpReply{.body = "timed out"} : reply;
        };
    }

    std::string device_link_of(const std::string& token) {
        return link_text({.site = LocalBoard::site, .token = board.ask("POST", "me/devices", token).body["token"]});
    }

    [[nodiscard]] Membership own() const { return load_membership(folder.path()).value(); }
};

TEST_F(SigningIn, SigningOutWarnsAndGivesAWayBackWithNoRunLost) {
    join_and_leave_a_run_waiting();
    choose({"Name and devices", "Leave the board", "Sign out here"});
    EXPECT_TRUE(session->shows("To be Ann again you will need a link"));
    choose({"Copy my sign-in link", "Sign out"});
    EXPECT_EQ(load_membership(folder.path()), std::nullopt);
    const std::string way_back = session->host.clipboard;
    let_runs_through();
    paste(way_back);
    choose({"Join"});
    session->run_for(500);
    EXPECT_EQ(own().name, "Ann");
    EXPECT_EQ(runs_on_board().size(), 1);
}

TEST_F(SigningIn, JoiningCanBeTriedAgainAfterALostReplyAndAQuit) {
    lose_next_reply_to_a_post();
    join();
    EXPECT_TRUE(session->shows("timed out"));
    start_game();
    join();
    EXPECT_EQ(own().name, "Ann");
    EXPECT_EQ(own().player, 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "board-joining.toml"));
}

TEST_F(SigningIn, ADeviceLinkCanBeTriedAgainAfterALostReply) {
    const std::string device_link = device_link_of(board.join("Bo"));
    lose_next_reply_to_a_post();
    for (int tries = 0; tries < 2; ++tries) {
        EXPECT_EQ(load_membership(folder.path()), std::nullopt);
        start_game();
        paste(device_link);
        choose({"Join"});
    }
    EXPECT_EQ(own().name, "Bo");
}

TEST_F(SigningIn, AnothersLinkSaysSoFirstAndRunsStayWithWhoPlayedThem) {
    join_and_leave_a_run_waiting();
    session->game.go(route::Pasted{device_link_of(board.join("Bo"))});
    session->settle();
    EXPECT_TRUE(session->shows("You are Ann. This link signs this device in as Bo"));
    EXPECT_EQ(own().name, "Ann");
    choose({"Copy my sign-in link", "Go on"});
    const std::string way_back = session->host.clipboard;
    let_runs_through();
    EXPECT_EQ(own().name, "Bo");
    EXPECT_THAT(runs_on_board(), IsEmpty());

    paste(way_back);
    choose({"Go on"});
    session->run_for(500);
    EXPECT_EQ(own().name, "Ann");
    EXPECT_EQ(runs_on_board().size(), 1);
}

TEST_F(SigningIn, ASignedOutDeviceGetsTheJoinCardFromANewInvite) {
    join_and_leave_a_run_waiting();
    board.ask("DELETE", "me", own().token);
    set_invite(*open_board(board.folder.path()), "newer");
    let_runs_through();
    paste(link_text({.site = LocalBoard::site, .invite = "newer"}));
    EXPECT_TRUE(session->shows("Join the board"));
    enter("");
    session->run_for(500);
    EXPECT_EQ(own().player, 2);
    EXPECT_EQ(runs_on_board().size(), 1);
}

TEST_F(SigningIn, ErasingAndSigningOutAreConfirmedInAnotherPlace) {
    join();
    const std::string token = own().token;
    for (const char* label : {"Erase me", "Sign out here"}) {
        for (const char* second_press : {"mouse_left", "return"}) {
            start_game();
            open_board_screen(*session);
            choose({"Name and devices", "Leave the board"});
            const auto labels = labels_in(session->list);
            const auto button = std::ranges::find(labels, characters_of(label), &Label::text);
            ASSERT_NE(button, labels.end());
            session->pointer = button->area.centre();
            session->tap("mouse_left");
            // Too late to be taken for a double click.
            session->run_for(1000);
            session->tap(second_press);
            EXPECT_EQ(board.ask("GET", "me", token).status, 200);
            EXPECT_EQ(own().token, token);
        }
    }
}

TEST_F(SigningIn, ThePlayerHasOneNameWhereverItIsChanged) {
    join();
    EXPECT_EQ(session->game.preferences().settings().name, "Ann");
    session->game.go(route::NameEntry{});
    session->settle();
    enter("Annie");
    EXPECT_EQ(board.ask("GET", "me", own().token).body["name"], "Annie");
    EXPECT_EQ(session->game.preferences().settings().name, "Annie");

    board.ask("PUT", "me/name", own().token, R"({"name": "Nan"})");
    play(1);
    EXPECT_EQ(session->game.preferences().settings().name, "Nan");
}

} // namespace

} // namespace hopstone::testing
