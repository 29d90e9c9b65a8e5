#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// A board's address, with what lets someone in after the #, which a browser never sends.
struct BoardLink {
    /// The address always ends in a slash.
    std::string site;
    /// One of the three is given. An invite makes a new player, a token adds a device to an old one, and a room's code
    /// lets a guest into that room.
    std::string invite{};
    std::string token{};
    std::string room{};

    bool operator==(const BoardLink&) const = default;
};

inline constexpr std::size_t longest_invite = 200;

/// With no vowels, a code spells no word.
inline constexpr std::string_view room_code_letters = "BCDFGHJKLMNPQRSTVWXZ";
inline constexpr std::size_t room_code_length = 4;

/// The room's code that a text is, whatever its case and the spaces or hyphens in it.
std::optional<std::string> room_code_in(std::string_view typed);

std::string link_text(const BoardLink& link);

/// Finds a board's link anywhere in some text.
std::optional<BoardLink> board_link_in(std::string_view text);

/// Whether the text could go in an HTTP header as it is.
bool is_token(std::string_view text);

/// The folder of a page's address, which is where a board's routes begin.
std::optional<std::string> board_site_in(std::string_view text);

} // namespace hopstone
