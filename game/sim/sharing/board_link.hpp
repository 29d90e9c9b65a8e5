#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// A board's address, with what lets someone in after the #, which a browser never sends.
struct BoardLink {
    /// The address always ends in a slash.
    std::string site;
    /// One of the two is given. An invite makes a new player, and a token adds a device to an old one.
    std::string invite{};
    std::string token{};

    bool operator==(const BoardLink&) const = default;
};

inline constexpr std::size_t longest_invite = 200;

std::string link_text(const BoardLink& link);

/// Finds a board's link anywhere in some text.
std::optional<BoardLink> board_link_in(std::string_view text);

/// Whether the text could go in an HTTP header as it is.
bool is_token(std::string_view text);

/// The folder of a page's address, which is where a board's routes begin.
std::optional<std::string> board_site_in(std::string_view text);

} // namespace hopstone
