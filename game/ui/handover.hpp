// The ways in which things leave the game and come into it, which differ between a window and a page.

#pragma once

#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// Shows `success` once the text is on the clipboard, or else says that it is not.
void copy_text(const std::string& text, std::string_view success, Host& host, Ui& ui);

/// Says nothing, unless the text could not be copied.
void copy_quietly(const std::string& text, Host& host, Ui& ui);

/// Shows `success` once what was written to the data folder is stored, or else says that it is not.
void tell_when_stored(std::string_view success, Host& host, Ui& ui);

/// For a Paste button. In a page a Ctrl+V comes instead, so the screen must take that too.
void paste_into(Host& host, const std::function<void(const std::string&)>& take);

/// Whether this is Ctrl+V.
inline bool is_paste(const InputEvent& event) {
    return event.presses("v") && event.control;
}

/// Says where a file was saved, or in a page gives it to the player and says how that went.
void hand_over_file(const std::string& path, Host& host, Ui& ui);

} // namespace hopstone
