#include "game/features/friends/friends.hpp"
#include "game/features/friends/rival_queries.hpp"
#include "game/sim/runs/player_name.hpp"
#include "game/ui/handover.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// The ways to play with others, and the player's rivals.
class FriendsScreen final : public MenuScreen {
public:
    FriendsScreen(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, Friends& friends)
        : MenuScreen(ui), host_(host), store_(store), clock_(clock), friends_(friends) {
        const auto read = [](Store& opened) { return recent_rivals(opened, rivals_shown); };
        reading_ = store.ask(read).then([this](const std::vector<RivalTally>& rivals) {
            rivals_ = rivals;
            ui_.redraw();
        });
    }

private:
    static constexpr std::int64_t rivals_shown = 7;
    static constexpr double width = 600;

    void compose(Sheet& sheet) override {
        const TextStyle body{.size = 18, .colour = palette::lilac, .max_width = width - 64};
        const double list_top = 196 + engine::paragraph_height(sheet.page.pen, words()["friends.how"], body);
        Widgets widgets = begin_card(
            sheet, {width, list_top + 48 * static_cast<double>(rivals_.size()) + (rivals_.empty() ? 0 : 22)});
        const Bounds buttons = Bounds::from_corner({30, 90}, {width - 60, 60});
        widgets.button(cell_of(buttons, 0, 3, 12), words()["mode.party"], going_to<route::Party>(), Tone::primary);
        widgets.button(cell_of(buttons, 1, 3, 12), words()["board.title"], [this] { friends_.open_board(); });
        widgets.button(cell_of(buttons, 2, 3, 12), words()["friends.paste"],
                       [this] { paste_into(host_, [this](const std::string& text) { ui_.go(route::Pasted{text}); }); });
        engine::write_paragraph(widgets.pen(), words()["friends.how"], {32, 184}, body);
        for (std::size_t i = 0; i < rivals_.size(); ++i) {
            compose_rival(widgets, Bounds::from_corner({26, list_top + 48 * static_cast<double>(i)}, {width - 52, 44}),
                          rivals_[i]);
        }
        heading(widgets, words()["menu.friends"], width);
    }

    /// A removed rival keeps its row, and Undo takes the place of Remove, so a double click changes nothing.
    void compose_rival(Widgets& widgets, const Bounds& whole_row, const RivalTally& rival) {
        constexpr double link_width = 96;
        constexpr double text_width = 200;
        const bool is_removed = removed_at_.contains(rival.name);
        const Bounds row{whole_row.min, whole_row.max - Vec2{link_width, 0}};
        widgets.tile(
            row, [this, challenge = rival.challenge] { ui_.go(route::Pasted{challenge}); }, is_removed ? 0 : 0.05);
        widgets.link({{row.max.x, row.min.y}, whole_row.max}, words()[is_removed ? "editor.undo" : "friends.remove"],
                     [this, name = rival.name] { remove_or_restore(name); });
        engine::write(
            widgets.pen(), rival_name(clean_name(rival.name), words()), {row.min.x + 16, row.centre().y},
            {20, is_removed ? widgets.theme().quiet : widgets.theme().text, Weight::bold, Align::left, text_width});
        const std::string_view tally = rival.tied > 0 ? "friends.tally_with_ties" : "friends.tally";
        const bool is_ahead = !is_removed && rival.won > rival.lost;
        engine::write(widgets.pen(),
                      words().say(is_removed ? "friends.removed" : tally, rival.won, rival.lost, rival.tied),
                      {row.max.x - 16, row.centre().y},
                      {18, is_ahead ? widgets.theme().highlight : widgets.theme().quiet, Weight::regular, Align::right,
                       text_width});
    }

    void remove_or_restore(const std::string& name) {
        if (changing_.is_waiting()) {
            return;
        }
        const bool is_removed = removed_at_.contains(name);
        const Timestamp time = is_removed ? removed_at_.at(name) : clock_.now();
        const auto change = [name, is_removed, time](Store& store) {
            return is_removed ? restore_rival(store, name, time) : remove_rival(store, name, time);
        };
        // Game tells the player of a store that can't be written.
        changing_ = store_.ask(change).then([this, name, is_removed, time](bool is_stored) {
            if (is_stored && is_removed) {
                removed_at_.erase(name);
            } else if (is_stored) {
                removed_at_[name] = time;
            }
            ui_.redraw();
        });
    }

    void handle_rest(const InputEvent& event) override {
        if (is_paste(event)) {
            ui_.go(route::Pasted{host_.paste()});
        } else {
            MenuScreen::handle_rest(event);
        }
    }

    Host& host_;
    AsyncStore& store_;
    const Clock& clock_;
    Friends& friends_;
    std::vector<RivalTally> rivals_;
    /// By name, for the rivals that were removed while this screen was open.
    std::map<std::string, Timestamp> removed_at_;
    engine::Callback reading_;
    engine::Callback changing_;
};

} // namespace

void Friends::open_screen() {
    ui_.screens().push(std::make_unique<FriendsScreen>(ui_, host_, store_, clock_, *this));
}

} // namespace hopstone
