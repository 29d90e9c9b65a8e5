#include "game/features/party/party.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/art/emblems.hpp"

#include <algorithm>

namespace hopstone {
namespace {

class PartySetup final : public MenuScreen {
public:
    PartySetup(Ui& ui, PartyRules& rules) : MenuScreen(ui), rules_(rules) {}

private:
    static constexpr double width = 580;
    /// Where a party may begin: at the start, or at the first platform of a later land.
    static constexpr std::array starts{0, 29, 61};

    void compose(Sheet& sheet) override {
        Widgets widgets = begin_card(sheet, {width, 530});
        widgets.button(
            Bounds::from_corner({30, 440}, {width - 60, 60}), words()["party.start"],
            [this] { ui_.go(route::Play{{.mode = &mode_named("party"), .party = rules_}}); }, Tone::primary);
        for (int player = 0; player < rules_.players; ++player) {
            draw_portrait(widgets.pen(), {width / 2 + 65 * (player - (rules_.players - 1) / 2.0), 128}, 22,
                          party_ball(player));
        }
        const auto row = [](int number) { return Bounds::from_corner({26, 172 + 51 * number}, {width - 52, 47}); };
        widgets.chooser(row(0), words()["party.players"], Phrase::format("{}", rules_.players), [this](int by) {
            constexpr int choices = PartyRules::most_players - 1;
            rules_.players = 2 + (rules_.players - 2 + by + choices) % choices;
        });
        widgets.chooser(row(1), words()["party.lives"], Phrase::format("{}", rules_.lives),
                        [this](int) { rules_.lives = rules_.lives == 1 ? 3 : 1; });
        const Phrase clock = rules_.timed
                                 ? words().say("party.seconds", PartyMatch::turn_steps / engine::steps_per_second)
                                 : words().say("party.no_limit");
        widgets.chooser(row(2), words()["party.clock"], clock, [this](int) { rules_.timed = !rules_.timed; });
        const auto start = std::find(starts.begin(), starts.end(), rules_.first_platform) - starts.begin();
        widgets.chooser(row(3), words()["party.difficulty"], words()[Phrase::format("party.start{}", start + 1)],
                        [this, start](int by) {
                            rules_.first_platform = starts.at(static_cast<std::size_t>(start + by + 3) % starts.size());
                        });
        widgets.chooser(row(4), words()["party.buttons"],
                        words()[rules_.gamepad_each ? "party.gamepad_each" : "party.shared"],
                        [this](int) { rules_.gamepad_each = !rules_.gamepad_each; });
        heading(widgets, words()["mode.party"], width);
    }

    PartyRules& rules_;
};

} // namespace

void Party::open_setup() {
    ui_.screens().push(std::make_unique<PartySetup>(ui_, rules_));
}

} // namespace hopstone
