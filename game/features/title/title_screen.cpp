#include "game/features/title/title.hpp"
#include "game/sim/sharing/contents.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/icons.hpp"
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
    TitleScreen(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, std::unique_ptr<Panel> daily_line)
        : MenuScreen(ui, "title"), host_(host), store_(store), folders_(folders), daily_line_(std::move(daily_line)) {
        menu_.clear_focus();
        reading_ = store.ask(&read_records).then([this](const Records& records) {
            records_ = records;
            host_.log("title", {{"can_continue", can_continue()}});
        });
    }

    void set_on_top(bool on_top) override {
        MenuScreen::set_on_top(on_top);
        if (on_top) {
            finding_draft_ = store_.executor()
                                 .run(engine::Lane::files, [folders = folders_] { return has_draft(folders); })
                                 .then([this](bool is_there) { has_draft_ = is_there; });
        }
    }

private:
    static constexpr double door_width = 220;
    static constexpr double door_height = 68;

    struct Records {
        std::optional<RunEntry> unfinished;
        int best = 0;
        int best_platform = 0;
    };

    static Records read_records(Store& store) {
        const std::vector<RunEntry> top = store.top({tables::endless, usual_rules().number}, 1);
        return {store.unfinished(), top.empty() ? 0 : top[0].score.points, top.empty() ? 0 : top[0].platform};
    }

    void advance(double /*now*/) override { daily_line_->update(); }

    [[nodiscard]] bool can_continue() const { return records_.unfinished.has_value(); }

    void handle_rest(const InputEvent& event) override {
        const std::string typed = event.type == InputEvent::Type::press ? start_of_seed(event) : "";
        const bool presses_jump = presses_control(event, Control::jump, ui_.settings());
        if (presses_jump && can_continue()) {
            // This asks what is to become of the unfinished run.
            ui_.go(route::Play{});
        } else if (presses_jump) {
            // By ear, the first jump has yet to be heard.
            ui_.settings().by_ear ? ui_.screens().pop() : ui_.screens().pop_and_pass();
        } else if (engine::goes_back(event)) {
            menu_.focused() != nullptr ? menu_.clear_focus() : menu_.focus_first();
        } else if (engine::confirms(event) || event.presses("pad_start")) {
            menu_.focus_first();
        } else if (is_paste(event)) {
            take_pasted(host_.paste());
        } else if (!typed.empty()) {
            ui_.go(route::CodeEntry{typed});
        }
    }

    void take_pasted(const std::string& text) {
        if (is_challenge_or_link(text)) {
            ui_.go(route::Pasted{text});
        } else {
            ui_.go(route::CodeEntry{text});
        }
    }

    [[nodiscard]] bool is_short() const { return page_size().y < 500; }

    Widget describe() override {
        const double margin = is_page_full(page_size()) ? space::gap : space::margin;
        // The name keeps to the sky, with the ball and its first jump in the room below.
        return ui::column(describe_icons(), ui::spacer(is_narrow(page_size()) ? 0.12 : 0), describe_name(),
                          ui::spacer(), describe_doors())
            .spaced(0)
            .padded({margin, margin});
    }

    [[nodiscard]] Widget describe_icons() const {
        const auto round = [this](std::string_view key, Widget::Painter sign, ui::Action open) {
            return ui::icon_button(id_of_key(key), words()[key], std::move(sign), std::move(open), Skin::floating)
                .focused_first(engine::FirstFocus::avoided);
        };
        const auto portrait = [ball = ui_.settings().ball](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_portrait(pen, size / 2.0 + Vec2{0, 1}, 13, ball);
        };
        return ui::row(round("menu.goals", portrait, going_to<route::Goals>()),
                       round("menu.scores", icon(Icon::scores), going_to<route::Scores>()),
                       round("menu.settings", icon(Icon::settings), going_to<route::Settings>()),
                       round("menu.more", icon(Icon::more), going_to<route::More>()))
            .packed(Place::end);
    }

    [[nodiscard]] Widget describe_name() const {
        const auto on_sky = [](Widget line) { return std::move(line).with_ink(Ink::on_backdrop).centred(); };
        const bool is_cramped = is_short() || page_size().x < 330;
        const double full_size = is_narrow(page_size()) ? type_size::score : type_size::logo;
        const double size = is_page_full(page_size()) ? type_size::body : type_size::large;
        Widget name = ui::column(on_sky(ui::heading(words()["title.name"], is_cramped ? type_size::figure : full_size)))
                          .spaced(space::tight);
        if (can_continue()) {
            const auto go_on = [this] { ui_.go(route::Continue{records_.unfinished->id}); };
            name.add(ui::button("continue", words().say("menu.continue", records_.unfinished->score.points), go_on,
                                Skin::primary)
                         .at_least({door_width - 2 * space::margin, engine::target_size})
                         .placed(Place::centre));
        } else if (ui_.settings().one_switch || ui_.settings().by_ear) {
            name.add(primary("menu.play", [this] { ui_.screens().pop(); })
                         .at_least({door_width - 2 * space::margin, engine::target_size})
                         .placed(Place::centre));
        } else {
            name.add(on_sky(ui::text(jump_prompt(ui_), size)));
        }
        if (records_.best > 0 && !is_short()) {
            name.add(on_sky(ui::strong(words().say("title.best", records_.best, records_.best_platform))));
        }
        return name;
    }

    [[nodiscard]] Widget door(std::string_view id, std::string_view key, Widget line, ui::Action open) const {
        const bool is_roomy = !is_short();
        Widget content =
            ui::column(ui::strong(words()[key], is_roomy ? type_size::large : type_size::body).centred().unbroken(),
                       is_roomy ? std::move(line) : Widget{});
        const double height = is_page_full(page_size()) ? engine::target_size : door_height;
        return ui::tile(id, std::move(content).spaced(0), std::move(open))
            .with_skin(Skin::floating)
            .padded({space::gap, space::gap})
            .at_least({engine::target_size, height});
    }

    [[nodiscard]] Widget describe_doors() const {
        const auto line = [this](std::string_view key) { return ui::note(words()[key]).centred(); };
        Widget daily = door("daily", "mode.daily", daily_line_->describe(), going_to<route::Daily>());
        Widget courses = door("courses", "mode.courses",
                              has_draft_ ? line("title.draft").with_ink(Ink::highlight) : line("title.courses"),
                              going_to<route::Courses>());
        Widget together = door("together", "menu.together", line("title.together"), going_to<route::Friends>());
        Widget adventure = door("adventure", "mode.adventure", line("title.adventure"), going_to<route::Adventure>());
        if (is_narrow(page_size())) {
            return ui::column(ui::equal_row(std::move(daily), std::move(adventure)),
                              ui::equal_row(std::move(courses), std::move(together)));
        }
        return ui::equal_row(std::move(daily), std::move(adventure), std::move(courses), std::move(together))
            .at_most_wide(4 * door_width + 3 * space::gap);
    }

    Host& host_;
    AsyncStore& store_;
    const Folders& folders_;
    std::unique_ptr<Panel> daily_line_;
    Records records_;
    bool has_draft_ = false;
    engine::Callback reading_;
    engine::Callback finding_draft_;
};

} // namespace

void open_title(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, std::unique_ptr<Panel> daily_line) {
    ui.forget_way_back();
    ui.screens().push(std::make_unique<TitleScreen>(ui, host, store, folders, std::move(daily_line)));
}

} // namespace hopstone
