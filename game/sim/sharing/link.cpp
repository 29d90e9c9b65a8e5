#include "game/sim/sharing/link.hpp"

#include "engine/core/text.hpp"
#include "engine/data/plain_text.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr std::size_t longest_site = 300;
/// The longest address or value as it is written, with its escapes and any redirect around it.
constexpr std::size_t longest_written = 2000;
constexpr int most_escapes = 2;
constexpr std::size_t nowhere = std::string_view::npos;

bool is_one_of(char byte, std::string_view bytes) {
    return bytes.find(byte) != nowhere;
}

bool is_alphanumeric(char32_t sign) {
    return (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

/// From À to Hangul, but for the blocks of symbols and of Chinese punctuation.
bool is_foreign_letter(char32_t sign) {
    return (sign >= 0xc0 && sign < 0x2000) || (sign >= 0x3040 && sign < 0xd800);
}

bool ends_an_address(char byte) {
    return is_one_of(byte, "#\"<>\\`|") || byte <= ' ' || byte > '~';
}

std::string percent_decoded(std::string_view text) {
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

/// One newline for each break and the indent and quotation marks after it. A file in UTF-16 loses its zero bytes.
std::string with_bare_line_breaks(std::string_view text) {
    std::string bare;
    for (const char byte : text) {
        const bool is_break = byte == '\n' || byte == '\r';
        const bool follows_break = bare.ends_with('\n') && is_one_of(byte, " \t>");
        if (byte != '\0' && !follows_break && !(is_break && bare.ends_with('\n'))) {
            bare += is_break ? '\n' : byte;
        }
    }
    return bare;
}

/// What follows `word`, if the text begins with it in any letter case and across any line break.
std::optional<std::string_view> after_word(std::string_view text, std::string_view word) {
    for (const char wanted : word) {
        text.remove_prefix(text.starts_with('\n') ? 1 : 0);
        const char capital = wanted >= 'a' && wanted <= 'z' ? static_cast<char>(wanted - 'a' + 'A') : wanted;
        if (!text.starts_with(wanted) && !text.starts_with(capital)) {
            return std::nullopt;
        }
        text.remove_prefix(1);
    }
    return text;
}

struct AfterSign {
    std::string_view rest;
    int escapes;
};

/// The same for a sign, which may be written as "#", "%23" or "%2523".
std::optional<AfterSign> after_sign(std::string_view text, char sign) {
    if (const auto rest = after_word(text, {&sign, 1})) {
        return AfterSign{*rest, 0};
    }
    std::optional<std::string_view> digits = after_word(text, "%");
    for (int escapes = 1; digits && escapes <= most_escapes; ++escapes) {
        if (const auto rest = after_word(*digits, fmt::format("{:x}", static_cast<int>(sign)))) {
            return AfterSign{*rest, escapes};
        }
        digits = after_word(*digits, "25");
    }
    return std::nullopt;
}

std::optional<FoundLink> link_at(std::string_view text, std::size_t place) {
    const std::string_view before = text.substr(0, place);
    if (const auto named = after_word(text.substr(place), "hopstone")) {
        if (const auto colon = after_sign(*named, ':')) {
            return FoundLink{FoundLink::Kind::code, before, colon->rest, 0, colon->escapes};
        }
    }
    const auto hash = after_sign(text.substr(place), '#');
    for (const auto& [kind, name] : {std::pair{FoundLink::Kind::invite, "invite"},
                                     {FoundLink::Kind::device, "device"},
                                     {FoundLink::Kind::room, "room"}}) {
        const auto named = hash ? after_word(hash->rest, name) : std::nullopt;
        if (const auto equals = named ? after_sign(*named, '=') : std::nullopt) {
            return FoundLink{kind, before, equals->rest, hash->escapes, equals->escapes};
        }
    }
    return std::nullopt;
}

/// The last word of some text. If its scheme is on an earlier line, as in a wrapped mail, the lines are joined.
std::string last_word_of(std::string_view text) {
    text.remove_prefix(text.size() - std::min(text.size(), longest_written));
    std::string lines(text.substr(text.find_last_of(" \t") + 1));
    for (std::string joined; !lines.empty();) {
        const std::size_t start = lines.rfind('\n') + 1;
        joined.insert(0, lines.substr(start));
        lines.resize(start > 0 ? start - 1 : 0);
        if (engine::lower_case(percent_decoded(joined)).find("://") != nowhere) {
            return joined;
        }
    }
    return std::string(text.substr(text.find_last_of(" \t\n") + 1));
}

/// A redirect carries the true address in its query, escaped.
std::string without_redirect(std::string word, int escapes) {
    for (int round = 0; round < escapes && engine::lower_case(word).find("2f%2") != nowhere; ++round) {
        word = percent_decoded(word);
    }
    const std::string lower = engine::lower_case(word);
    const std::size_t scheme = lower.rfind("http", lower.rfind("://"));
    return escapes > 0 && lower.find("://") != nowhere && scheme != nowhere ? word.substr(scheme) : word;
}

} // namespace

std::optional<std::string> site_in(std::string_view typed) {
    const std::string plain = engine::plain_text(typed);
    std::string_view text = engine::trimmed(plain);
    const std::string lower = engine::lower_case(text);
    const std::size_t start = std::min(lower.find("http://"), lower.find("https://"));
    const bool has_scheme = start != nowhere;
    const std::string scheme = has_scheme ? lower.substr(start, lower.find("://", start) + 3 - start) : "https://";
    text.remove_prefix(has_scheme ? start + scheme.size() : 0);
    text = text.substr(0, std::min({text.find('#'), text.find("%23"), text.find("](")}));

    std::string rest(text.begin(), std::ranges::find_if(text, ends_an_address));
    const bool is_whole = rest.size() == text.size();
    rest.erase(rest.find_last_not_of(".,;:!?)'*") + 1);
    const std::string host = rest.substr(0, rest.find_first_of("/?"));
    const bool is_bare_address = is_whole && host.find('.') != nowhere;
    const bool is_address = !host.empty() && host.find('@') == nowhere && (has_scheme || is_bare_address);
    if (!is_address || rest.size() > longest_site) {
        return std::nullopt;
    }
    return scheme + engine::lower_case(host) + (rest == host ? "/" : rest.substr(host.size()));
}

std::string without_addresses(std::string_view text) {
    const std::string plain = engine::plain_text(text);
    const auto is_gap = [](char byte) { return byte <= ' ' || byte > '~'; };
    std::string kept;
    for (auto start = plain.begin(); start != plain.end();) {
        const auto end = is_gap(*start) ? start + 1 : std::find_if(start, plain.end(), is_gap);
        kept += std::find(start, end, '/') == end ? std::string(start, end) : " ";
        start = end;
    }
    return kept;
}

std::optional<std::string> FoundLink::site() const {
    std::string word = without_redirect(last_word_of(before), opening_escapes);
    // Markdown puts a backslash before a #.
    word.erase(word.find_last_not_of('\\') + 1);
    const auto is_boundary = [](char byte) { return byte == '(' || ends_an_address(byte); };
    std::string address(std::find_if(word.rbegin(), word.rend(), is_boundary).base(), word.end());
    // What is left of an address with a strange character in it would name another host.
    if (word.find("://") != nowhere && address.find("://") == nowhere) {
        return std::nullopt;
    }
    address.erase(0, address.find_first_not_of("[*_'"));
    return site_in(address);
}

std::string FoundLink::value() const {
    std::string_view rest = after.substr(after.starts_with('\n') ? 1 : 0, longest_written);
    // A browser may show an escaped word in its own letters. After ASCII, such letters are the sentence's.
    std::string_view first = rest;
    const bool takes_any_letter = !rest.empty() && is_foreign_letter(engine::take_character(first));
    std::string word;
    while (!rest.empty()) {
        const char32_t sign = engine::take_character(rest);
        const bool is_kept_sign = std::u32string_view(U"-%._~!*+@$=").find(sign) != nowhere;
        if (!is_alphanumeric(sign) && !is_kept_sign && !(takes_any_letter && is_foreign_letter(sign))) {
            break;
        }
        engine::append_character(word, sign);
    }
    word.erase(word.find_last_not_of("._~!*=") + 1);
    for (int round = 0; round <= closing_escapes; ++round) {
        word = percent_decoded(word);
    }
    return word;
}

LinkReader::LinkReader(std::string_view text) : text_(with_bare_line_breaks(engine::plain_text(text))) {
    constexpr std::string_view first_signs = "hH#%";
    for (std::size_t at = text_.find_first_of(first_signs); at != nowhere;
         at = text_.find_first_of(first_signs, at + 1)) {
        if (const std::optional<FoundLink> link = link_at(text_, at)) {
            links_.push_back(*link);
        }
    }
}

} // namespace hopstone
