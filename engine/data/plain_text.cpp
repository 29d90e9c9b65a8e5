#include "engine/data/plain_text.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace engine {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr std::string_view fence = "```";
/// Tidying copies the text, and nothing longer has been through a chat.
constexpr std::size_t longest_tidied = std::size_t{4} * 1024 * 1024;

bool is_among(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// The line keeps its newline.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

/// Takes the text as far as its first visible character, if that is `wanted` once it is made plain.
bool take_if_next(std::string_view& text, char32_t wanted) {
    std::string_view rest = text;
    std::optional<char32_t> next;
    while (!next && !rest.empty()) {
        next = plain_character(take_character(rest));
    }
    if (next == wanted) {
        text = rest;
    }
    return next == wanted;
}

/// Follows TOML's strings and comments from line to line, and makes what lies between them plain.
class LineTidier {
public:
    [[nodiscard]] bool is_in_string() const { return !quotes_.empty(); }
    [[nodiscard]] bool found_comment() const { return found_comment_; }

    std::string tidy(std::string_view line) {
        std::string tidied;
        tidied.reserve(line.size());
        found_comment_ = false;
        while (!line.empty() && !found_comment_) {
            if (is_in_string()) {
                tidied += take_within_string(line);
            } else if (const std::string_view plain = take_plain_run(line); !plain.empty()) {
                tidied += plain;
            } else {
                tidied += take_outside_string(line);
            }
        }
        if (quotes_.size() == 1) {
            quotes_.clear();
        }
        tidied += line;
        return tidied;
    }

private:
    static std::string_view take_bytes(std::string_view& line, std::size_t count) {
        const std::string_view bytes = line.substr(0, count);
        line.remove_prefix(bytes.size());
        return bytes;
    }

    static std::string_view take_until(std::string_view& line, std::size_t least, auto is_end) {
        std::size_t count = least;
        for (const char byte : line.substr(least)) {
            if (is_end(byte)) {
                break;
            }
            ++count;
        }
        return take_bytes(line, count);
    }

    /// The ASCII before the next string or comment.
    static std::string_view take_plain_run(std::string_view& line) {
        return take_until(line, 0,
                          [](char byte) { return !is_ascii(byte) || byte == '"' || byte == '\'' || byte == '#'; });
    }

    std::string_view take_within_string(std::string_view& line) {
        if (line.starts_with(quotes_)) {
            // A long string may end with more quotes than it began with.
            const std::size_t count = quotes_.size() == 1 ? 1 : line.find_first_not_of(quotes_.front());
            quotes_.clear();
            return take_bytes(line, count);
        }
        if (line.front() == '\\' && quotes_.front() == '"') {
            return take_bytes(line, 2);
        }
        const char quote = quotes_.front();
        return take_until(line, 1, [quote](char byte) { return byte == quote || byte == '\\'; });
    }

    std::string take_outside_string(std::string_view& line) {
        if (line.front() == '"' || line.front() == '\'') {
            quotes_.assign(line.starts_with(std::string(3, line.front())) ? 3 : 1, line.front());
            return std::string(take_bytes(line, quotes_.size()));
        }
        const std::string_view before = line;
        const char32_t character = take_character(line);
        const std::optional<char32_t> plain = character == U'，' ? U',' : plain_character(character);
        found_comment_ = plain == U'#';
        if (plain == character) {
            return std::string(before.substr(0, before.size() - line.size()));
        }
        return plain ? std::string(1, static_cast<char>(*plain)) : std::string();
    }

    /// The quotes that opened the current string; empty outside strings.
    std::string quotes_;
    bool found_comment_ = false;
};

bool looks_like_toml(std::string_view line) {
    line = trimmed(line.substr(0, line.find('#')));
    const std::string_view key = trimmed(line.substr(0, line.find('=')));
    const bool is_pair =
        key.size() < line.size() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string_view::npos;
    return line.empty() || is_pair || (line.starts_with('[') && line.ends_with(']'));
}

/// Takes the fences out of a line, and returns how many there were. Some chats keep them on the lines of the text.
int remove_fences(std::string& line, bool has_comment) {
    int count = 0;
    if (const std::string_view body = trimmed(line); body.starts_with(fence) || body.starts_with("~~~")) {
        const std::size_t after = std::min(line.find_first_not_of("`~ \t"), line.size());
        const bool is_language_name = line.find_first_of("=[#") == std::string::npos;
        line.replace(0, after, is_language_name ? "# " : "");
        count = 1;
    }
    if (const std::size_t last = line.rfind(fence); !has_comment && trimmed(line).ends_with(fence)) {
        line.erase(last, fence.size());
        ++count;
    }
    return count;
}

/// Lines outside the fences that look like TOML are kept, so that a misplaced fence loses no piece.
std::string tidied_lines(std::string_view text, bool comments_out_words, int& fences) {
    std::string_view start = trimmed(text);
    const bool is_quoted = take_if_next(start, U'>');
    std::string tidied;
    LineTidier tidier;
    fences = 0;
    while (!text.empty()) {
        std::string_view raw = take_line(text);
        while (is_quoted && take_if_next(raw, U'>')) {
            take_if_next(raw, U' ');
        }
        const bool began_in_string = tidier.is_in_string();
        const bool began_outside = fences % 2 == 0;
        std::string line = tidier.tidy(raw);
        if (!began_in_string) {
            fences += remove_fences(line, tidier.found_comment() || tidier.is_in_string());
        }
        const bool is_words = comments_out_words && began_outside && !began_in_string && !looks_like_toml(line);
        tidied += is_words ? "# " + line : line;
    }
    return tidied;
}

} // namespace

