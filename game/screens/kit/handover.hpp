// The ways in which things leave the game and come into it, which differ between a window and a page.

#pragma once

#include "game/screens/kit/host.hpp"
#include "game/screens/kit/kit.hpp"
#include "game/screens/kit/notices.hpp"

namespace hopstone {

/// Copies a challenge or a shared course, as a link if there is a site to link to.
void copy_code(Host& host, const Settings& settings, const std::string& code);

/// For a Paste button. In a page a Ctrl+V comes instead, so the screen must take that too.
void paste_into(Host& host, const std::function<void(const std::string&)>& take);

/// Says where a file was saved, or in a page downloads it.
void hand_over_file(const std::string& path, Host& host, Notices& notices, const Words& words);

} // namespace hopstone
