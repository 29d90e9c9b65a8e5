#include "game/features/practice/practice.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {
namespace {

class DrillsScreen final : public MenuScreen {
public:
    explicit DrillsScreen(Ui& ui) : MenuScreen(ui, "drills") {}

    [[nodiscard]] std::optional<Route> route() const override { return route::Drills{}; }

private:
    [[nodiscard]] ui::Action starting(const route::Drill& drill) const {
        return [this, drill] { ui_.go(drill); };
    }

    [[nodiscard]] Widget choice(const route::Drill& drill) const {
        return ui::tile(drill_id(drill), ui::strong(drill_name(drill, words())).centred(), starting(drill));
    }

    Widget describe() override {
        const std::size_t columns = is_narrow(page_size()) ? 2 : 4;
        Widget kinds = ui::grid(columns);
        for (const JumpGroup group : all_jump_groups) {
            kinds.add(choice({group}));
        }
        Widget lands = ui::grid(is_narrow(page_size()) ? 2 : 3);
        for (std::size_t land = 0; land < land_names.size(); ++land) {
            lands.add(choice({static_cast<LandId>(land)}));
        }
        const auto practise_freely = [this] { ui_.go(route::Play{{.mode = &mode_named("practice")}}); };
        Widget own = ui::grid(is_narrow(page_size()) ? 1 : 2,
                              entry("group.misses", words()["about.misses"], starting({route::Drill::OwnMisses{}})),
                              entry("mode.practice", words()["about.practice"], practise_freely));
        return page({.header = header(words()["menu.drills"]),
                     .body = ui::column(std::move(own), ui::note(words()["practice.by_kind"]), std::move(kinds),
                                        ui::note(words()["practice.by_land"]), std::move(lands)),
                     .width = 760});
    }
};

} // namespace

void Practice::open_drills() {
    ui_.screens().push(std::make_unique<DrillsScreen>(ui_));
}

} // namespace hopstone
