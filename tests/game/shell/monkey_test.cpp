#include "engine/core/random.hpp"
#include "game/sim/runs/replay_file.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/runs.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

using Type = InputEvent::Type;

class Monkey {
public:
    Monkey(Session& session, std::vector<std::string> files) : session_(session), files_(std::move(files)) {}

    void act() {
        static constexpr std::array buttons{"space",     "return", "escape",      "up",        "down",
                                            "left",      "right",  "tab",         "p",         "5",
                                            "backspace", "pad_a",  "pad_b",       "pad_start", "w",
                                            "pad_x",     "pad_a",  "mouse_right", "pad_dpup",  "pad_dpdown"};
        static constexpr std::array<Vec2, 4> sizes{{{360, 640}, {1280, 720}, {700, 1300}, {3440, 1440}}};
        std::vector<Vec2> controls;
        if (const engine::Screen* top = session_.game.screens().top(); top != nullptr && top->menu() != nullptr) {
            top->menu()->for_each_in_view([&](const engine::Widget& widget) {
                if (widget.is_control()) {
                    controls.push_back(widget.geometry.box.centre());
                }
            });
        }
        const std::size_t choice = random_.below(100);
        if (choice < 35 && !controls.empty()) {
            session_.pointer = controls[random_.below(controls.size())];
            session_.hold("mouse_left", 30);
        } else if (choice < 50) {
            session_.pointer = random_.inside({{0, 0}, session_.pixels});
            session_.send({.type = Type::move, .value = session_.pointer});
            session_.hold("mouse_left", static_cast<Millis>(random_.between(400, 950)));
            session_.run_for(1200);
        } else if (choice < 94) {
            const char* button = buttons.at(random_.below(buttons.size()));
            if (random_.chance(0.9)) {
                session_.hold(button, static_cast<Millis>(random_.below(300)));
            } else {
                session_.press(button);
            }
        } else if (choice == 94) {
            session_.send({.type = Type::interrupt});
        } else if (choice == 95) {
            session_.send({.type = Type::drop, .name = files_[random_.below(files_.size())]});
        } else if (choice == 96) {
            session_.type("名\x1b\xff");
        } else if (choice == 97) {
            session_.pixels = sizes.at(random_.below(sizes.size()));
        } else {
            session_.send(
                {.type = choice == 98 ? Type::wheel : Type::stick, .value = random_.inside({{-1, -1}, {1, 1}})});
        }
        session_.run_for(random_.between(0, 400));
    }

private:
    Session& session_;
    std::vector<std::string> files_;
    engine::Random random_{1};
};

/// By Esc, and by the Title button wherever there is one. Unsaved work is thrown away.
bool finds_way_to_title(Session& session) {
    for (int tries = 0; tries < 40; ++tries) {
        session.settle();
        if (session.screen() == "title") {
            return true;
        }
        const auto has = [&](const char* id) {
            const engine::Menu* menu = session.game.screens().top()->menu();
            return menu != nullptr && menu->find(id) != nullptr && session.screen() != "courses";
        };
        if (has("title") || has("discard")) {
            const char* id = has("title") ? "title" : "discard";
            // With One switch on, a mouse that has not moved is the switch.
            session.send({Type::move, Device::mouse, {}, 0, session.place_of_id(id)});
            session.use(id);
        } else {
            session.tap("escape");
        }
    }
    return false;
}

/// Random input seldom gets far from the title, so most rounds begin elsewhere.
void begin_round(Game& game, int round) {
    const std::array<Route, 14> beginnings{route::Title{},
                                           route::Edit{},
                                           route::More{},
                                           route::Courses{},
                                           route::Settings{},
                                           route::Help{},
                                           route::Scores{},
                                           route::NameEntry{},
                                           route::Party{},
                                           route::Goals{},
                                           route::Drills{},
                                           route::Coach{},
                                           route::Play{{.seed = 7}},
                                           route::Play{{.mode = &mode_named("dodge")}}};
    const std::size_t turn = static_cast<std::size_t>(round) % beginnings.size();
    if (turn > 0) {
        game.go(beginnings.at(turn));
    }
}

struct RandomPlayReport {
    std::set<std::string> unseen;
    /// The heap's size on the title, every half minute. The list stops short at a dead end.
    std::vector<std::size_t> heap;
    int landings = 0;
};

RandomPlayReport play_at_random(int minutes) {
    const Scratch folder;
    Session session(folder.path());
    session.frame_time = [] { return 100; };
    Monkey monkey(session, {folder.write("courses/own.toml", one_jump_course), folder / "absent",
                            folder.write("a.hopreplay", replay_text(recorded_run(1, 3))),
                            folder.write("b.hopreplay", replay_text(recorded_dodge(1)))});
    // Each of these is written on one screen or in one mode only.
    std::set<std::string> unseen{"menu.paused",     "menu.retry",       "practice.by_land", "scores.all_time",
                                 "viewer.title",    "course.paste",     "settings.display", "kind.crumble",
                                 "code_entry.note", "name_entry.note",  "about.practice",   "fault.title",
                                 "menu.race",       "hint.dodge_mouse", "friends.how",      "party.players",
                                 "daily.past_days", "outfit.pip",       "editor.duplicate"};
    std::vector<std::size_t> heap;
    session.game.go(route::Title{});
    for (int round = 0; round < 2 * minutes; ++round) {
        session.settle();
        begin_round(session.game, round);
        for (const double end = session.now + 30000; session.now < end;) {
            monkey.act();
            std::erase_if(unseen, [&](const std::string& key) { return session.shows(session.game.words()[key]); });
        }
        if (!finds_way_to_title(session)) {
            break;
        }
        heap.push_back(heap_in_use());
    }
    return {unseen, heap, session.host.count("land")};
}

// The sanitizers, which would take ten minutes over the hour, ask for less.
TEST(RandomInput, FindsEveryScreenAndNoCrashNoDeadEndAndNoGrowth) {
    const char* asked = std::getenv("HOPSTONE_RANDOM_MINUTES");
    const int minutes = asked != nullptr ? std::stoi(asked) : 60;
    const RandomPlayReport report = play_at_random(minutes);
    ASSERT_EQ(std::ssize(report.heap), 2 * minutes);
    if (asked == nullptr) {
        EXPECT_EQ(report.unseen, std::set<std::string>{});
    }
    EXPECT_GT(report.landings, minutes / 2);
    // SQLite's page cache may still be filling, to at most 2 MB.
    EXPECT_LT(report.heap.back(), report.heap.at(20) + 2500000);
}

} // namespace
} // namespace hopstone::testing
