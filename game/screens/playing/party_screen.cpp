#include "game/screens/kit/menu_screen.hpp"
#include "game/screens/playing/player_seat.hpp"
#include "game/screens/playing/playing.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {

namespace {

class PartyResult final : public MenuScreen {
public:
    PartyResult(const Kit& kit, Navigator& navigator, const PartyMatch& match, const PartyTally& tally,
                std::function<void()> rematch)
        : MenuScreen(kit), navigator_(navigator), match_(match), tally_(tally), rematch_(std::move(rematch)) {}

    void handle(const InputEvent& event) override {
        if (jump_pressed(event)) {
            rematch_();
        } else {
            MenuScreen::handle(event);
        }
    }

private:
    static constexpr double width = 470;
    static constexpr int columns = 4;

    void compose(Sheet& sheet) const override {
        const int players = match_.turns().players();
        const double foot = players > columns ? 490 : 390;
        Widgets ui = begin_card(sheet, {width, foot + 144}, Place::aside);
        const BallId winner = party_ball(match_.turns().winner().value_or(0));
        draw_portrait(ui.pen(), {width / 2, 116}, 44, winner);
        engine::write(ui.pen(), words().say("party.wins", words().in("outfit", name_of(winner))), {width / 2, 204},
                      {44, ui.theme().highlight, Weight::bold, Align::centre, width - 60});
        engine::write(ui.pen(), words()["party.evening"], {width / 2, 256},
                      {18, ui.theme().quiet, Weight::regular, Align::centre, width - 60});
        for (int player = 0; player < players; ++player) {
            const int row = player / columns;
            const int in_row = std::min(columns, players - row * columns);
            const Vec2 at{width / 2 + 100 * (player % columns - (in_row - 1) / 2.0), 316 + 100 * row};
            draw_portrait(ui.pen(), at, 18, party_ball(player));
            engine::write(ui.pen(), Phrase::format("{}", tally_.wins.at(static_cast<std::size_t>(player))),
                          at + Vec2{0, 42}, {26, ui.theme().text, Weight::bold, Align::centre});
        }
        ui.button(Bounds::from_corner({30, foot + 6}, {width - 60, 56}), words()["party.rematch"], rematch_,
                  Tone::primary);
        const Bounds links = Bounds::from_corner({30, foot + 78}, {width - 60, 44});
        ui.link(cell_of(links, 0, 2, 4), words()["party.change"], [this] { navigator_.open_party(); });
        ui.link(cell_of(links, 1, 2, 4), words()["menu.title"], [this] { navigator_.open_title(); });
    }

    void handle_rest(const InputEvent& event) override {
        if (event.presses(engine::pointer_button) || engine::confirms(event)) {
            rematch_();
        } else if (engine::goes_back(event)) {
            navigator_.open_title();
        }
    }

    Navigator& navigator_;
    const PartyMatch& match_;
    const PartyTally& tally_;
    std::function<void()> rematch_;
};

/// Also keeps each gamepad to its own player's turn, and the tally.
class PartyController final : public PlayerController {
public:
    PartyController(const Kit& kit, const Venue& venue, PartyMatch& match, const MatchView& show, Sequel sequel,
                    PartyTally& tally)
        : PlayerController(kit, venue, match, show, std::move(sequel)), party_(match), tally_(tally) {}

    void note(const MatchUpdate& update) override {
        if (update.has(Cue::went_out)) {
            venue_.host.log("out", {{"player", party_.last_loser() + 1}});
        }
        if (update.has(Cue::turned)) {
            venue_.host.log("turn", {{"player", party_.turns().turn() + 1}});
        }
        if (const auto winner = update.has(Cue::ended) ? party_.turns().winner() : std::nullopt) {
            ++tally_.wins.at(static_cast<std::size_t>(*winner));
        }
        PlayerController::note(update);
    }

private:
    bool allows(const InputEvent& event) override {
        // One stray button must not throw away everyone's game. The pause card can still do that.
        if (presses_control(event, Control::restart, kit_.settings)) {
            return false;
        }
        const bool is_restricted = party_.setup().party.gamepad_each && event.device == Device::gamepad &&
                                   !presses_control(event, Control::pause, kit_.settings);
        return !is_restricted || has_turn(event);
    }

    /// A gamepad that is nobody's is taken by pressing it in one's turn, as is one that was plugged in again.
    bool has_turn(const InputEvent& event) {
        auto& gamepads = tally_.gamepads;
        std::optional<int>& own = gamepads.at(static_cast<std::size_t>(party_.turns().turn()));
        auto* const end = gamepads.begin() + party_.turns().players();
        if (event.type == InputEvent::Type::press && std::find(gamepads.begin(), end, event.gamepad) == end) {
            own = event.gamepad;
        }
        return own == event.gamepad;
    }

    const PartyMatch& party_;
    PartyTally& tally_;
};

} // namespace

std::unique_ptr<engine::Screen> party_screen(const Kit& kit, const Venue& venue, std::unique_ptr<PartyMatch> match,
                                             PartyTally& tally) {
    MatchView show = view_of(*match, {kit.looks, kit.sounds});
    const auto rematch = [&navigator = venue.navigator, &played = *match] {
        // Going first is no kindness, so it goes round.
        Setup next = played.setup();
        next.party.first_player = (next.party.first_player + 1) % next.party.players;
        navigator.start(next);
    };
    PlayerController::Sequel sequel{.restart = rematch,
                                    .result_card =
                                        [kit, &navigator = venue.navigator, &played = *match, &tally](Ending ending) {
                                            return std::make_unique<PartyResult>(kit, navigator, played, tally,
                                                                                 std::move(ending.play_again));
                                        },
                                    .reading_time = PartyMatch::late_press_time};
    auto seat = std::make_unique<PartyController>(kit, venue, *match, show, std::move(sequel), tally);
    return std::make_unique<PlayScreen>(kit, std::move(match), std::move(show), std::move(seat));
}

} // namespace hopstone
