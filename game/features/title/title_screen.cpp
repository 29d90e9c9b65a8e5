#include "game/features/title/title.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/handover.hpp"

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
    TitleScreen(Ui& ui, Host& host, AsyncStore& store, const ProgressCache& progress,
                std::unique_ptr<Panel> daily_button, const MakePanel& make_goals)
        : MenuScreen(ui), host_(host), progress_(progress), celebration_(ui), daily_button_(std::move(daily_button)),
          goals_(make_goals(celebration_)), land_(ui.looks().lands.at(0)) {
        menu_.focus(std::nullopt);
        reading_ = store.ask(&read_records).then([this](const Records& records) {
            records_ = records;
            host_.log("title", {{"can_continue", can_continue()}});
        });
    }

    void update(double now) override {
        MenuScreen::update(now);
        celebration_.update(now);
        daily_button_->update();
        goals_->update();
    }

private:
    struct Records {
        std::optional<RunEntry> unfinished;
        int best = 0;
    };

    static Records read_records(Store& store) {
        return {store.unfinished(), store.best_besides({tables::endless, usual_rules().number}, 0)};
    }

    [[nodiscard]] bool can_continue() const { return records_.unfinished.has_value(); }

    void handle_rest(const InputEvent& event) override {
        const std::string typed = event.type == InputEvent::Type::press ? start_of_seed(event) : "";
        const bool presses_jump = presses_control(event, Control::jump, ui_.settings());
        if (presses_jump && can_continue()) {
            // This asks what is to become of the unfinished run.
            ui_.go(route::Play{});
        } else if (presses_jump) {
            ui_.screens().pop_and_pass();
        } else if (engine::goes_back(event)) {
            menu_.focus(menu_.focused() ? std::nullopt : std::optional<std::size_t>(0));
        } else if (engine::confirms(event) || event.presses("pad_start")) {
            menu_.focus(0);
        } else if (is_paste(event)) {
            take_pasted(host_.paste());
        } else if (!typed.empty()) {
            ui_.go(route::SeedEntry{typed});
        }
    }

    void take_pasted(const std::string& text) {
        if (mentions_challenge(text) || board_link_in(text)) {
            ui_.go(route::Pasted{text});
        } else {
            ui_.go(route::SeedEntry{text});
        }
    }

    void compose(Sheet& sheet) override {
        celebration_.draw(sheet.page);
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
        Widgets widgets = begin(sheet, page.pen.faded(0.3 + arrival()));
        compose_buttons(widgets, page.size);
        if (has_goals) {
            const Bounds panel = Bounds::from_corner({is_tall ? page.size.x / 2 - 230 : 22, 22},
                                                     {is_tall ? 460 : 332, goals_->height() + 26});
            widgets.pen().box(panel, widgets.theme().card, 20);
            widgets.tile(panel.grown(-4), going_to<route::Goals>());
            goals_->compose(widgets, {panel.min + Vec2{20, 12}, panel.max - Vec2{20, 14}});
        }
    }

    void draw_name(const Page& page, Vec2 at, double room) const {
        write_on_sky(page, words()["title.name"], at,
                     {.size = 104, .weight = Weight::bold, .align = Align::centre, .max_width = std::min(room, 500.0)},
                     land_);
        write_on_sky(page, can_continue() ? words().say("unfinished.title") : jump_prompt(ui_), at + Vec2{0, 86},
                     {.size = 27,
                      .align = Align::centre,
                      .max_width = std::min(room, progress_.has_played() && page.wide() ? 540 : room)},
                     land_);
        if (records_.best > 0) {
            write_on_sky(page, words().say("play.best", records_.best), at + Vec2{0, 128},
                         {.size = 21, .weight = Weight::bold, .align = Align::centre}, land_);
        }
    }

    void compose_buttons(Widgets& widgets, Vec2 page) const {
        constexpr double gap = 12;
        // A narrow page has the Daily on a row of its own.
        const bool one_row = page.x >= 880;
        const Bounds row = Bounds::around({page.x / 2, page.y - 62}, {one_row ? 410 : 290, 33});
        const Bounds rest{{row.min.x + (one_row ? 310 + gap : 0), row.min.y}, row.max};
        const Bounds daily = one_row ? Bounds::from_corner(row.min, {310, 66})
                                     : Bounds::around(row.centre() - Vec2{0, 66 + gap}, {155, 33});
        if (can_continue()) {
            const auto go_on = [this] { ui_.go(route::Continue{records_.unfinished->id}); };
            widgets.button(cell_of(rest, 0, 3, gap), words().say("menu.continue", records_.unfinished->score.points),
                           go_on, Tone::primary);
        }
        daily_button_->compose(widgets, daily);
        if (!can_continue()) {
            widgets.button(cell_of(rest, 0, 3, gap), words()["mode.courses"], going_to<route::Courses>(), Tone::solid);
        }
        widgets.button(cell_of(rest, 1, 3, gap), words()["menu.friends"], going_to<route::Friends>(), Tone::solid);
        widgets.button(cell_of(rest, 2, 3, gap), words()["menu.more"], going_to<route::More>(), Tone::solid);
    }

    Host& host_;
    const ProgressCache& progress_;
    Celebration celebration_;
    std::unique_ptr<Panel> daily_button_;
    std::unique_ptr<Panel> goals_;
    Land land_;
    Records records_;
    engine::Callback reading_;
};

} // namespace

void open_title(Ui& ui, Host& host, AsyncStore& store, const ProgressCache& progress,
                std::unique_ptr<Panel> daily_button, const MakePanel& make_goals) {
    ui.screens().push(std::make_unique<TitleScreen>(ui, host, store, progress, std::move(daily_button), make_goals));
}

} // namespace hopstone
