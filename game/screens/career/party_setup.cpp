#include "game/match/party_match.hpp"
#include "game/screens/career/career_screens.hpp"
#include "game/screens/kit/menu_screen.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {

namespace {

class PartySetup final : public MenuScreen {
public:
    PartySetup(const Kit& kit, Navigator& navigator, PartyRules& rules)
        : MenuScreen(kit), navigator_(navigator), rules_(rules) {}

private:
    static constexpr double width = 580;

    void compose(Sheet& sheet) const override {
        Widgets ui = begin_card(sheet, {width, 530});
        ui.button(
            Bounds::from_corner({30, 440}, {width - 60, 60}), words()["party.start"],
            [this] { navigator_.start({.mode = &mode_named("party"), .party = rules_}); }, Tone::primary);
        for (int player = 0; player < rules_.players; ++player) {
            draw_portrait(ui.pen(), {width / 2 + 65 * (player - (rules_.players - 1) / 2.0), 128}, 22,
                          party_ball(player));
        }
        const auto row = [](int number) { return Bounds::from_corner({26, 172 + 51 * number}, {width - 52, 47}); };
        ui.chooser(row(0), words()["party.players"], Phrase::format("{}", rules_.players), [this](int by) {
            constexpr int choices = PartyRules::most_players - 1;
            rules_.players = 2 + (rules_.players - 2 + by + choices) % choices;
        });
        ui.chooser(row(1), words()["party.lives"], Phrase::format("{}", rules_.lives),
                   [this](int) { rules_.lives = rules_.lives == 1 ? 3 : 1; });
        const Phrase clock = rules_.timed
                                 ? words().say("party.seconds", PartyMatch::turn_steps / engine::steps_per_second)
                                 : words().say("party.no_limit");
        ui.chooser(row(2), words()["party.clock"], clock, [this](int) { rules_.timed = !rules_.timed; });
        const auto& starts = PartyRules::starts;
        const auto start = std::find(starts.begin(), starts.end(), rules_.first_platform) - starts.begin();
        ui.chooser(row(3), words()["party.difficulty"], words()[Phrase::format("party.start{}", start + 1)],
                   [this, start](int by) {
                       rules_.first_platform =
                           PartyRules::starts.at(static_cast<std::size_t>(start + by + 3) % PartyRules::starts.size());
                   });
        ui.chooser(row(4), words()["party.buttons"],
                   words()[rules_.gamepad_each ? "party.gamepad_each" : "party.shared"],
                   [this](int) { rules_.gamepad_each = !rules_.gamepad_each; });
        heading(ui, words()["mode.party"], width);
    }

    Navigator& navigator_;
    PartyRules& rules_;
};

} // namespace

std::unique_ptr<engine::Screen> party_setup(const Kit& kit, Navigator& navigator, PartyRules& rules) {
    return std::make_unique<PartySetup>(kit, navigator, rules);
}

} // namespace hopstone
