#include "game/features/party/party.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/ui/text_entry.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class PartySetup final : public MenuScreen {
public:
    PartySetup(Ui& ui, Host& host, PartyRules& rules, PartyTally& tally)
        : MenuScreen(ui, "party"), host_(host), rules_(rules), tally_(tally) {}

    [[nodiscard]] std::optional<Route> route() const override { return route::Party{}; }

private:
    /// Where a party may begin: at the start, or at the first platform of a later land.
    static constexpr std::array starts{0, 29, 61};

    Widget describe() override {
        Widget players = ui::grid(is_narrow(page_size()) ? 2 : 4).spaced(space::tight);
        for (int player = 0; player < rules_.players; ++player) {
            players.add(describe_player(player));
        }
        const auto start = [this] { ui_.go(route::Play{{.mode = &mode_named("party"), .party = rules_}}); };
        // The players come last, so that the arrows stay under the pointer as they are added.
        return page(
            {.header = header(words()["mode.party"]),
             .body = ui::column(describe_rules(), std::move(players), ui::note(words()["party.name_how"]).centred()),
             .footer = primary("party.start", start),
             .is_tall = true});
    }

    Widget describe_rules() {
        const auto choice = [this](std::string_view key, std::string_view value,
                                   const std::function<void(int)>& adjust) {
            return ui::chooser(id_of_key(key), words()[key], value, adjust);
        };
        const auto add_players = [this](int by) {
            constexpr int choices = PartyRules::most_players - 1;
            rules_.players = 2 + (rules_.players - 2 + by + choices) % choices;
        };
        const Phrase clock = rules_.timed
                                 ? words().say("party.seconds", PartyMatch::turn_steps / engine::steps_per_second)
                                 : words().say("party.no_limit");
        const auto start = std::ranges::find(starts, rules_.first_platform) - starts.begin();
        const auto next_start = [this, start](int by) {
            rules_.first_platform =
                starts.at(static_cast<std::size_t>(start + by + std::ssize(starts)) % starts.size());
        };
        return ui::column(choice("party.players", Phrase::format("{}", rules_.players), add_players),
                          choice("party.lives", Phrase::format("{}", rules_.lives),
                                 [this](int) { rules_.lives = rules_.lives == 1 ? 3 : 1; }),
                          choice("party.clock", clock, [this](int) { rules_.timed = !rules_.timed; }),
                          choice("party.difficulty", words()[Phrase::format("party.start{}", start + 1)], next_start),
                          choice("party.buttons", words()[rules_.gamepad_each ? "party.gamepad_each" : "party.shared"],
                                 [this](int) { rules_.gamepad_each = !rules_.gamepad_each; }))
            .spaced(space::tight);
    }

    Widget describe_player(int player) {
        Widget portrait = ui::picture({36, 40}, [player](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            draw_portrait(pen, size / 2.0 + Vec2{0, 3}, 13, party_ball(player));
        });
        Widget name = ui::strong(tally_.name_of_player(player, words()), type_size::small).grown();
        return ui::tile(fmt::format("player_{}", player + 1),
                        ui::row(std::move(portrait), std::move(name)).spaced(space::tight),
                        [this, player] { ask_for_name(player); })
            .padded({space::tight, space::tight});
    }

    void ask_for_name(int player) {
        std::string& name = tally_.names.at(static_cast<std::size_t>(player));
        const auto accept = [&screens = ui_.screens(), &name](const std::string& typed) {
            name = typed;
            screens.pop();
        };
        open_text_entry(ui_, host_, name_form("party_name", accept), name);
    }

    Host& host_;
    PartyRules& rules_;
    PartyTally& tally_;
};

} // namespace

void Party::open_setup() {
    ui_.screens().push(std::make_unique<PartySetup>(ui_, host_, rules_, tally_));
}

} // namespace hopstone
