#include "game/screens/catalogue.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

/// It lies over a game that has not begun, so the first hold already plays.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Game& game)
        : MenuScreen(game), land_(game.looks.lands.at(0)), news_(game.archive.ask([](Store& store) {
              return News{store.unfinished(), store.statistics(Mode::endless).best,
                          store.daily_streak(local_day(current_time()))};
          })) {
        menu_.focus(std::nullopt);
    }

    void draw(DrawList& list) override {
        const Page page = page_of(list, game_.looks);
        // The title keeps to the sky, however large the interface is set.
        const double fit = std::min({1.0, page.size.x / 640, page.size.y / 720});
        draw_name({page.pen.scaled(fit), page.size / fit});

        Widgets ui = begin(page.pen.faded(0.3 + arrival()));
        const double half = std::min(page.size.x / 2 - 14, 420.0);
        draw_modes(ui, Bounds::around({page.size.x / 2, page.size.y - 104}, {half, 25}));
        draw_others(ui, Bounds::around({page.size.x / 2, page.size.y - 46}, {std::min(half, 350.0), 20}));
    }

private:
    struct News {
        std::optional<RunDraft> unfinished;
        int best = 0;
        int daily_streak = 0;
    };

    void handle_rest(const InputEvent& event) override {
        const bool pressed = event.type == InputEvent::Type::press;
        if (pressed && control_of(event.name, game_.settings()) == Control::jump) {
            game_.screens.pop_and_pass();
        } else if (engine::goes_back(event)) {
            menu_.focus(menu_.focused() ? std::nullopt : std::optional<std::size_t>(0));
        } else if (engine::confirms(event) || event.presses("pad_start")) {
            menu_.focus(0);
        } else if (event.presses("v") && event.control) {
            open_seed_entry(game_, game_.host.paste());
        } else if (pressed && event.name.size() == 1 && event.name[0] >= '0' && event.name[0] <= '9') {
            open_seed_entry(game_, event.name);
        }
    }

    void draw_name(const Page& page) const {
        const double middle = page.size.x / 2;
        const double top = page.size.y * 0.19;
        write_on_sky(page, words()["title.name"], {middle, top},
                     {.size = 104, .weight = Weight::bold, .align = Align::centre, .max_width = 580}, land_);
        write_on_sky(page, jump_prompt(game_), {middle, top + 92},
                     {.size = 27, .align = Align::centre, .max_width = page.size.x - 40}, land_);
        const News* news = news_.get();
        Phrase record = news != nullptr && news->best > 0 ? words().say("play.best", news->best) : Phrase{};
        if (news != nullptr && news->daily_streak > 0) {
            record.append(record.view().empty() ? "" : " · ");
            record.append(words().say("title.daily_streak", news->daily_streak));
        }
        write_on_sky(page, record, {middle, top + 134},
                     {.size = 21, .weight = Weight::bold, .align = Align::centre, .max_width = 600}, land_);
    }

    void draw_modes(Widgets& ui, const Bounds& row) {
        const auto cell = [&](std::size_t index) { return cell_of(row, index, 5, 10); };
        if (news_.get() != nullptr && news_.get()->unfinished) {
            const RunDraft& draft = *news_.get()->unfinished;
            ui.button(
                cell(0), words().say("menu.continue", draft.entry.score.points),
                [this, &draft] { continue_endless(game_, draft); }, Tone::primary);
        } else {
            ui.button(
                cell(0), words()["mode.endless"], [this] { game_.screens.pop(); }, Tone::primary);
        }
        ui.button(
            cell(1), words()["mode.daily"], [this] { start_daily(game_); }, Tone::solid);
        ui.button(
            cell(2), words()["mode.courses"], [this] { open_course_picker(game_); }, Tone::solid);
        ui.button(
            cell(3), words()["mode.practice"], [this] { offer_practice(game_); }, Tone::solid);
        ui.button(
            cell(4), words()["mode.dodge"], [this] { start_dodge(game_); }, Tone::solid);
    }

    void draw_others(Widgets& ui, const Bounds& row) {
        const auto cell = [&](std::size_t index) { return cell_of(row, index, 5, 8); };
        ui.button(
            cell(0), words()["menu.scores"], [this] { open_scores(game_); }, Tone::solid);
        ui.button(
            cell(1), words()["menu.seed"], [this] { open_seed_entry(game_, {}); }, Tone::solid);
        ui.button(
            cell(2), words()["menu.help"], [this] { open_help(game_); }, Tone::solid);
        ui.button(
            cell(3), words()["menu.settings"], [this] { open_settings(game_); }, Tone::solid);
        ui.button(
            cell(4), words()["menu.quit"], [this] { game_.host.quit(); }, Tone::solid);
    }

    static void offer_practice(Game& game) {
        const auto playground = [&game] { try_file(game, [&] { start_course(game, playground_path(game.folders)); }); };
        open_choice(
            game, game.words()["mode.practice"], game.words()["title.practice"],
            {{"mode.endless", [&game] { start_endless(game, {Mode::practice}); }}, {"menu.playground", playground}});
    }

    Land land_;
    Pending<News> news_;
};

} // namespace

void open_title(Game& game) {
    start_endless(game, {});
    game.screens.push(std::make_unique<TitleScreen>(game));
}

} // namespace hopstone
