#include "engine/core/text.hpp"

#include <array>
#include <bit>

namespace engine {
namespace {

constexpr char32_t replacement = 0xfffd;

bool continues(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

bool steers(char32_t character) {
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool direction = (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return control || direction;
}

} // namespace

char32_t take_character(std::string_view& text) {
    static constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<unsigned>(std::countl_one(lead));
    text.remove_prefix(1);
    if (bytes == 0) {
        return lead;
    }
    if (bytes == 1 || bytes > 4) {
        return replacement;
    }
    char32_t character = lead & (0x7fU >> bytes);
    for (unsigned taken = 1; taken < bytes; ++taken) {
        if (text.empty() || !continues(text.front())) {
            return replacement;
        }
        character = (character << 6U) | (static_cast<unsigned char>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    return character < least_for_length.at(bytes) || character > 0x10ffff || surrogate ? replacement : character;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

void drop_last_character(std::string& text) {
    for (bool more = true; more && !text.empty(); text.pop_back()) {
        more = continues(text.back());
    }
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t character = take_character(text);
        safe += character == replacement || steers(character) ? "?" : before.substr(0, before.size() - text.size());
    }
    return safe;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

} // namespace engine
