#include "game/screens/career/goals_panel.hpp"
#include "game/screens/kit/controls.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

namespace {

/// What a key types, if a seed could begin with it. French keyboards have their digits under Shift.
std::string start_of_seed(const InputEvent& event) {
    std::string_view name = event.name;
    name.remove_prefix(name.starts_with("keypad ") ? 7 : 0);
    for (const std::string_view typed : {name, std::string_view(event.position)}) {
        if (typed.size() == 1 && typed[0] >= '0' && typed[0] <= '9') {
            return std::string(typed);
        }
    }
    return name == "j" ? "j" : "";
}

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store, PlayerProgress& progress)
        : MenuScreen(kit), navigator_(navigator), host_(host), progress_(progress), goals_(kit, progress),
          land_(kit.looks.lands.at(0)), records_(store.ask([](Store& store) {
              return Records{store.unfinished(), store.best_besides({.rules = newest_rules.number}, 0)};
          })) {
        menu_.focus(std::nullopt);
    }

    void update(double now) override {
        MenuScreen::update(now);
        goals_.update(now);
        if (now >= next_look_at_date_) {
            today_ = local_day(current_time());
            next_look_at_date_ = now + 1000;
        }
        if (known_ == nullptr && engine::is_ready(records_)) {
            known_ = &records_.get();
            host_.log("title", {{"can_continue", known_->unfinished.has_value()}});
        }
    }

