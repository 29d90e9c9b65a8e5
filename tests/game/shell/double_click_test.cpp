// Walks the menus from each kind of scene, and double-clicks every control that it finds. A double click must
// lead where a single one does, which a second game shows. A control that stays on its screen may take two steps.

#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "tests/support/board/local_board.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/game/session.hpp"
#include "tests/support/runs.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

struct PressDevice {
    const char* name;
    Device device;
    const char* button;
};

constexpr PressDevice by_mouse{"mouse", Device::mouse, "mouse_left"};
constexpr std::array other_inputs{PressDevice{"touch", Device::touch, "mouse_left"},
                                  PressDevice{"keys", Device::keyboard, "return"},
                                  PressDevice{"gamepad", Device::gamepad, "pad_a"}};

/// A game on a copy of some data, which is read and worked through its top screen's widgets.
class WalkedGame {
public:
    WalkedGame(const Scratch& data, const PressDevice& input) : session(copied(data)), input_(input) {
        session.frame_time = [] { return 100; };
        session.draws = false;
        session.pointer_device = input.device == Device::touch ? Device::touch : Device::mouse;
    }

    [[nodiscard]] std::string screen_name() const { return session.screen(); }

    /// The ids of the controls. There are none to walk in play, and of the many alike in a list, the first two stand
    /// for all.
    [[nodiscard]] std::vector<std::string> widgets() const {
        std::vector<std::string> ids;
        std::map<std::string, int> alike;
        if (screen_name() != "play" && session.game.screens().top()->menu() != nullptr) {
            for_each_widget(session.menu().root(), [&](const engine::Widget& widget) {
                int& count = alike[widget.id.substr(0, widget.id.find('_'))];
                count += widget.is_control() ? 1 : 0;
                if (widget.is_control() && count <= 2) {
                    ids.push_back(widget.id);
                }
            });
        }
        return ids;
    }

    /// A key or a gamepad reaches its widget by Tab.
    void aim_at(std::size_t widget) {
        const std::string id = widgets().at(widget);
        if (input_.button == engine::pointer_button) {
            session.pointer = session.place_of_id(id);
            return;
        }
        while (session.menu().focused() == nullptr || session.menu().focused()->id != id) {
            session.hold("tab", 0);
        }
    }

    /// Once, or twice with this gap from the first release to the second press.
    void click(std::optional<Millis> gap = {}) {
        constexpr Millis length = 50;
        const Millis first = session.time();
        for (int count = 0; count < (gap ? 2 : 1); ++count) {
            const Millis pressed = first + count * (length + gap.value_or(0));
            session.edge(InputEvent::Type::press, input_.button, pressed);
            session.edge(InputEvent::Type::release, input_.button, pressed + length);
        }
        session.run_for(700);
    }

    /// Which screen is on top, and where its widgets are.
    [[nodiscard]] std::string layout() const {
        std::string text = screen_name();
        for (const std::string& id : widgets()) {
            const Bounds& area = session.menu().find(id)->geometry.box;
            text += fmt::format(" {:.0f},{:.0f}", area.centre().x, area.centre().y);
        }
        return text;
    }

    /// The first label that the top screen writes, which tells cards of one layout apart.
    [[nodiscard]] std::u32string title() {
        session.list.begin(session.pixels);
        session.game.screens().top()->draw(session.list);
        const std::vector<Label> labels = labels_in(session.list);
        std::u32string text = labels.empty() ? U"" : labels.front().text;
        std::erase_if(text, [](char32_t character) { return character >= U'0' && character <= U'9'; });
        return text;
    }

    /// The screen, and all that a stray click could lose, launch or skip.
    [[nodiscard]] std::string place() {
        std::vector<int> events;
        for (const char* event : {"start", "continue", "launch", "over", "pause", "resume"}) {
            events.push_back(session.host.count(event));
        }
        const auto unfinished = session.ask([](Store& store) { return store.unfinished().value_or(RunEntry{}).id; });
        return fmt::format("{} at depth {}; events {}; unfinished run {}; has quit: {}", screen_name(),
                           session.game.screens().depth(), events, unfinished, session.host.quits > 0);
    }

