#pragma once

#include "game/ui/menu_screen.hpp"

namespace hopstone {

/// The card that a match ends on. Jumping, confirming or clicking beside it goes on, and Back leads to where it was
/// begun.
class ResultCard : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void handle(const InputEvent& event) final;

protected:
    virtual void go_on() const = 0;
    void handle_rest(const InputEvent& event) override;
};

} // namespace hopstone
