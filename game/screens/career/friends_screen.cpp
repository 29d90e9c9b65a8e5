#include "game/modes/player_name.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/stage/wording.hpp"

namespace hopstone {

namespace {

class FriendsScreen final : public MenuScreen {
public:
    FriendsScreen(const Kit& kit, Navigator& navigator, Host& host, Archive& archive)
        : MenuScreen(kit), navigator_(navigator), host_(host),
          asked_(archive.ask([](Store& store) { return store.rivals(rivals_shown); })) {}

    void update(double now) override {
        MenuScreen::update(now);
        if (engine::is_ready(asked_)) {
            rivals_ = std::exchange(asked_, {}).get();
            kit_.display.refresh();
        }
    }

private:
    static constexpr std::int64_t rivals_shown = 7;
    static constexpr double width = 600;

    void compose(Sheet& sheet) const override {
        const Lettering body{.size = 18, .colour = palette::lilac, .max_width = width - 64};
        const double list_top = 196 + engine::paragraph_height(sheet.page.pen, words()["friends.how"], body);
        Widgets ui = begin_card(
            sheet, {width, list_top + 48 * static_cast<double>(rivals_.size()) + (rivals_.empty() ? 0 : 22)});
        const Bounds buttons = Bounds::from_corner({30, 90}, {width - 60, 60});
        ui.button(
            cell_of(buttons, 0, 3, 12), words()["mode.party"], [this] { navigator_.open_party(); }, Tone::primary);
        ui.button(cell_of(buttons, 1, 3, 12), words()["board.title"], [this] { navigator_.open_board(); });
        ui.button(cell_of(buttons, 2, 3, 12), words()["friends.paste"],
                  [this] { paste_into(host_, [this](const std::string& text) { navigator_.race_pasted(text); }); });
        engine::write_paragraph(ui.pen(), words()["friends.how"], {32, 184}, body);
        for (std::size_t i = 0; i < rivals_.size(); ++i) {
            const RivalTally& rival = rivals_[i];
            const Bounds row = Bounds::from_corner({26, list_top + 48 * static_cast<double>(i)}, {width - 52, 44});
            ui.tile(
                row, [this, challenge = rival.challenge] { navigator_.race_pasted(challenge); }, 0.05);
            engine::write(ui.pen(), rival_name(clean_name(rival.name), words()), {row.min.x + 16, row.centre().y},
                          {20, ui.theme().text, Weight::bold, Align::left, 260});
            engine::write(ui.pen(),
                          words().say(rival.tied > 0 ? "friends.tally_with_ties" : "friends.tally", rival.won,
                                      rival.lost, rival.tied),
                          {row.max.x - 16, row.centre().y},
                          {18, rival.won > rival.lost ? ui.theme().highlight : ui.theme().quiet, Weight::regular,
                           Align::right, 240});
        }
        heading(ui, words()["menu.friends"], width);
    }

    void handle_rest(const InputEvent& event) override {
        if (event.presses("v") && event.control) {
            navigator_.race_pasted(host_.paste());
        } else {
            MenuScreen::handle_rest(event);
        }
    }

    Navigator& navigator_;
    Host& host_;
    std::shared_future<std::vector<RivalTally>> asked_;
    std::vector<RivalTally> rivals_;
};

} // namespace

std::unique_ptr<engine::Screen> friends_screen(const Kit& kit, Navigator& navigator, Host& host, Archive& archive) {
    return std::make_unique<FriendsScreen>(kit, navigator, host, archive);
}

} // namespace hopstone
