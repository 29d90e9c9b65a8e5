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
        : MenuScreen(ui, "together"), host_(host), store_(store), clock_(clock), friends_(friends) {
        const auto read = [](Store& opened) { return recent_rivals(opened, rivals_shown); };
        reading_ = store.ask(read).then([this](const std::vector<RivalTally>& rivals) {
            rivals_ = rivals;
            ui_.redraw();
        });
    }

    [[nodiscard]] std::optional<Route> route() const override { return route::Friends{}; }

private:
    static constexpr std::int64_t rivals_shown = 30;

    Widget describe() override {
        Widget body = ui::column(
            entry("room.host_one", words()["about.host"], going_to<route::HostRoom>()).with_id("host"),
            entry("room.join_one", words()["about.join"], going_to<route::JoinRoom>()).with_id("join"),
            entry("mode.party", words()["about.party"], going_to<route::Party>()),
            entry("board.title", words()["about.board"], going_to<route::Board>()).with_id("board"),
            entry("menu.code", words()["about.code"], going_to<route::CodeEntry>()),
            ui::column(ui::heading(words()["friends.rivals"], type_size::body), ui::note(words()["friends.how"]))
                .spaced(0)
                .padded({space::inset, space::gap}));
        for (std::size_t place = 0; place < rivals_.size(); ++place) {
            body.add(describe_rival(place));
        }
        return page({.header = header(words()["menu.together"]), .body = std::move(body)});
    }

    /// A removed rival keeps its row, and Undo takes the place of Remove, so a double click changes nothing.
    Widget describe_rival(std::size_t place) {
        constexpr double link_width = 88;
        const RivalTally& rival = rivals_[place];
        const bool is_removed = removed_at_.contains(rival.name);
        const std::string_view tally = rival.tied > 0 ? "friends.tally_with_ties" : "friends.tally";
        const bool is_ahead = !is_removed && rival.won > rival.lost;
        Widget about = ui::column(
            ui::strong(rival_name(clean_name(rival.name), words())).with_ink(is_removed ? Ink::quiet : Ink::text),
            ui::note(words().say(is_removed ? "friends.removed" : tally, rival.won, rival.lost, rival.tied))
                .with_ink(is_ahead ? Ink::highlight : Ink::quiet));
        return ui::row(ui::tile(fmt::format("rival_{}", place + 1), std::move(about).spaced(0),
                                [this, challenge = rival.challenge] { ui_.go(route::Pasted{challenge}); })
                           .grown(),
                       link(is_removed ? "editor.undo" : "friends.remove",
                            [this, name = rival.name] { remove_or_restore(name); })
                           .with_id(fmt::format("remove_{}", place + 1))
                           .at_least({link_width, engine::target_size}))
            .spaced(space::tight);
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
