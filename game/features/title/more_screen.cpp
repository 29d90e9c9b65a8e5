#include "game/features/title/title.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

class MoreScreen final : public MenuScreen {
public:
    MoreScreen(Ui& ui, Host& host, const Folders& folders)
        : MenuScreen(ui, "more"), host_(host), playground_(folders.playground()) {}

    [[nodiscard]] std::optional<Route> route() const override { return route::More{}; }

private:
    /// A new mode needs one more line in describe().
    [[nodiscard]] Widget mode(std::string_view name, const Setup& setup) const {
        const Phrase about = Phrase::format("about.{}", name);
        return entry(name, mode_label(name, words()), words().has(about) ? words()[about] : "",
                     [this, setup] { ui_.go(route::Play{setup}); });
    }

    [[nodiscard]] Widget item(std::string_view key, ui::Action activate) const {
        return entry(key, words().in("about", id_of_key(key)), std::move(activate));
    }

    /// A page is left by closing it, and on a phone nothing can be dropped on it.
    [[nodiscard]] Widget quit_or_open() const {
        if (Browser* browser = host_.browser()) {
            return item("menu.open", [browser] { browser->pick_file(); });
        }
        return item("menu.quit", [this] { host_.quit(); });
    }

    Widget describe() override {
        Widget entries = ui::grid(is_narrow(page_size()) ? 1 : 2, item("menu.drills", going_to<route::Drills>()),
                                  item("menu.coach", going_to<route::Coach>()),
                                  item("menu.playground", [this] { ui_.go(route::CourseAt{playground_}); }),
                                  mode("dodge", {.mode = &mode_named("dodge")}));
        for (const Ruleset& rules : all_rulesets()) {
            if (rules.number != usual_rules().number && rules.ranks(tables::endless)) {
                entries.add(mode(rules.name, {.rules = rules}));
            }
        }
        entries.add(item("menu.help", going_to<route::Help>()));
        entries.add(quit_or_open());
        return page({.header = header(words()["menu.more"]), .body = std::move(entries), .width = 680});
    }

    Host& host_;
    std::string playground_;
};

} // namespace

void open_more(Ui& ui, Host& host, const Folders& folders) {
    ui.screens().push(std::make_unique<MoreScreen>(ui, host, folders));
}

} // namespace hopstone
