#pragma once

#include "game/ui/host.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/ui/play/match_addon.hpp"
#include "game/view/scene/scene.hpp"

namespace hopstone {

/// The card that a match ends on. Jumping, confirming or clicking beside it goes on, and Back leads to the title.
class ResultCard : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void handle(const InputEvent& event) final;

protected:
    virtual void go_on() const = 0;
    void handle_rest(const InputEvent& event) override;
};

/// The match and the scene belong to the screen beneath the card. `summary` goes under the score.
std::unique_ptr<engine::Screen> result_card(Ui& ui, Host& host, const MatchAddons& addons, const LiveMatch& match,
                                            const Scene& scene, const Phrase& summary);

} // namespace hopstone
