#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

namespace {

class FriendsScreen final : public MenuScreen {
public:
    FriendsScreen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store)
        : MenuScreen(kit), navigator_(navigator), host_(host), store_(store),
          asked_(store.ask([](Store& store) { return store.rivals(rivals_shown); })) {}

    void update(double now) override {
        MenuScreen::update(now);
        if (engine::is_ready(asked_)) {
            rivals_ = std::exchange(asked_, {}).get();
            kit_.display.refresh();
        }
        if (engine::is_ready(is_change_stored_)) {
            finish_change();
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
            compose_rival(ui, Bounds::from_corner({26, list_top + 48 * static_cast<double>(i)}, {width - 52, 44}),
                          rivals_[i]);
        }
        heading(ui, words()["menu.friends"], width);
    }

    /// A removed rival keeps its row, and Undo takes the place of Remove, so a double click changes nothing.
    void compose_rival(Widgets& ui, const Bounds& whole_row, const RivalTally& rival) const {
        constexpr double link_width = 96;
        constexpr double text_width = 200;
        const bool is_removed = removed_at_.contains(rival.name);
        const Bounds row{whole_row.min, whole_row.max - Vec2{link_width, 0}};
        ui.tile(
            row, [this, challenge = rival.challenge] { navigator_.race_pasted(challenge); }, is_removed ? 0 : 0.05);
        ui.link({{row.max.x, row.min.y}, whole_row.max}, words()[is_removed ? "editor.undo" : "friends.remove"],
                [this, name = rival.name] { remove_or_restore_(name); });
        engine::write(ui.pen(), rival_name(clean_name(rival.name), words()), {row.min.x + 16, row.centre().y},
                      {20, is_removed ? ui.theme().quiet : ui.theme().text, Weight::bold, Align::left, text_width});
        const std::string_view tally = rival.tied > 0 ? "friends.tally_with_ties" : "friends.tally";
        const bool is_ahead = !is_removed && rival.won > rival.lost;
        engine::write(
            ui.pen(), words().say(is_removed ? "friends.removed" : tally, rival.won, rival.lost, rival.tied),
            {row.max.x - 16, row.centre().y},
            {18, is_ahead ? ui.theme().highlight : ui.theme().quiet, Weight::regular, Align::right, text_width});
    }

    void remove_or_restore(const std::string& name) {
        if (is_change_stored_.valid()) {
            return;
        }
        const bool is_removed = removed_at_.contains(name);
        changed_name_ = name;
        changed_at_ = is_removed ? removed_at_.at(name) : current_time();
        is_change_stored_ = store_.ask([name, is_removed, time = changed_at_](Store& store) {
            return is_removed ? store.restore_rival(name, time) : store.remove_rival(name, time);
        });
    }

    /// Game tells the player of a store that can't be written.
    void finish_change() {
        kit_.display.refresh();
        const bool is_stored = std::exchange(is_change_stored_, {}).get();
        if (is_stored && removed_at_.contains(changed_name_)) {
            removed_at_.erase(changed_name_);
        } else if (is_stored) {
            removed_at_[changed_name_] = changed_at_;
        }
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
    AsyncStore& store_;
    std::shared_future<std::vector<RivalTally>> asked_;
    std::vector<RivalTally> rivals_;
    /// By name, for those that were removed while this screen was open.
    std::map<std::string, Timestamp> removed_at_;
    std::string changed_name_;
    Timestamp changed_at_ = 0;
    std::shared_future<bool> is_change_stored_;
    /// For the widgets, which are composed by const functions.
    std::function<void(const std::string&)> remove_or_restore_ =
        std::bind_front(&FriendsScreen::remove_or_restore, this);
};

} // namespace

std::unique_ptr<engine::Screen> friends_screen(const Kit& kit, Navigator& navigator, Host& host, AsyncStore& store) {
    return std::make_unique<FriendsScreen>(kit, navigator, host, store);
}

} // namespace hopstone