std::optional<char32_t> plain_character(char32_t character) {
    constexpr char32_t full_width_shift = U'Ａ' - U'A';
    const auto is_within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    if (character < 0x80) {
        return character;
    }
    if (is_within(U'\u2000', U'\u200a') || is_among(character, U"\u00a0\u202f\u205f\u3000")) {
        return U' ';
    }
    if (is_within(U'\u200b', U'\u200f') || is_within(0x202a, 0x202e) || is_within(0x2060, 0x2069) ||
        is_among(character, U"\u00ad\ufeff")) {
        return std::nullopt;
    }
    if (is_within(U'０', U'９') || is_within(U'Ａ', U'Ｚ') || is_within(U'ａ', U'ｚ') ||
        is_among(character, U"＃％＋－．／：＝［］")) {
        return character - full_width_shift;
    }
    return character == U'\u2212' ? U'-' : character;
}

std::string plain_text(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (is_ascii(text.front())) {
            plain += text.front();
            text.remove_prefix(1);
        } else if (const std::optional<char32_t> character = plain_character(take_character(text))) {
            append_character(plain, *character);
        }
    }
    return plain;
}

std::optional<std::string> tidied_toml(std::string_view text) {
    if (text.starts_with(utf8_mark)) {
        text.remove_prefix(utf8_mark.size());
    }
    const auto is_suspect = [](char byte) { return !is_ascii(byte) || byte == '`' || byte == '~' || byte == '>'; };
    const bool has_bare_returns =
        text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos;
    const bool may_be_untidy = has_bare_returns || std::ranges::any_of(text, is_suspect);
    if (text.size() > longest_tidied || !may_be_untidy || !is_utf8(text)) {
        return std::nullopt;
    }
    std::string lines(text);
    if (has_bare_returns) {
        std::ranges::replace(lines, '\r', '\n');
    }
    int fences = 0;
    std::string tidied = tidied_lines(lines, false, fences);
    // With one fence missing, there is no telling which lines were inside.
    if (fences > 0 && fences % 2 == 0) {
        tidied = tidied_lines(lines, true, fences);
    }
    return tidied == text ? std::nullopt : std::optional(std::move(tidied));
}

} // namespace engine
