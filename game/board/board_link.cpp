#include "game/board/board_link.hpp"

#include "engine/core/text.hpp"
#include "game/sharing/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace hopstone {

namespace {

constexpr std::string_view invite_mark = "#invite=";
constexpr std::string_view token_mark = "#device=";

bool is_plain(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '-';
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char byte : text) {
        encoded += is_plain(byte) ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

/// It ends before any punctuation that a sentence puts after it.
std::string value_at_start_of(std::string_view text) {
    text = text.substr(0, std::min(text.find_first_of(" \t\r\n\"'<>()[]&"), 3 * longest_invite));
    text = text.substr(
        0, static_cast<std::size_t>(std::find_if(text.rbegin(), text.rend(), is_plain).base() - text.begin()));
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                               std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return decoded;
}

} // namespace

bool is_token(std::string_view text) {
    return !text.empty() && text.size() <= 128 && std::all_of(text.begin(), text.end(), is_plain);
}

std::optional<std::string> board_site_in(std::string_view text) {
    const std::optional<std::string> address = site_in(text);
    if (!address) {
        return std::nullopt;
    }
    std::string site = address->substr(0, address->find('?'));
    if (site.ends_with("/index.html")) {
        site.erase(site.rfind('/'));
    }
    return site.ends_with('/') ? site : site + '/';
}

std::string link_text(const BoardLink& link) {
    return link.token.empty() ? fmt::format("{}{}{}", link.site, invite_mark, percent_encoded(link.invite))
                              : fmt::format("{}{}{}", link.site, token_mark, link.token);
}

std::optional<BoardLink> board_link_in(std::string_view text) {
    const std::size_t mark = std::min(text.find(invite_mark), text.find(token_mark));
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    // The address is the word that the mark is in, whatever other links the text has.
    const std::size_t start = text.find_last_of(" \t\r\n\"<>(", mark) + 1;
    const std::optional<std::string> site = board_site_in(text.substr(start, mark - start));
    const std::string value = value_at_start_of(text.substr(text.find('=', mark) + 1));
    const bool is_invite = text.substr(mark).starts_with(invite_mark);
    if (!site || value.empty() || (!is_invite && !is_token(value))) {
        return std::nullopt;
    }
    return is_invite ? BoardLink{.site = *site, .invite = value} : BoardLink{.site = *site, .token = value};
}

} // namespace hopstone
