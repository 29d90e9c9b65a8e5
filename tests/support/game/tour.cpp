#include "tests/support/game/tour.hpp"

#include "engine/data/file.hpp"
#include "game/features/practice/drill_course.hpp"
#include "game/files/catalogue.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "tests/support/adventures.hpp"
#include "tests/support/board/local_board.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/habit_player.hpp"
#include "tests/support/game/room_game.hpp"
#include "tests/support/played_runs.hpp"
#include "tests/support/runs.hpp"

namespace hopstone::testing {
namespace {

constexpr const char* long_name = "WWWWWWWWWWWWWWWWWWWWWWWW";

class Tour {
public:
    Tour(Session& session, const std::function<void(const std::string&)>& visit)
        : session_(session), game_(session.game), visit_(visit) {}

    void first_run() {
        go(route::Title{}, "title");
        Pilot pilot(session_, std::stoull(session_.host.last("start", "seed")));
        pilot.land(1);
        stop("play");
        pilot.land(2);
        pilot.fall();
        session_.run_for(600);
        stop("result");
        look_in({"more"});
        follow({"retry"});
        session_.use("pause");
        follow({"share"});
        session_.type(long_name);
        stop("long_name");
        session_.use("accept");
        session_.run_for(12000);
        look_in({"watch"});
        session_.use("title");
        stop("title_with_best");
    }

    void menus() {
        look_in({"daily"});
        look_in({"goals"});
        follow({"scores"});
        look_in({"run_1"});
        choose("table", "dodge");
        session_.use("back");
        follow({"settings"});
        for (const char* tab : {"display", "access", "controls", "data"}) {
            choose("settings", tab);
        }
        session_.use("back");
        follow({"more"});
        look_in({"help"});
        look_in({"coach"});
        look_in({"drills"});
        session_.use("back");
        session_.drop(game_.folders().assets + "/icon.png");
        stop("fault");
        session_.use("back");
    }

    void together() {
        Replay rivals = recorded_run(journey_seed(3), 2);
        rivals.name = long_name;
        go(route::Pasted{challenge_text(challenge_of(rivals))}, "race");
        Pilot pilot(session_, journey_seed(3));
        pilot.land(1);
        stop("race_under_way");
        pilot.fall();
        session_.run_for(600);
        stop("race_result");
        session_.use("title");
        follow({"together"});
        look_in({"code"});
        follow({"party", "player_1"});
        session_.type(long_name);
        session_.use("accept");
        stop("party_with_a_name");
        go(route::Play{{.mode = &mode_named("party"), .seed = 7, .party = {.players = 8}}}, "party_of_eight");
        go(route::Play{{.mode = &mode_named("party"), .seed = 7, .party = {.lives = 1, .first_player = 1}}},
           "party_of_two");
        session_.run_until("over");
        stop("party_result");
    }

    void courses() {
        engine::make_folder(game_.folders().own_courses());
        engine::write_file(game_.folders().own_courses() + "/long.toml",
                           replaced(one_jump_course, "One jump", "A very long walk over the hills and far away again"));
        go(route::Title{}, "title_again");
        follow({"courses"});
        for (const char* chapter : {"glacier", "lantern", "own"}) {
            choose("title", chapter);
        }
        go(route::CourseAt{shipped_courses(game_.folders()).at(0)}, "course");
        for (const Millis hold : {900, 1000}) {
            session_.hold("mouse_left", hold);
            session_.run_for(2500);
        }
        stop("course_result");
        follow({"next"});
    }

    void unfinished_run() {
        game_.go(route::Play{{.seed = 7}});
        session_.settle();
        session_.hold("mouse_left", 700);
        session_.run_until("land");
        follow({"pause", "restart"});
        go(route::Title{}, "title_with_unfinished_run");
        session_.tap("mouse_left");
        stop("unfinished_run");
        session_.use("end");
    }

    void editor() {
        go(route::Edit{}, "editor");
        session_.use("back");
        go(route::Edit{game_.folders().shipped_courses() + "/15-comet.toml"}, "editor_with_a_route");
        if (session_.menu().find("more") != nullptr) {
            follow({"more", "subject"});
        }
        session_.send({.type = InputEvent::Type::press, .name = "a", .control = true});
        stop("editor_with_a_selection");
        session_.tap("f1");
        stop("editor_help");
    }

    void side_games() {
        go(route::CourseAt{game_.folders().playground()}, "playground");
        go(route::Play{{.mode = &mode_named("practice"), .seed = 7}}, "practice");
        go(route::Play{{.mode = &mode_named("dodge"), .seed = 1}}, "dodge");
        session_.tap("space");
        session_.run_until("over");
        stop("dodge_result");
    }

    void other_ways_to_play() {
        game_.preferences().change([](Settings& settings) { settings.one_switch = settings.by_ear = true; });
        const auto use = [this](const char* id) {
            game_.use_control(id, engine::ControlUse::activate);
            stop(std::string("by_switch_") + id);
        };
        go(route::Title{}, "title_by_switch");
        for (const char* id : {"goals", "skip", "back", "back", "settings"}) {
            use(id);
        }
        if (session_.menu().find("access") == nullptr) {
            use("settings");
        }
        for (const char* id : {"access", "sound_delay", "back", "lesson", "back"}) {
            use(id);
        }
        go(route::NameEntry{}, "keys_by_switch");
        game_.go(route::Play{{.mode = &mode_named("practice"), .seed = 7}});
        session_.run_for(9000);
        stop("play_by_ear");
        game_.preferences().change([](Settings& settings) { settings.one_switch = settings.by_ear = false; });
    }