    [[nodiscard]] std::string outcome() {
        return fmt::format("{}; {}; {} requests", place(), layout(), session.host.requests.size());
    }

    [[nodiscard]] Settings settings() { return session.game.preferences().settings(); }

private:
    std::string copied(const Scratch& data) const {
        std::filesystem::copy(data.path(), folder_.path(), std::filesystem::copy_options::recursive);
        return folder_.path();
    }

    Scratch folder_;

public:
    Session session;

private:
    PressDevice input_;
};

struct WalkStart {
    const char* name;
    void (*open)(Session&);
};

class MenuWalk {
public:
    explicit MenuWalk(const PressDevice& input) : input_(input) {
        Store store(data_.path(), test_clock());
        const Day today = test_day;
        // Working them out would take most of the time.
        for (Day day = today - 62; day <= today; ++day) {
            store.keep_medals(day, {{5, 10, 20}});
        }
        const Replay finished = recorded_run(journey_seed(3), 1);
        for (const Replay& replay : {finished, recorded_run(journey_seed(4), 1, true)}) {
            ReplayCursor written;
            RunDraft run{.entry = {.rules = replay.rules,
                                   .seed = replay.seed,
                                   .score = scores_of(replay.jumping()).back(),
                                   .platform = 1,
                                   .day = today,
                                   .finished = replay.over},
                         .replay_head = replay_head(replay),
                         .replay_parts = {replay_part(replay, written)},
                         .race = RaceEntry{"Blue", finished.score, challenge_text(challenge_of(finished))}};
            store.save(run);
        }
        data_.write("courses/own.toml", one_jump_course);
    }

    /// Leaves out the screens that an earlier walk has tried.
    void walk_from(const WalkStart& start) {
        try_first_screen(start);
        for (; !paths_.empty(); paths_.pop_front()) {
            try_every_widget(paths_.front());
        }
    }

    void try_first_screen(const WalkStart& start) {
        start_ = start;
        paths_.clear();
        reached_in_place_.clear();
        try_every_widget({});
    }

    /// The names of the screens whose controls were tried, in one line.
    std::string screens = " ";
    int controls = 0;

private:
    using Path = std::vector<std::size_t>;

    [[nodiscard]] std::unique_ptr<WalkedGame> game_at(const Path& path) const {
        auto game = std::make_unique<WalkedGame>(data_, input_);
        start_.open(game->session);
        game->session.settle();
        for (const std::size_t widget : path) {
            game->aim_at(widget);
            game->click();
        }
        return game;
    }

    void try_every_widget(const Path& path) {
        game_ = game_at(path);
        is_fresh_ = true;
        seen_.emplace(game_->widgets(), game_->title());
        screens += game_->screen_name() + ' ';
        const std::size_t count = game_->widgets().size();
        EXPECT_GT(count, 0) << start_.name;
        for (std::size_t widget = 0; widget < count; ++widget) {
            SCOPED_TRACE(fmt::format("widget {} after {} from {}", widget, path, start_.name));
            if (!game_) {
                game_ = game_at(path);
                is_fresh_ = true;
            }
            try_widget(path, widget);
        }
    }

    /// Drops the game unless it is still fit for trying the next widget.
    void try_widget(const Path& path, std::size_t widget) {
        static constexpr std::array<Millis, 3> gaps{60, 300, 180};
        const Millis gap = gaps.at(static_cast<std::size_t>(++controls) % gaps.size());
        SCOPED_TRACE(fmt::format("{} ms apart", gap));
        const std::string place = game_->place();
        game_->aim_at(widget);
        const std::string layout = game_->layout();
        const std::size_t depth = game_->session.game.screens().depth();
        game_->click();
        const bool stays = game_->place() == place;
        if (stays && game_->layout() == layout) {
            game_->click(gap);
            EXPECT_EQ(game_->place(), place);
            is_fresh_ = false;
            if (game_->layout() != layout) {
                game_.reset();
            }
            return;
        }
        if (!is_fresh_) {
            game_ = game_at(path);
            game_->aim_at(widget);
            game_->click();
        }
        const std::unique_ptr<WalkedGame> twin = game_at(path);
        twin->aim_at(widget);
        twin->click(gap);
        if (stays) {
            EXPECT_EQ(twin->place(), place);
        } else {
            EXPECT_EQ(twin->outcome(), game_->outcome());
            EXPECT_TRUE(twin->settings() == game_->settings());
        }
        go_on_from(*game_, path, widget, depth);
        game_.reset();
    }

