// Walks the menus from each kind of scene, and double-clicks every control that it finds. A double click must
// leave the game just as a single one does, which a second game shows.

#include "game/board/board_link.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/play_screen.hpp"
#include "game/sharing/challenge.hpp"
#include "tests/support/courses.hpp"
#include "tests/support/local_board.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/session.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace hopstone::testing {
namespace {

struct Pressing {
    const char* name;
    Device device;
    const char* button;
};

constexpr std::array ways_of_pressing{
    Pressing{"mouse", Device::mouse, "mouse_left"}, Pressing{"touch", Device::touch, "mouse_left"},
    Pressing{"keys", Device::keyboard, "return"}, Pressing{"gamepad", Device::gamepad, "pad_a"}};

/// A game on a copy of some data, which is read and worked through its top screen's widgets.
class WalkedGame {
public:
    WalkedGame(const Scratch& data, const Pressing& pressing) : session(copied(data)), pressing_(pressing) {
        session.frame_time = [] { return 100; };
        session.pointer_device = pressing.device == Device::touch ? Device::touch : Device::mouse;
    }

    [[nodiscard]] std::vector<Bounds> widgets() const {
        const engine::Screen* top = session.game.screens().top();
        const auto* playing = dynamic_cast<const PlayScreen*>(top);
        const auto* menu = dynamic_cast<const MenuScreen*>(playing != nullptr ? &playing->seat() : top);
        return menu != nullptr ? menu->widget_areas() : std::vector<Bounds>{};
    }

    /// A key or a gamepad reaches its widget by Tab, which passes over those that are only for a pointer.
    void aim_at(std::size_t widget) {
        if (pressing_.button == engine::pointer_button) {
            session.pointer = widgets().at(widget).centre();
            return;
        }
        for (std::size_t tabs = 0; tabs <= widget; ++tabs) {
            session.edge(InputEvent::Type::press, "tab", session.time());
            session.edge(InputEvent::Type::release, "tab", session.time());
        }
        session.frame();
    }

    /// Once, or twice with this gap from the first release to the second press.
    void click(std::optional<Millis> gap = {}) {
        constexpr Millis length = 50;
        const Millis first = session.time();
        for (int count = 0; count < (gap ? 2 : 1); ++count) {
            const Millis pressed = first + count * (length + gap.value_or(0));
            session.edge(InputEvent::Type::press, pressing_.button, pressed);
            session.edge(InputEvent::Type::release, pressing_.button, pressed + length);
        }
        session.run_for(700);
    }

    /// Which screen is on top, and where its widgets are.
    [[nodiscard]] std::string layout() const {
        const engine::Screen& top = *session.game.screens().top();
        std::string text = typeid(top).name();
        for (const Bounds& area : widgets()) {
            text += fmt::format(" {:.0f},{:.0f}", area.centre().x, area.centre().y);
        }
        return text;
    }

    /// The first that the top screen writes, which tells cards of one layout apart.
    [[nodiscard]] std::u32string title() {
        session.list.begin(session.pixels);
        session.game.screens().top()->draw(session.list);
        const std::vector<Label> labels = labels_in(session.list);
        std::u32string text = labels.empty() ? U"" : labels.front().text;
        std::erase_if(text, [](char32_t character) { return character >= U'0' && character <= U'9'; });
        return text;
    }