    /// A player with a habit, who has become steadier, and who then makes a drill.
    void coaching() {
        HabitPlayers players;
        for (const int weeks_ago : {3, 0}) {
            std::vector<Replay> replays;
            players.play({.error_percent = 3.0 + weeks_ago, .on_long_gaps = -55}, 1, 36, &replays);
            for (const Replay& replay : replays) {
                RunDraft draft = draft_of(replay);
                draft.entry.finished = true;
                draft.entry.played_at = session_.clock.now() - Timestamp{weeks_ago} * 7 * 24 * hour;
                game_.store().post([draft](Store& store) mutable { store.save(draft); });
            }
        }
        game_.go(route::Title{});
        session_.settle();
        go(route::Coach{}, "coach_with_advice");
        const std::vector<World> jumps =
            engine::run_to_end(DrillCourse({JumpGroup::long_gaps, session_.host.next_seed}));
        follow({"practise"});
        for (const World& world : jumps) {
            session_.hold("mouse_left", JumpSolver(world).window(0).value().middle());
            session_.run_for(2200);
            if (&world == &jumps.front()) {
                stop("drill_under_way");
            }
        }
        stop("drill_result");
    }

    void adventure() {
        game_.go(route::Title{});
        session_.settle();
        follow({"adventure"});
        const Road road{1, 1, 5};
        go(route::Play{{.mode = &adventure_mode(road.camp), .seed = road.seed()}}, "gate");
        Pilot pilot(session_, road.run());
        pilot.land(1);
        stop("charm_taken");
        session_.draws = false;
        pilot.land(15);
        session_.run_for(3500);
        session_.draws = true;
        stop("ending");
        follow({"skip", "title", "adventure", "glacier", "scores"});
    }

    void board() {
        const auto board = std::make_shared<LocalBoard>();
        session_.host.network = [board](const engine::HttpRequest& request) { return already(board->fetch(request)); };
        int landings = 0;
        for (const char* name : {"Bo", "MMMMMMMMMMMMMMMMMMMMMMMM", "小林"}) {
            board->send(board->join(name), recorded_run(daily_seed(board->clock.today()), ++landings));
        }
        game_.go(route::Title{});
        session_.settle();
        go(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})}, "board_join");
        session_.use("accept");
        session_.settle();
        stop("board");
        choose("table", "adventure");
        follow({"account", "leave", "erase"});
        for (const char* id : {"back", "account", "leave"}) {
            session_.use(id);
        }
        follow({"forget"});
        go(route::Play{{.mode = &mode_named("daily")}}, "daily_with_flags");
        Pilot pilot(session_, std::stoull(session_.host.last("start", "seed")));
        pilot.land(2);
        pilot.fall();
        session_.run_for(600);
        stop("result_among_friends");
    }

    /// A game of twelve, whose host leaves it to the player.
    void room() {
        LocalBoard board;
        const std::string member = board.join("Host");
        const std::string code = board.ask("POST", "rooms", member).body.at("code");
        const auto network = session_.host.network;
        const auto watcher = session_.watcher;
        connect(session_, board);
        // On threads, the game's clock would run on while a reply was being read.
        session_.watcher = [this, pass_time = session_.watcher] {
            game_.executor().finish_all();
            pass_time();
        };
        game_.go(route::Title{});
        session_.settle();
        go(route::JoinRoom{}, "room_code");
        go(route::Pasted{link_text({.site = LocalBoard::site, .room = code})}, "room_join");
        session_.use("accept");
        SimulatedGuests guests(board, code);
        for (const char* name :
             {"MMMMMMMMMMMMMMMMMMMMMMMM", "小林", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Io", "Jo"}) {
            guests.join(name);
        }
        stop("lobby");
        guests.ask("DELETE", "guests/1", member);
        stop("lobby_as_host");
        look_in({"options"});
        follow({"start"});
        for (int round = 1; round <= 3; ++round) {
            session_.run_until("room_round");
            const Jump best = best_jump_of(guests.round_start());
            for (const SimulatedGuests::Seated& guest : guests.seated) {
                guests.jump(guest, &guest == &guests.seated.front() ? best : Jump{});
            }
            if (round == 1) {
                stop("room_round");
            }
            session_.hold("mouse_left", 10);
            session_.run_until("room_flown");
        }
        stop("room_standings");
        session_.run_until("room_over");
        stop("room_podium");
        board.service->wind_down();
        stop("room_ended");
        session_.use("back");
        session_.watcher = watcher;
        session_.host.network = network;
    }

private:
    void stop(const std::string& name) {
        session_.settle();
        visit_(name);
    }

    void go(const Route& route, const std::string& name) {
        game_.go(route);
        session_.settle();
        stop(name);
    }

    void follow(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            session_.use(id);
            stop(id);
        }
    }

    void look_in(std::initializer_list<const char*> ids) {
        follow(ids);
        session_.use("back");
    }

    /// A tab, which on a small page is behind a button.
    void choose(const char* button, const char* tab) {
        if (session_.menu().find(tab) == nullptr) {
            session_.use(button);
            stop(std::string("choice_of_") + button);
        }
        follow({tab});
    }

    Session& session_;
    Game& game_;
    const std::function<void(const std::string&)>& visit_;
};

} // namespace

void tour_screens(Session& session, const std::function<void(const std::string&)>& visit) {
    Tour tour(session, visit);
    tour.first_run();
    tour.menus();
    tour.together();
    tour.courses();
    tour.unfinished_run();
    tour.editor();
    tour.side_games();
    tour.other_ways_to_play();
    tour.room();
    tour.board();
    tour.coaching();
    tour.adventure();
}

} // namespace hopstone::testing
