// The ways in which things leave the game and come into it, which differ between a window and a page.

#pragma once

#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/notices.hpp"

namespace hopstone {

/// A challenge or a shared course, as a link if there is a site to link to.
std::string link_to_code(Host& host, const Settings& settings, const std::string& code);

/// Shows `success` once the text is on the clipboard, or else says that it is not.
void copy_text(const std::string& text, std::string_view success, Host& host, Notices& notices, const Words& words);

/// Shows `success` once what was written to the data folder is stored, or else says that it is not.
void tell_when_stored(std::string_view success, Host& host, Notices& notices, const Words& words);

/// For a Paste button. In a page a Ctrl+V comes instead, so the screen must take that too.
void paste_into(Host& host, const std::function<void(const std::string&)>& take);

/// Says where a file was saved, or in a page gives it to the player and says how that went.
void hand_over_file(const std::string& path, Host& host, Notices& notices, const Words& words);

} // namespace hopstone
