#include "game/screens/catalogue.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/replay_offer.hpp"
#include "game/screens/run_text.hpp"
#include "game/screens/screens.hpp"
#include "game/screens/statistics_panel.hpp"

namespace hopstone {
namespace {

class ScoresScreen final : public MenuScreen {
public:
    explicit ScoresScreen(Game& game) : MenuScreen(game) {}

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top) {
            show(mode_, period_);
        }
    }

    void update(double /*now*/) override {
        if (const Table* table = asked_ ? asked_->get() : nullptr) {
            table_ = *table;
            asked_.reset();
            game_.refresh();
        }
        if (const auto* answer = chosen_ ? chosen_->get() : nullptr) {
            const std::optional<RunDraft> draft = *answer;
            chosen_.reset();
            if (draft) {
                try_file(game_, [&] { offer_replay(game_, draft->replay(), true); });
            }
        }
    }

    void draw(DrawList& list) override {
        const Page page = page_of(list, game_.looks);
        const Vec2 size = page.wide() ? Vec2{1000, 620} : Vec2{620, 1080};
        Widgets ui = begin_card(page, size);
        const Bounds tabs = Bounds::from_corner({24, 82}, {size.x - 48, 44});
        for (std::size_t i = 0; i < tables.size(); ++i) {
            const Mode mode = tables.at(i);
            ui.tab(cell_of(tabs, i, tables.size(), 2), words().in("mode", name_of(mode)), mode == mode_,
                   [this, mode] { show(mode, period_); });
        }
        draw_table(ui, Bounds::from_corner({28, 140}, {page.wide() ? 470 : size.x - 56, 40}));
        draw_statistics(ui, page.wide() ? Vec2{530, 150} : Vec2{(size.x - statistics_size.x) / 2, 612}, table_.mode,
                        table_.statistics, words());
        const std::string& name = game_.settings().name;
        ui.link(Bounds::from_corner({size.x - 360, 23}, {206, 42}), name.empty() ? words()["menu.add_name"] : name,
                [this] { open_name_entry(game_); });
        heading(ui, words()["menu.scores"], size.x);
    }

private:
    static constexpr std::array tables{Mode::endless, Mode::daily,    Mode::courses,
                                       Mode::dodge,   Mode::assisted, Mode::assisted_dodge};
    static constexpr std::array<std::string_view, 3> periods{"today", "week", "all_time"};
    static constexpr std::int64_t rows = 10;

    struct Table {
        Mode mode = Mode::endless;
        std::vector<RunEntry> runs;
        Statistics statistics;
    };

    void show(Mode mode, std::size_t period) {
        mode_ = mode;
        period_ = period;
        asked_ = game_.archive.ask([mode, period](Store& store) {
            const Day today = local_day(current_time());
            return Table{mode,
                         period == 2 ? store.top(mode, rows)
                                     : store.top_between(mode, period == 0 ? today : start_of_week(today), today, rows),
                         store.statistics(mode)};
        });
    }

    void draw_table(Widgets& ui, const Bounds& head) {
        for (std::size_t i = 0; i < periods.size(); ++i) {
            ui.tab(cell_of(head, i, periods.size(), 4), words().in("scores", periods.at(i)), i == period_,
                   [this, i] { show(mode_, i); });
        }
        for (std::size_t i = 0; i < table_.runs.size(); ++i) {
            RunEntry run = table_.runs[i];
            const Bounds row = head.moved({0, 50 + 40 * static_cast<double>(i)});
            if (run.mode == Mode::courses) {
                run.name = title_of_course(run.course);
            } else {
                ui.tile(row, [this, id = run.id] {
                    chosen_ = game_.archive.ask([id](Store& store) { return store.load(id); });
                });
            }
            draw_run_row(ui, row, i + 1, run, false, words());
        }
        if (table_.runs.empty()) {
            engine::write(ui.pen(), words()["scores.empty"], head.centre() + Vec2{0, 200},
                          {20, ui.theme().quiet, Weight::regular, Align::centre, head.size().x});
        }
    }

    const std::string& title_of_course(const std::string& id) {
        const auto [entry, added] = course_titles_.try_emplace(id);
        if (added) {
            Course course;
            for (const std::string& path : shipped_courses(game_.folders)) {
                course = course_id(game_.folders, path) == id ? load_course(path) : course;
            }
            entry->second = course_name(words(), id, course);
        }
        return entry->second;
    }

    Mode mode_ = Mode::endless;
    std::size_t period_ = 2;
    /// The last answer stays on show until the next has come.
    Table table_;
    std::optional<Pending<Table>> asked_;
    std::optional<Pending<std::optional<RunDraft>>> chosen_;
    std::map<std::string, std::string> course_titles_;
};

} // namespace

void open_scores(Game& game) {
    game.screens.push(std::make_unique<ScoresScreen>(game));
}

} // namespace hopstone
