#include "game/sim/sharing/contents.hpp"

#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/share_code.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// The ASCII signs of a text, with a newline before each line. What is left out is whatever may come between them:
/// spaces of any kind, a mail's quotation marks, a byte order mark, and the zero bytes of UTF-16.
std::string bare_lines(std::string_view text) {
    std::string bare = "\n";
    for (const char byte : text.substr(0, challenge_text_limit)) {
        if (byte == '\n' || byte == '\r') {
            bare += '\n';
        } else if (byte > ' ' && byte <= '~' && byte != '>') {
            bare += byte;
        }
    }
    return bare;
}

} // namespace

Contents contents_of_text(std::string_view text) {
    const std::string bare = bare_lines(text);
    const auto count_lines = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::count_if(
            starts, [&](std::string_view start) { return bare.find('\n' + std::string(start)) != std::string::npos; });
    };
    if (count_lines({"[ball]", "ball={", "ball.at="}) > 0) {
        return Contents::course;
    }
    // A message could have one such line by chance.
    if (count_lines({"rules=", "seed=", "end_step=", "[[jump]]", "[end]"}) > 1) {
        return Contents::replay;
    }
    if (count_lines({"[[piece]]"}) > 0) {
        return Contents::course;
    }
    return mentions_challenge(text) ? Contents::share_code : Contents::unknown;
}

bool is_challenge_or_link(std::string_view text) {
    return mentions_challenge(text) || board_link_in(text);
}

} // namespace hopstone
