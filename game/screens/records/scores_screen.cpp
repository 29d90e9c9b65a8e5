#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/records/records.hpp"
#include "game/screens/records/run_row.hpp"
#include "game/screens/records/statistics_panel.hpp"
#include "game/store/period_statistics.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

enum class Period : std::uint8_t { today, week, all_time };
constexpr std::array<std::string_view, 3> period_names{"today", "week", "all_time"};
constexpr std::int64_t rows_shown = 10;

/// One table, as the screen shows it.
struct Board {
    Table table = tables::endless;
    Period period = Period::all_time;
    std::vector<RunEntry> runs{};
    Statistics statistics{};
    /// The courses that the runs are of, by their ids.
    std::map<std::string, Course> courses{};
    /// Whether every run of Endless is a Classic one.
    bool has_only_classic = false;
};

Board read_board(Store& store, const Folders& folders, const Ranking& ranking, Period period) {
    const Day today = local_day(current_time());
    const Day first = period == Period::today ? today : start_of_week(today);
    Board board{.table = ranking.table,
                .period = period,
                .runs = period == Period::all_time ? store.top(ranking, rows_shown)
                                                   : store.top_between(ranking, first, today, rows_shown),
                .statistics = period == Period::all_time ? store.statistics(ranking)
                                                         : statistics_between(store, ranking, first, today)};
    const auto has_runs = [&](const Ruleset& rules) { return !store.top({tables::endless, rules.number}, 1).empty(); };
    board.has_only_classic = has_runs(classic_rules) && !has_runs(newest_rules);
    for (const RunEntry& run : board.runs) {
        if (!run.course.empty()) {
            board.courses[run.course] = course_with_id(folders, run.course).value_or(Course{});
        }
    }
    return board;
}

class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(const Kit& kit, Navigator& navigator, AsyncStore& store, const Folders& folders)
        : MenuScreen(kit), navigator_(navigator), show_([this, &store, folders](Ranking ranking, Period period) {
              ranking_ = ranking;
              period_ = period;
              next_board_ = store.ask([=](Store& store) { return read_board(store, folders, ranking, period); });
          }) {}

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top) {
            show_(ranking_, period_);
        }
    }

    void update(double now) override {
        MenuScreen::update(now);
        if (engine::is_ready(next_board_)) {
            board_ = std::exchange(next_board_, {}).get();
            kit_.display.refresh();
            // Those who played before there were other rules should not find an empty table.
            if (std::exchange(is_first_board_, false) && board_.has_only_classic && !shows_classic_) {
                swap_rules_();
            }
        }
    }

private:
    [[nodiscard]] Ranking ranking_in(const Table& table) const {
        return {table, is_of_endless_course(table) && !shows_classic_ ? newest_rules.number : classic_rules.number};
    }

    void compose_rules(Widgets& ui, const Bounds& area) const {
        if (is_of_endless_course(ranking_.table)) {
            ui.tab(area, words()["mode.classic"], shows_classic_, swap_rules_);
        }
    }

    void compose(Sheet& sheet) const override {
        const bool wide = sheet.page.wide();
        const Vec2 size = wide ? Vec2{1000, 620} : Vec2{620, 1080};
        Widgets ui = begin_card(sheet, size);

        const Bounds tabs = Bounds::from_corner({24, 82}, {size.x - 48, 44});
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            ui.tab(cell_of(tabs, i, tables_.size(), 2), mode_label(tables_[i].name, words()),
                   tables_[i] == ranking_.table, [this, i] { show_(ranking_in(tables_[i]), period_); });
        }
        compose_table(ui, Bounds::from_corner({28, 140}, {wide ? 470 : size.x - 56, 40}));
        draw_statistics(ui, wide ? Vec2{530, 150} : Vec2{(size.x - statistics_size.x) / 2, 612}, board_.table.unit,
                        board_.statistics, board_.period != Period::all_time, words());

        const std::string& name = kit_.settings.name;
        compose_rules(ui, Bounds::from_corner({size.x - 424, 23}, {110, 42}));
        ui.link(Bounds::from_corner({size.x - 310, 23}, {156, 42}), name.empty() ? words()["menu.add_name"] : name,
                [this] { navigator_.open_name_entry(); });
        heading(ui, words()["menu.scores"], size.x);
    }

    void compose_table(Widgets& ui, const Bounds& head) const {
        for (std::size_t i = 0; i < period_names.size(); ++i) {
            const auto period = static_cast<Period>(i);
            ui.tab(cell_of(head, i, period_names.size(), 4), words().in("scores", period_names.at(i)),
                   period == period_, [this, period] { show_(ranking_, period); });
        }
        for (std::size_t i = 0; i < board_.runs.size(); ++i) {
            RunEntry run = board_.runs[i];
            const Bounds row = head.moved({0, 50 + 40 * static_cast<double>(i)});
            ui.tile(row, [this, id = run.id] { navigator_.offer_run(id); });
            if (!run.course.empty()) {
                run.name = course_name(words(), run.course, board_.courses.at(run.course));
            }
            draw_run_row(ui, row, i + 1, run, false, words());
        }
        if (board_.runs.empty()) {
            engine::write(ui.pen(), words()["scores.empty"], head.centre() + Vec2{0, 200},
                          {20, ui.theme().quiet, Weight::regular, Align::centre, head.size().x});
        }
    }

    Navigator& navigator_;
    std::function<void(Ranking, Period)> show_;
    std::vector<Table> tables_ = all_tables();
    bool shows_classic_ = false;
    bool is_first_board_ = true;
    Ranking ranking_{.rules = newest_rules.number};
    std::function<void()> swap_rules_ = [this] {
        shows_classic_ = !shows_classic_;
        show_(ranking_in(ranking_.table), period_);
    };
    Period period_ = Period::all_time;
    /// The last answer stays on show until the next has come.
    Board board_;
    std::shared_future<Board> next_board_;
};

} // namespace

std::unique_ptr<engine::Screen> scores_screen(const Kit& kit, Navigator& navigator, AsyncStore& store,
                                              const Folders& folders) {
    return std::make_unique<ScoresScreen>(kit, navigator, store, folders);
}

} // namespace hopstone
