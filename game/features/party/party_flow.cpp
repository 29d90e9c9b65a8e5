#include "game/features/party/party.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/play/result_screen.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class PartyResult final : public ResultCard {
public:
    PartyResult(Ui& ui, const PartyMatch& match, const PartyTally& tally, std::function<void()> rematch)
        : ResultCard(ui), match_(match), tally_(tally), rematch_(std::move(rematch)) {}

private:
    static constexpr double width = 470;
    static constexpr int columns = 4;

    void compose(Sheet& sheet) override {
        const int players = match_.turns().players();
        const double foot = players > columns ? 490 : 390;
        Widgets widgets = begin_card(sheet, {width, foot + 144}, Place::aside);
        const BallId winner = party_ball(match_.turns().winner().value_or(0));
        draw_portrait(widgets.pen(), {width / 2, 116}, 44, winner);
        engine::write(widgets.pen(), words().say("party.wins", words().in("outfit", name_of(winner))), {width / 2, 204},
                      {44, widgets.theme().highlight, Weight::bold, Align::centre, width - 60});
        engine::write(widgets.pen(), words()["party.evening"], {width / 2, 256},
                      {18, widgets.theme().quiet, Weight::regular, Align::centre, width - 60});
        for (int player = 0; player < players; ++player) {
            const int row = player / columns;
            const int in_row = std::min(columns, players - row * columns);
            const Vec2 at{width / 2 + 100 * (player % columns - (in_row - 1) / 2.0), 316 + 100 * row};
            draw_portrait(widgets.pen(), at, 18, party_ball(player));
            engine::write(widgets.pen(), Phrase::format("{}", tally_.wins.at(static_cast<std::size_t>(player))),
                          at + Vec2{0, 42}, {26, widgets.theme().text, Weight::bold, Align::centre});
        }
        widgets.button(Bounds::from_corner({30, foot + 6}, {width - 60, 56}), words()["party.rematch"], rematch_,
                       Tone::primary);
        const Bounds links = Bounds::from_corner({30, foot + 78}, {width - 60, 44});
        widgets.link(cell_of(links, 0, 2, 4), words()["party.change"], going_to<route::Party>());
        widgets.link(cell_of(links, 1, 2, 4), words()["menu.title"], going_to<route::Title>());
    }

    void go_on() const override { rematch_(); }

    const PartyMatch& match_;
    const PartyTally& tally_;
    std::function<void()> rematch_;
};

class PartyFlow final : public MatchFlow {
public:
    PartyFlow(Ui& ui, Host& host, const PartyMatch& match, PartyTally& tally)
        : ui_(ui), host_(host), match_(match), tally_(tally) {}

    // Going first is a disadvantage, so it goes round.
    void restart() override {
        Setup next = match_.setup();
        next.party.first_player = (next.party.first_player + 1) % next.party.players;
        ui_.go(route::Play{next});
    }

    std::unique_ptr<engine::Screen> result_screen() override {
        return std::make_unique<PartyResult>(ui_, match_, tally_, [this] { restart(); });
    }

    [[nodiscard]] Millis reading_time() const override { return PartyMatch::late_press_time; }

    void note(const MatchUpdate& update) override {
        if (update.has(Cue::went_out)) {
            host_.log("out", {{"player", match_.last_loser() + 1}});
        }
        if (update.has(Cue::turned)) {
            host_.log("turn", {{"player", match_.turns().turn() + 1}});
        }
        if (const auto winner = update.has(Cue::ended) ? match_.turns().winner() : std::nullopt) {
            ++tally_.wins.at(static_cast<std::size_t>(*winner));
        }
    }

    bool allows(const InputEvent& event) override {
        // One stray button must not throw away everyone's game. The pause card can still do that.
        if (presses_control(event, Control::restart, ui_.settings())) {
            return false;
        }
        const bool is_restricted = match_.setup().party.gamepad_each && event.device == Device::gamepad &&
                                   !presses_control(event, Control::pause, ui_.settings());
        return !is_restricted || has_turn(event);
    }

private:
    /// A gamepad that is nobody's is taken by pressing it in one's turn, as is one that was plugged in again.
    bool has_turn(const InputEvent& event) {
        auto& gamepads = tally_.gamepads;
        std::optional<int>& own = gamepads.at(static_cast<std::size_t>(match_.turns().turn()));
        auto* const end = gamepads.begin() + match_.turns().players();
        if (event.type == InputEvent::Type::press && std::find(gamepads.begin(), end, event.gamepad) == end) {
            own = event.gamepad;
        }
        return own == event.gamepad;
    }

    Ui& ui_;
    Host& host_;
    const PartyMatch& match_;
    PartyTally& tally_;
};

} // namespace

std::unique_ptr<MatchFlow> Party::flow_of(const PartyMatch& match) {
    return std::make_unique<PartyFlow>(ui_, host_, match, tally_);
}

} // namespace hopstone
