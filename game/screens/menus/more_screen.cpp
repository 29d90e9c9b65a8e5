#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {

namespace {

class MoreScreen final : public MenuScreen {
public:
    MoreScreen(const Kit& kit, Navigator& navigator, Host& host, const Folders& folders)
        : MenuScreen(kit), navigator_(navigator), host_(host), playground_(folders.playground()) {}

private:
    struct Entry {
        std::string_view name;
        std::function<void()> choose;
    };

    /// A new mode needs one more line here.
    [[nodiscard]] std::vector<Entry> modes() const {
        return {
            {"courses", [this] { navigator_.open_course_picker(); }},
            {"practice", [this] { offer_practice(); }},
            starter("dodge"),
            {"classic", [this] { navigator_.start({.rules = classic_rules}); }},
            {"seed", [this] { navigator_.open_seed_entry({}); }},
        };
    }

    [[nodiscard]] std::vector<Entry> others() const {
        return {
            {"goals", [this] { navigator_.open_wardrobe(); }},
            {"scores", [this] { navigator_.open_scores(); }},
            {"help", [this] { navigator_.open_help(); }},
            {"settings", [this] { navigator_.open_settings(); }},
            way_out(),
        };
    }

    /// A page is left by closing it, and on a phone nothing can be dropped on it.
    [[nodiscard]] Entry way_out() const {
        if (Browser* browser = host_.browser()) {
            return {"open", [browser] { browser->pick_file(); }};
        }
        return {"quit", [this] { host_.quit(); }};
    }

    [[nodiscard]] Entry starter(std::string_view name) const {
        return {name, [&navigator = navigator_, name] { navigator.start({.mode = &mode_named(name)}); }};
    }

    void offer_practice() const {
        open_choice(kit_, words()["mode.practice"], words()["title.practice"],
                    {{"mode.endless", starter("practice").choose},
                     {"menu.playground", [this] { navigator_.start_course(playground_); }}});
    }

    void compose(Sheet& sheet) const override {
        constexpr double width = 580;
        Widgets ui =
            begin_card(sheet, {width, 112 + 66 * static_cast<double>(std::max(modes_.size(), others_.size()))});
        const auto cell = [](std::size_t row, std::size_t column) {
            return cell_of(Bounds::from_corner({30, 92 + 66 * static_cast<double>(row)}, {width - 60, 54}), column, 2,
                           16);
        };
        for (std::size_t i = 0; i < modes_.size(); ++i) {
            ui.button(cell(i, 0), mode_label(modes_[i].name, words()), modes_[i].choose);
        }
        for (std::size_t i = 0; i < others_.size(); ++i) {
            ui.button(cell(i, 1), words().in("menu", others_[i].name), others_[i].choose);
        }
        heading(ui, words()["title.name"], width);
    }

    Navigator& navigator_;
    Host& host_;
    std::string playground_;
    std::vector<Entry> modes_ = modes();
    std::vector<Entry> others_ = others();
};

} // namespace

std::unique_ptr<engine::Screen> more_screen(const Kit& kit, Navigator& navigator, Host& host, const Folders& folders) {
    return std::make_unique<MoreScreen>(kit, navigator, host, folders);
}

} // namespace hopstone
