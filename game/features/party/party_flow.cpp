#include "game/features/party/party.hpp"
#include "game/ui/controls.hpp"
#include "game/ui/play/result_screen.hpp"
#include "game/view/art/emblems.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class PartyResult final : public ResultCard {
public:
    PartyResult(Ui& ui, const PartyMatch& match, const PartyTally& tally, std::function<void()> rematch)
        : ResultCard(ui, "party_result"), match_(match), tally_(tally), rematch_(std::move(rematch)) {}

private:
    static Widget portrait(int player, double radius) {
        return ui::picture({2 * radius, 3 * radius},
                           [player, radius](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
                               draw_portrait(pen, {size.x / 2, size.y - 1.1 * radius}, radius, party_ball(player));
                           });
    }

    Widget describe() override {
        const int winner = match_.turns().winner().value_or(0);
        Widget wins = ui::grid(4);
        wins.fills_lines = true;
        for (int player = 0; player < match_.turns().players(); ++player) {
            const Phrase count = Phrase::format("{}", tally_.wins.at(static_cast<std::size_t>(player)));
            wins.add(ui::column(portrait(player, 14), ui::strong(count, type_size::large).centred())
                         .spaced(0)
                         .labelled(side_by_side(tally_.name_of_player(player, words()), count)));
        }
        Widget body = ui::column(portrait(winner, is_page_full(page_size()) ? 22 : 34),
                                 ui::heading(words().say("party.wins", tally_.name_of_player(winner, words())),
                                             is_page_full(page_size()) ? type_size::large : type_size::title)
                                     .centred(),
                                 ui::note(words()["party.evening"]).centred(), std::move(wins));
        Widget lesser = ui::row(link("party.change", going_to<route::Party>()).grown(),
                                link("menu.title", going_to<route::Title>()).grown());
        return aside_frame(
            std::move(body).spaced(space::tight),
            ui::column(primary("party.rematch", rematch_), std::move(lesser).spaced(0)).spaced(space::tight),
            page_size());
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