    void go_on_from(WalkedGame& game, Path path, std::size_t widget, std::size_t depth_before) {
        const std::size_t depth = game.session.game.screens().depth();
        // A tab is followed, but not a tab of a tab.
        const bool stays = depth == depth_before;
        const bool leads_on = depth > depth_before || (stays && !reached_in_place_.contains(path));
        const bool is_same_scene = game.session.host.count("start") <= 1;
        if (!leads_on || !is_same_scene || game.widgets().empty()) {
            return;
        }
        path.push_back(widget);
        const bool is_new = seen_.emplace(game.widgets(), game.title()).second;
        if (is_new) {
            paths_.push_back(path);
        }
        if (stays) {
            reached_in_place_.insert(path);
        }
    }

    WalkStart start_{};
    PressDevice input_;
    Scratch data_;
    std::unique_ptr<WalkedGame> game_;
    /// Whether no widget of its top screen has been pressed yet.
    bool is_fresh_ = true;
    std::deque<Path> paths_;
    std::set<Path> reached_in_place_;
    std::set<std::pair<std::vector<std::string>, std::u32string>> seen_;
};

void open_and_hold(Session& session, const Setup& setup, Millis hold) {
    session.game.go(route::Play{.setup = setup, .is_again = true});
    session.settle();
    session.hold("space", hold);
    session.run_for(2300);
}

void open_board_with_a_run(Session& session) {
    const auto board = std::make_shared<LocalBoard>();
    session.host.network = [board](const engine::HttpRequest& request) { return already(board->fetch(request)); };
    session.game.go(route::Title{});
    session.settle();
    session.game.go(route::Pasted{link_text({.site = LocalBoard::site, .invite = LocalBoard::invite})});
    session.settle();
    session.type("Ann");
    session.tap("return");
}

// On seed 7 a first hold of 700 ms lands, and one of 1,100 ms falls.
constexpr std::array scene_starts{
    WalkStart{"title", [](Session& session) { session.game.go(route::Title{}); }},
    WalkStart{"pause",
              [](Session& session) {
                  open_and_hold(session, {.seed = 7}, 700);
                  session.tap("escape");
              }},
    WalkStart{"result", [](Session& session) { open_and_hold(session, {.seed = 7}, 1100); }},
    WalkStart{"party_result",
              [](Session& session) {
                  open_and_hold(session, {.mode = &mode_named("party"), .seed = 7, .party = {.lives = 1}}, 1100);
              }},
    WalkStart{"course_result", [](Session& session) {
                  session.game.go(route::CourseAt{session.game.folders().data + "/courses/own.toml"});
                  session.settle();
                  session.hold("space", 700);
                  session.run_until("over");
              }}};

TEST(DoubleClicks, OnEveryControlOfEveryScreenDoWhatOneClickDoes) {
    MenuWalk walk(by_mouse);
    for (const WalkStart& start : scene_starts) {
        walk.walk_from(start);
    }
    walk.walk_from({"editor", [](Session& session) { session.game.go(route::Edit{}); }});
    walk.walk_from({"board", open_board_with_a_run});
    for (const char* screen :
         {"title", "more", "help", "settings", "text_entry", "scores", "courses", "daily", "together", "goals", "party",
          "board", "choice", "pause", "result", "course_result", "party_result", "replay", "editor"}) {
        EXPECT_THAT(walk.screens, ::testing::HasSubstr(fmt::format(" {} ", screen)));
    }
    RecordProperty("controls", walk.controls);
}

// The screen stack treats all screens alike, so the other devices are tried where a run is at stake.
TEST(DoubleClicks, OfAFingerAKeyOrAGamepadDoWhatOnePressDoes) {
    for (const PressDevice& input : other_inputs) {
        SCOPED_TRACE(input.name);
        MenuWalk walk(input);
        for (const WalkStart& start : scene_starts) {
            walk.try_first_screen(start);
        }
    }
}

} // namespace
} // namespace hopstone::testing
