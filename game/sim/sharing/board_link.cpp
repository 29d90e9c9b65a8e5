#include "game/sim/sharing/board_link.hpp"

#include "engine/core/text.hpp"
#include "engine/data/plain_text.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/sim/sharing/share_code.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr std::string_view invite_mark = "#invite=";
constexpr std::string_view token_mark = "#device=";
constexpr std::string_view room_mark = "#room=";
constexpr int most_links_tried = 8;

/// What the secrets that a board makes look like. An owner may choose any other invite.
struct SecretFormat {
    std::size_t length;
    std::string_view letters;
};
constexpr SecretFormat made_invite{16, "abcdefghjkmnpqrstuvwxyz23456789"};
constexpr SecretFormat made_token{64, "0123456789abcdef"};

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

/// A secret of this form that a mail has wrapped onto further lines.
std::optional<std::string> wrapped_secret_at_start_of(std::string_view text, const SecretFormat& form) {
    std::string secret;
    for (; !text.empty() && secret.size() < form.length; text.remove_prefix(1)) {
        if (form.letters.find(text.front()) != std::string_view::npos) {
            secret += text.front();
        } else if (text.front() != '\n') {
            return std::nullopt;
        }
    }
    const bool ends_there = secret.size() == form.length && (text.empty() || !is_plain(text.front()));
    return ends_there ? std::optional(secret) : std::nullopt;
}

/// Some chats take the rest of a Chinese sentence into a link, and the browser then escapes it like the secret.
std::string without_sentence(const std::string& value, const SecretFormat& form) {
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(value, is_plain) - value.begin());
    if (length == 0 || length == value.size()) {
        return value;
    }
    std::string_view rest = std::string_view(value).substr(length);
    const char32_t next = engine::take_character(rest);
    const bool is_punctuation =
        std::u32string_view(U"，。、！？；：～…（）【】「」『』《》“”’").find(next) != std::u32string_view::npos;
    const bool is_made = length == form.length && value.find_first_not_of(form.letters) == length;
    return is_punctuation || is_made ? value.substr(0, length) : value;
}

std::optional<BoardLink> room_link_of(const FoundLink& found) {
    // The code has a fixed length, so a mail may wrap it and a sentence may go straight on after it.
    std::string letters(found.after.substr(0, 2 * room_code_length + 1));
    std::erase(letters, '\n');
    const std::optional<std::string> code = room_code_in(letters.substr(0, room_code_length));
    const std::optional<std::string> address = found.site();
    const std::optional<std::string> site = address ? board_site_in(*address) : std::nullopt;
    return site && code ? std::optional(BoardLink{.site = *site, .room = *code}) : std::nullopt;
}

std::optional<BoardLink> board_link_of(const FoundLink& found) {
    const bool is_invite = found.kind == FoundLink::Kind::invite;
    const SecretFormat& form = is_invite ? made_invite : made_token;
    const std::string written = without_sentence(found.value(), form);
    const std::optional<std::string> joined = wrapped_secret_at_start_of(found.after, form);
    const std::string value = joined && joined->size() > written.size() ? *joined : written;
    const std::optional<std::string> address = found.site();
    const std::optional<std::string> site = address ? board_site_in(*address) : std::nullopt;
    if (!site || value.empty() || (!is_invite && !is_token(value))) {
        return std::nullopt;
    }
    return is_invite ? BoardLink{.site = *site, .invite = value} : BoardLink{.site = *site, .token = value};
}

} // namespace

bool is_token(std::string_view text) {
    return !text.empty() && text.size() <= 128 && std::ranges::all_of(text, is_plain);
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

std::optional<std::string> room_code_in(std::string_view typed) {
    std::string code = engine::upper_case(engine::plain_text(typed));
    std::erase_if(code, [](char byte) { return byte == '-' || static_cast<unsigned char>(byte) <= ' '; });
    const bool is_code =
        code.size() == room_code_length && code.find_first_not_of(room_code_letters) == std::string::npos;
    return is_code ? std::optional(code) : std::nullopt;
}

std::string link_text(const BoardLink& link) {
    if (!link.room.empty()) {
        return fmt::format("{}{}{}", link.site, room_mark, link.room);
    }
    return link.token.empty() ? fmt::format("{}{}{}", link.site, invite_mark, percent_encoded(link.invite))
                              : fmt::format("{}{}{}", link.site, token_mark, link.token);
}

std::optional<BoardLink> board_link_in(std::string_view text) {
    const LinkReader reader(text.substr(0, challenge_text_limit));
    int tried = 0;
    for (const FoundLink& found : reader.links()) {
        if (found.kind == FoundLink::Kind::code || tried == most_links_tried) {
            continue;
        }
        ++tried;
        if (auto link = found.kind == FoundLink::Kind::room ? room_link_of(found) : board_link_of(found)) {
            return link;
        }
    }
    return std::nullopt;
}

} // namespace hopstone