private:
    struct Records {
        std::optional<RunEntry> unfinished;
        int best = 0;
    };

    [[nodiscard]] bool can_continue() const { return known_ != nullptr && known_->unfinished; }

    void handle_rest(const InputEvent& event) override {
        const std::string typed = event.type == InputEvent::Type::press ? start_of_seed(event) : "";
        const bool presses_jump = presses_control(event, Control::jump, kit_.settings);
        if (presses_jump && can_continue()) {
            // This asks what is to become of the unfinished run.
            navigator_.start({});
        } else if (presses_jump) {
            kit_.stack.pop_and_pass();
        } else if (engine::goes_back(event)) {
            menu_.focus(menu_.focused() ? std::nullopt : std::optional<std::size_t>(0));
        } else if (engine::confirms(event) || event.presses("pad_start")) {
            menu_.focus(0);
        } else if (event.presses("v") && event.control) {
            take_pasted(host_.paste());
        } else if (!typed.empty()) {
            navigator_.open_seed_entry(typed);
        }
    }

    void take_pasted(const std::string& text) {
        if (mentions_challenge(text) || board_link_in(text)) {
            navigator_.race_pasted(text);
        } else {
            navigator_.open_seed_entry(text);
        }
    }

    void compose(Sheet& sheet) const override {
        goals_.draw_confetti(sheet.page);
        // The title keeps to the sky, however large the interface is set.
        const double fit = std::min({1.0, sheet.page.size.x / 640, sheet.page.size.y / 720});
        const Page page{sheet.page.pen.scaled(fit), sheet.page.size / fit};
        // A newcomer sees a ball, and nothing to work for yet.
        const bool has_goals = progress_.has_played();
        const bool is_tall = page.size.y > 1000;
        // Where there is no room for the goals beside the name or above it, the name moves over.
        const double name_x = has_goals && !is_tall && page.size.x < 1230 ? (page.size.x + 350) / 2 : page.size.x / 2;
        draw_name(page, {name_x, has_goals && is_tall ? 330 : std::min(page.size.y * 0.17, 220.0)},
                  2 * (page.size.x - name_x) - 30);
        Widgets ui = begin(sheet, page.pen.faded(0.3 + arrival()));
        compose_buttons(ui, page.size);
        if (has_goals) {
            const Bounds panel = Bounds::from_corner({is_tall ? page.size.x / 2 - 230 : 22, 22},
                                                     {is_tall ? 460 : 332, GoalsPanel::height + 26});
            ui.pen().box(panel, ui.theme().card, 20);
            ui.tile(panel.grown(-4), [this] { navigator_.open_wardrobe(); });
            goals_.draw(ui, panel.min + Vec2{20, 12}, panel.size().x - 40);
        }
    }

    void draw_name(const Page& page, Vec2 at, double room) const {
        write_on_sky(page, words()["title.name"], at,
                     {.size = 104, .weight = Weight::bold, .align = Align::centre, .max_width = std::min(room, 500.0)},
                     land_);
        write_on_sky(page, can_continue() ? words().say("unfinished.title") : jump_prompt(kit_), at + Vec2{0, 86},
                     {.size = 27,
                      .align = Align::centre,
                      .max_width = std::min(room, progress_.has_played() && page.wide() ? 540 : room)},
                     land_);
        if (known_ != nullptr && known_->best > 0) {
            write_on_sky(page, words().say("play.best", known_->best), at + Vec2{0, 128},
                         {.size = 21, .weight = Weight::bold, .align = Align::centre}, land_);
        }
    }

    void compose_buttons(Widgets& ui, Vec2 page) const {
        constexpr double gap = 12;
        // A narrow page has the Daily on a row of its own.
        const bool one_row = page.x >= 880;
        const Bounds row = Bounds::around({page.x / 2, page.y - 62}, {one_row ? 410 : 290, 33});
        const Bounds rest{{row.min.x + (one_row ? 310 + gap : 0), row.min.y}, row.max};
        const Bounds daily = one_row ? Bounds::from_corner(row.min, {310, 66})
                                     : Bounds::around(row.centre() - Vec2{0, 66 + gap}, {155, 33});
        if (can_continue()) {
            const auto go_on = [this] { navigator_.continue_run(known_->unfinished->id); };
            ui.button(cell_of(rest, 0, 3, gap), words().say("menu.continue", known_->unfinished->score.points), go_on,
                      Tone::primary);
        }
        compose_daily(ui, daily);
        if (!can_continue()) {
            ui.button(
                cell_of(rest, 0, 3, gap), words()["mode.courses"], [this] { navigator_.open_course_picker(); },
                Tone::solid);
        }
        ui.button(
            cell_of(rest, 1, 3, gap), words()["menu.friends"], [this] { navigator_.open_friends(); }, Tone::solid);
        ui.button(
            cell_of(rest, 2, 3, gap), words()["menu.more"], [this] { navigator_.open_more(); }, Tone::solid);
    }

    void compose_daily(Widgets& ui, const Bounds& area) const {
        const Achievements& done = progress_.achievements();
        const Phrase streak = streak_text(done.streak_up_to(today_), words());
        ui.button(
            area, {}, [this] { navigator_.open_daily(); }, Tone::solid);
        const Vec2 left{area.min.x + 30, area.centre().y};
        engine::write(ui.pen(), words().say("daily.numbered", daily_number(today_)),
                      left - Vec2{0, streak.view().empty() ? 0 : 11},
                      {23, ui.theme().text, Weight::bold, Align::left, 150});
        engine::write(ui.pen(), streak, left + Vec2{0, 15}, {.size = 15, .colour = ui.theme().quiet, .max_width = 150});
        for (int medal = 0; medal < 3; ++medal) {
            draw_medal(ui.pen(), {area.max.x - 108 + 34 * medal, area.centre().y}, 14, medal,
                       done.medal_on(today_) > medal);
        }
    }

    Navigator& navigator_;
    Host& host_;
    PlayerProgress& progress_;
    GoalsPanel goals_;
    Land land_;
    std::shared_future<Records> records_;
    const Records* known_ = nullptr;
    Day today_ = local_day(current_time());
    double next_look_at_date_ = 0;
};

} // namespace

std::unique_ptr<engine::Screen> title_screen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store,
                                             PlayerProgress& progress) {
    return std::make_unique<TitleScreen>(kit, navigator, host, store, progress);
}

} // namespace hopstone