    /// All that a stray click could lose, launch or skip.
    [[nodiscard]] std::string outcome() {
        std::vector<int> events;
        for (const char* event : {"start", "continue", "launch", "over", "pause", "resume", "edit", "saved"}) {
            events.push_back(session.host.count(event));
        }
        const auto stored = session.ask([](Store& store) {
            return std::array{store.unfinished().value_or(RunEntry{}).id, std::ssize(store.rivals(10))};
        });
        return fmt::format("{} at depth {}; events {}; stored {}; {} quits; {} requests", layout(),
                           session.game.screens().depth(), events, stored, session.host.quits,
                           session.host.requests.size());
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
    Pressing pressing_;
};

struct WalkStart {
    const char* name;
    void (*open)(Session&);
    /// A label or two of the screens that the walk must reach, to show that it goes on.
    std::vector<std::u32string> must_reach;
    /// Those that another walk covers.
    std::vector<std::u32string> stops_at{};
};

class MenuWalk {
public:
    MenuWalk(WalkStart start, const Pressing& pressing) : start_(std::move(start)), pressing_(pressing) {
        Store store(data_.path());
        const Day today = local_day(current_time());
        // Working them out would take most of the time.
        for (Day day = today - 62; day <= today; ++day) {
            store.keep_medals(day, {{5, 10, 20}});
        }
        const Replay finished = recorded_run(journey_seed(3), 1);
        for (const Replay& replay : {finished, recorded_run(journey_seed(4), 1, true)}) {
            Written written;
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

    void walk() {
        for (paths_.emplace_back(); !paths_.empty(); paths_.pop_front()) {
            try_every_widget(paths_.front());
        }
    }

    std::set<std::u32string> titles;
    int controls = 0;

private:
    using Path = std::vector<std::size_t>;

    [[nodiscard]] std::unique_ptr<WalkedGame> game_at(const Path& path) const {
        auto game = std::make_unique<WalkedGame>(data_, pressing_);
        start_.open(game->session);
        game->session.settle();
        for (const std::size_t widget : path) {
            game->aim_at(widget);
            game->click();
        }
        return game;
    }

    void try_every_widget(const Path& path) {
        std::unique_ptr<WalkedGame> game = game_at(path);
        seen_.emplace(game->layout(), game->title());
        const std::size_t count = game->widgets().size();
        for (std::size_t widget = 0; widget < count; ++widget) {
            SCOPED_TRACE(fmt::format("widget {} after {}", widget, path));
            ++controls;
            const bool can_go_on = try_widget(*game, path, widget);
            if (!can_go_on) {
                game = game_at(path);
            }
        }
    }

    /// Returns whether the game is still fit for trying the next.
    bool try_widget(WalkedGame& game, const Path& path, std::size_t widget) {
        static constexpr std::array<Millis, 3> gaps{60, 300, 180};
        const Millis gap =
            gaps.at((static_cast<std::size_t>(controls) + static_cast<std::size_t>(pressing_.device)) % 3);
        const std::string before = game.outcome();
        const std::size_t depth = game.session.game.screens().depth();
        const Settings settings = game.settings();
        game.aim_at(widget);
        game.click();
        const std::string once = game.outcome();
        if (game.settings() != settings && game.session.game.screens().depth() == depth) {
            // A setting takes each click as a step.
            return false;
        }
        if (once == before) {
            game.click(gap);
            EXPECT_EQ(game.outcome(), before);
            // Tab counts from the focus, which has moved.
            return pressing_.button == engine::pointer_button;
        }
        const std::unique_ptr<WalkedGame> twin = game_at(path);
        twin->aim_at(widget);
        twin->click(gap);
        EXPECT_EQ(twin->outcome(), once) << gap << " ms apart";
        EXPECT_TRUE(twin->settings() == game.settings());
        go_on_from(game, path, widget, depth);
        return false;
    }

    void go_on_from(WalkedGame& game, Path path, std::size_t widget, std::size_t depth_before) {
        const std::u32string title = game.title();
        titles.insert(title);
        const std::size_t depth = game.session.game.screens().depth();
        const bool is_covered = std::ranges::count(start_.stops_at, title) > 0;
        // A tab is followed, but not a tab of a tab.
        const bool stays = depth == depth_before;
        const bool leads_on = depth > depth_before || (stays && !reached_in_place_.contains(path));
        const bool is_same_scene = game.session.host.count("start") <= 1;
        if (is_covered || !leads_on || !is_same_scene) {
            return;
        }
        path.push_back(widget);
        const bool is_new = seen_.emplace(game.layout(), title).second;
        if (is_new) {
            paths_.push_back(path);
        }
        if (stays) {
            reached_in_place_.insert(path);
        }
    }

    WalkStart start_;
    Pressing pressing_;
    Scratch data_;
    std::deque<Path> paths_;
    std::set<Path> reached_in_place_;
    std::set<std::pair<std::string, std::u32string>> seen_;
};

void open_and_hold(Session& session, const Setup& setup, Millis hold) {
    session.game.navigator().play_again(setup);
    session.settle();
    session.hold("space", hold);
    session.run_for(2300);
}

void open_board_with_a_run(Session& session) {
    const auto board = std::make_shared<LocalBoard>();
    session.host.network = [board](const engine::HttpRequest& request) { return already(board->fetch(request)); };
    session.game.navigator().open_title();
    session.settle();
    session.game.navigator().race_pasted(link_text({.site = LocalBoard::site, .invite = LocalBoard::invite}));
    session.settle();
    session.type("Ann");
    session.tap("return");
}

const std::vector<WalkStart>& walk_starts() {
    // On seed 7 a first hold of 700 ms lands, and one of 1,100 ms falls.
    static const std::vector<std::u32string> of_title{U"Settings", U"Scores", U"Goals and looks", U"Courses"};
    static const std::vector<WalkStart> starts{
        {"title", [](Session& session) { session.game.navigator().open_title(); }, {U"Settings", U"Scores"}},
        {"pause",
         [](Session& session) {
             open_and_hold(session, {.seed = 7}, 700);
             session.tap("escape");
         },
         {U"End this run?"},
         of_title},
        {"result", [](Session& session) { open_and_hold(session, {.seed = 7}, 1100); }, {U"More"}, of_title},
        {"party_result",
         [](Session& session) {
             open_and_hold(session, {.mode = &mode_named("party"), .seed = 7, .party = {.lives = 1}}, 1100);
         },
         {}},
        {"course_result",
         [](Session& session) {
             session.game.navigator().start_course(session.game.folders().data + "/courses/own.toml");
             session.settle();
             session.hold("space", 700);
             session.run_until("over");
         },
         {},
         of_title},
        {"editor", [](Session& session) { session.game.navigator().edit({}); }, {}},
        {"board", open_board_with_a_run, {U"Leave the board"}},
    };
    return starts;
}

using DoubleClicks = ::testing::TestWithParam<std::tuple<WalkStart, Pressing>>;

TEST_P(DoubleClicks, OnEveryControlDoWhatOneClickDoes) {
    const auto& [start, pressing] = GetParam();
    MenuWalk walk(start, pressing);
    walk.walk();
    EXPECT_GE(walk.controls, 3);
    for (const std::u32string& title : start.must_reach) {
        EXPECT_TRUE(walk.titles.contains(title));
    }
    std::printf("%d controls, %zu titles\n", walk.controls, walk.titles.size());
}

INSTANTIATE_TEST_SUITE_P(From, DoubleClicks,
                         ::testing::Combine(::testing::ValuesIn(walk_starts()), ::testing::ValuesIn(ways_of_pressing)),
                         [](const auto& walk) {
                             return fmt::format("{}_by_{}", std::get<0>(walk.param).name, std::get<1>(walk.param).name);
                         });

} // namespace
} // namespace hopstone::testing
