#include "tests/support/game/tour.hpp"

#include "game/files/catalogue.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "tests/support/board/local_board.hpp"
#include "tests/support/runs.hpp"

namespace hopstone::testing {

namespace {

void tour_board(Session& session, const std::function<void(const std::string&)>& stop) {
    const auto board = std::make_shared<LocalBoard>();
    session.host.network = [board](const engine::HttpRequest& request) { return already(board->fetch(request)); };
    int landings = 0;
    for (const char* name : {"Bo", "WWWWWWWWWWWWWWWWWWWWWWWW", "小林"}) {
        board->send(board->join(name), recorded_run(daily_seed(board->clock.today()), ++landings));
    }
    session.game.go(route::Title{});
    session.settle();
    session.game.go(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})});
    stop("board_join");
    session.type("Ann");
    session.tap("return");
    session.settle();
    stop("board");
    for (const char* label : {"board.account", "board.leave"}) {
        session.click(session.game.words()[label]);
        stop(label);
    }
    session.click(session.game.words()["board.erase"]);
    stop("board.erase");
    for (const char* label : {"menu.back", "board.account", "board.leave", "board.forget"}) {
        session.click(session.game.words()[label]);
    }
    stop("board.forget");
    session.game.go(route::Play{{.mode = &mode_named("daily")}});
    stop("daily_with_flags");
    Pilot pilot(session, std::stoull(session.host.last("start", "seed")));
    pilot.land(2);
    pilot.fall();
    session.run_for(600);
    stop("result_among_friends");
}

void tour_side_games(Session& session, const std::function<void(const std::string&)>& stop) {
    session.game.go(route::CourseAt{session.game.folders().playground()});
    stop("playground");
    session.game.go(route::Play{{.mode = &mode_named("dodge"), .seed = 1}});
    stop("dodge");
    session.tap("space");
    session.run_until("over");
    stop("dodge_result");
}

void tour_unfinished_run(Session& session, const std::function<void(const std::string&)>& stop) {
    session.game.go(route::Play{{.seed = 7}});
    session.settle();
    session.hold("space", 700);
    session.run_until("land");
    session.tap("r");
    stop("end_this_run");
    session.game.go(route::Title{});
    stop("title_with_unfinished_run");
    session.tap("space");
    stop("unfinished_run");
    session.click(session.game.words()["unfinished.end"]);
    session.settle();
}

void tour_editor(Session& session, const std::function<void(const std::string&)>& stop) {
    session.game.go(route::Edit{});
    stop("editor");
    session.game.go(route::Edit{session.game.folders().shipped_courses() + "/15-comet.toml"});
    stop("editor_with_a_route");
    session.tap("f1");
    stop("editor_keys");
}

} // namespace

void tour_screens(Session& session, const std::function<void(const std::string&)>& visit) {
    Game& game = session.game;
    const auto stop = [&](const std::string& name) {
        session.settle();
        visit(name);
    };
    const auto follow = [&](std::initializer_list<const char*> labels) {
        for (const char* label : labels) {
            session.click(game.words()[label]);
            stop(label);
        }
    };
    const auto look_in = [&](std::initializer_list<const char*> labels) {
        follow(labels);
        session.click(game.words()["menu.back"]);
    };

    game.go(route::Title{});
    stop("title");
    Pilot pilot(session, journey_seed(7));
    pilot.land(1);
    stop("play");
    pilot.land(2);
    pilot.fall();
    session.run_for(600);
    stop("result");
    look_in({"menu.more", "menu.add_name"});
    look_in({"menu.watch"});

    session.click(game.words()["menu.title"]);
    stop("title_with_goals");
    game.go(route::Daily{});
    stop("daily");
    session.click(game.words()["menu.back"]);
    follow({"menu.friends"});
    look_in({"mode.party"});
    session.click(game.words()["menu.back"]);
    follow({"menu.more"});
    look_in({"menu.goals"});
    look_in({"menu.scores"});
    look_in({"mode.seed"});
    look_in({"menu.help"});
    look_in({"mode.practice"});
    look_in({"menu.settings", "settings.display", "settings.controls", "settings.data"});
    look_in({"mode.courses", "land.bamboo", "land.glacier", "land.dusk", "land.lantern", "land.orrery", "chapter.own"});
    game.go(route::Play{{.mode = &mode_named("party"), .seed = 7, .party = {.players = 2, .lives = 1}}});
    stop("party");
    session.run_until("over");
    stop("party_result");
    game.go(route::Play{{.mode = &mode_named("daily")}});
    stop("mode.daily");
    session.tap("escape");
    stop("pause");

    game.go(route::CourseAt{shipped_courses(game.folders()).at(0)});
    stop("course");
    for (const Millis hold : {900, 1000}) {
        session.hold("mouse_left", hold);
        session.run_for(2500);
    }
    stop("course_result");
    follow({"menu.next"});
    tour_unfinished_run(session, stop);
    tour_editor(session, stop);
    tour_side_games(session, stop);
    tour_board(session, stop);
}

} // namespace hopstone::testing
