#pragma once

#include "game/ui/access/narrator.hpp"
#include "game/ui/access/switch_offer.hpp"

namespace hopstone {

/// What stands between the player and every screen for one switch and for speech.
class Access {
public:
    Access(Ui& ui, Host& host, Preferences& preferences) : ui_(ui), host_(host), preferences_(preferences) {}

    /// Returns whether the event has been dealt with, and so is not for the screen.
    bool take(const InputEvent& event);
    /// Call each frame, once the screens are up to date.
    void update();
    void draw(DrawList& list) const;

    [[nodiscard]] const Narrator& narrator() const { return narrator_; }

private:
    bool take_speech_key(const InputEvent& event);

    Ui& ui_;
    Host& host_;
    Preferences& preferences_;
    SwitchScanner scanner_{ui_};
    SwitchOffer offer_{ui_, preferences_, scanner_};
    FocusTracker focus_{ui_, host_, scanner_};
    Narrator narrator_{ui_, host_, focus_};
};

} // namespace hopstone
