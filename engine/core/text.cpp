#include "engine/core/text.hpp"

#include <algorithm>
#include <iterator>
#include <utf8.h>

namespace engine {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr std::size_t longest_character = 4;

bool is_control_or_bidi(char32_t character) {
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool separates_or_embeds = character >= 0x2028 && character <= 0x202e;
    const bool isolates = character >= 0x2066 && character <= 0x2069;
    return control || separates_or_embeds || isolates;
}

} // namespace

char32_t take_character(std::string_view& text) {
    if (!text.empty() && static_cast<unsigned char>(text.front()) < 0x80) {
        const char ascii = text.front();
        text.remove_prefix(1);
        return static_cast<char32_t>(ascii);
    }
    // Checked first because utf8::next throws, which allocates, and this runs in every frame.
    const std::string_view head = text.substr(0, longest_character);
    if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
        text.remove_prefix(std::min<std::size_t>(text.size(), 1));
        return replacement;
    }
    const char* next = text.data();
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return character;
}

void append_character(std::string& text, char32_t character) {
    const bool exists = character < 0xd800 || (character > 0xdfff && character <= 0x10ffff);
    utf8::append(exists ? character : U'\ufffd', std::back_inserter(text));
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (std::size_t taken = 0; taken < count && !rest.empty(); ++taken) {
        take_character(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

void drop_last_character(std::string& text) {
    if (!text.empty()) {
        text.resize(first_characters(text, count_characters(text) - 1).size());
    }
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool unsafe = character == replacement || is_control_or_bidi(character);
        utf8::append(unsafe ? U'?' : character, safe);
    }
    return safe;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split_at(char mark, std::string_view text) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        parts.emplace_back(text.substr(0, text.find(mark)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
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

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& byte : upper) {
        byte = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
    }
    return upper;
}

} // namespace engine
