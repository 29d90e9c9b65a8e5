#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/controls.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/stage/wording.hpp"

namespace hopstone {
namespace {

class TitleScreen final : public MenuScreen {
public:
    TitleScreen(const Kit& kit, Navigator& navigator, Host& host, Archive& archive, const Folders& folders)
        : MenuScreen(kit), navigator_(navigator), host_(host), playground_(folders.playground()),
          land_(kit.looks.lands.at(0)), records_(archive.ask([](Store& store) {
              return Records{store.unfinished(), store.best_besides({.rules = newest_rules.number}, 0),
                             store.daily_streak(local_day(current_time()))};
          })) {
        menu_.focus(std::nullopt);
    }

    void update(double now) override {
        MenuScreen::update(now);
        if (known_ == nullptr && engine::is_ready(records_)) {
            known_ = &records_.get();
            host_.log("title", {{"can_continue", known_->unfinished.has_value()}});
        }
    }

private:
    struct Records {
        std::optional<RunEntry> unfinished;
        int best = 0;
        int daily_streak = 0;
    };

    struct Entry {
        std::string_view name;
        std::function<void()> choose;
    };

    /// The buttons after Endless. A new mode needs one more line here.
    [[nodiscard]] std::vector<Entry> modes() const {
        return {
            starter("daily"),
            {"courses", [this] { navigator_.open_course_picker(); }},
            {"practice", [this] { offer_practice(); }},
            starter("dodge"),
            {"classic", [this] { navigator_.start({.rules = classic_rules}); }},
        };
    }

    [[nodiscard]] std::vector<Entry> others() const {
        return {
            {"scores", [this] { navigator_.open_scores(); }},
            {"seed", [this] { navigator_.open_seed_entry({}); }},
            {"help", [this] { navigator_.open_help(); }},
            {"settings", [this] { navigator_.open_settings(); }},
            {"quit", [this] { host_.quit(); }},
        };
    }

    [[nodiscard]] Entry starter(std::string_view name) const {
        return {name, [&navigator = navigator_, name] { navigator.start({.mode = &mode_named(name)}); }};
    }

    void offer_practice() const {
        open_choice(kit_, words()["mode.practice"], words()["title.practice"],
                    {{"mode.endless", starter("practice").choose},
                     {"menu.playground", [this] { navigator_.start_course(playground_); }}});
    }

    void handle_rest(const InputEvent& event) override {
        const bool is_digit = event.name.size() == 1 && event.name[0] >= '0' && event.name[0] <= '9';
        if (presses_control(event, Control::jump, kit_.settings)) {
            kit_.stack.pop_and_pass();
        } else if (engine::goes_back(event)) {
            menu_.focus(menu_.focused() ? std::nullopt : std::optional<std::size_t>(0));
        } else if (engine::confirms(event) || event.presses("pad_start")) {
            menu_.focus(0);
        } else if (event.presses("v") && event.control) {
            navigator_.open_seed_entry(host_.paste());
        } else if ((event.type == InputEvent::Type::press && is_digit) || event.presses("j")) {
            navigator_.open_seed_entry(event.name);
        }
    }

    void compose(Sheet& sheet) const override {
        const Page& page = sheet.page;
        // The title keeps to the sky, however large the interface is set.
        const double fit = std::min({1.0, page.size.x / 640, page.size.y / 720});
        draw_name({page.pen.scaled(fit), page.size / fit});

        Widgets ui = begin(sheet, page.pen.faded(0.3 + arrival()));
        const double half = std::min(page.size.x / 2 - 14, 470.0);
        compose_modes(ui, Bounds::around({page.size.x / 2, page.size.y - 104}, {half, 25}));
        const Bounds row = Bounds::around({page.size.x / 2, page.size.y - 46}, {std::min(half, 350.0), 20});
        for (std::size_t i = 0; i < others_.size(); ++i) {
            ui.button(cell_of(row, i, others_.size(), 8), words().in("menu", others_[i].name), others_[i].choose,
                      Tone::solid);
        }
    }

    void draw_name(const Page& page) const {
        const double middle = page.size.x / 2;
        const double top = page.size.y * 0.19;
        write_on_sky(page, words()["title.name"], {middle, top},
                     {.size = 104, .weight = Weight::bold, .align = Align::centre, .max_width = 580}, land_);
        write_on_sky(page, jump_prompt(kit_), {middle, top + 92},
                     {.size = 27, .align = Align::centre, .max_width = page.size.x - 40}, land_);
        if (known_ != nullptr) {
            const Phrase best = known_->best > 0 ? words().say("play.best", known_->best) : Phrase{};
            const Phrase streak =
                known_->daily_streak > 0 ? words().say("title.daily_streak", known_->daily_streak) : Phrase{};
            write_on_sky(page, side_by_side(best, streak), {middle, top + 134},
                         {.size = 21, .weight = Weight::bold, .align = Align::centre, .max_width = 600}, land_);
        }
    }

    void compose_modes(Widgets& ui, const Bounds& row) const {
        const auto cell = [&](std::size_t index) { return cell_of(row, index, modes_.size() + 1, 10); };
        if (known_ != nullptr && known_->unfinished) {
            const auto go_on = [this] { navigator_.continue_run(known_->unfinished->id); };
            ui.button(cell(0), words().say("menu.continue", known_->unfinished->score.points), go_on, Tone::primary);
        } else {
            const auto play = [this] { kit_.stack.pop(); };
            ui.button(cell(0), words()["mode.endless"], play, Tone::primary);
        }
        for (std::size_t i = 0; i < modes_.size(); ++i) {
            ui.button(cell(i + 1), mode_label(modes_[i].name, words()), modes_[i].choose, Tone::solid);
        }
    }

    Navigator& navigator_;
    Host& host_;
    std::string playground_;
    Land land_;
    std::shared_future<Records> records_;
    const Records* known_ = nullptr;
    std::vector<Entry> modes_ = modes();
    std::vector<Entry> others_ = others();
};

} // namespace

std::unique_ptr<engine::Screen> title_screen(const Kit& kit, Navigator& navigator, Host& host, Archive& archive,
                                             const Folders& folders) {
    return std::make_unique<TitleScreen>(kit, navigator, host, archive, folders);
}

} // namespace hopstone
