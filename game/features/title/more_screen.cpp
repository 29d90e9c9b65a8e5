#include "game/features/title/title.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class MoreScreen final : public MenuScreen {
public:
    MoreScreen(Ui& ui, Host& host, const Folders& folders)
        : MenuScreen(ui), host_(host), playground_(folders.playground()) {}

private:
    struct Entry {
        std::string_view name;
        std::function<void()> choose;
    };

    [[nodiscard]] std::function<void()> playing(const Setup& setup) const {
        return [this, setup] { ui_.go(route::Play{setup}); };
    }

    /// A new mode needs one more line here.
    [[nodiscard]] std::vector<Entry> modes() const {
        std::vector<Entry> entries{
            {"courses", going_to<route::Courses>()},
            {"practice", [this] { offer_practice(); }},
            {"dodge", playing({.mode = &mode_named("dodge")})},
        };
        for (const Ruleset& rules : all_rulesets()) {
            if (rules.number != usual_rules().number) {
                entries.push_back({rules.name, playing({.rules = rules})});
            }
        }
        entries.push_back({"seed", going_to<route::SeedEntry>()});
        return entries;
    }

    [[nodiscard]] std::vector<Entry> others() const {
        return {
            {"goals", going_to<route::Goals>()},
            {"scores", going_to<route::Scores>()},
            {"help", going_to<route::Help>()},
            {"settings", going_to<route::Settings>()},
            quit_or_open(),
        };
    }

    /// A page is left by closing it, and on a phone nothing can be dropped on it.
    [[nodiscard]] Entry quit_or_open() const {
        if (Browser* browser = host_.browser()) {
            return {"open", [browser] { browser->pick_file(); }};
        }
        return {"quit", [this] { host_.quit(); }};
    }

    void offer_practice() const {
        open_choice(ui_, words()["mode.practice"], words()["title.practice"],
                    {{"mode.endless", playing({.mode = &mode_named("practice")})},
                     {"menu.playground", [this] { ui_.go(route::CourseAt{playground_}); }}});
    }

    void compose(Sheet& sheet) override {
        constexpr double width = 580;
        Widgets widgets =
            begin_card(sheet, {width, 112 + 66 * static_cast<double>(std::max(modes_.size(), others_.size()))});
        const auto cell = [](std::size_t row, std::size_t column) {
            return cell_of(Bounds::from_corner({30, 92 + 66 * static_cast<double>(row)}, {width - 60, 54}), column, 2,
                           16);
        };
        for (std::size_t i = 0; i < modes_.size(); ++i) {
            widgets.button(cell(i, 0), mode_label(modes_[i].name, words()), modes_[i].choose);
        }
        for (std::size_t i = 0; i < others_.size(); ++i) {
            widgets.button(cell(i, 1), words().in("menu", others_[i].name), others_[i].choose);
        }
        heading(widgets, words()["title.name"], width);
    }

    Host& host_;
    std::string playground_;
    std::vector<Entry> modes_ = modes();
    std::vector<Entry> others_ = others();
};

} // namespace

void open_more(Ui& ui, Host& host, const Folders& folders) {
    ui.screens().push(std::make_unique<MoreScreen>(ui, host, folders));
}

} // namespace hopstone
