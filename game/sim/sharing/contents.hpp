#pragma once

#include <cstdint>
#include <string_view>

namespace hopstone {

enum class Contents : std::uint8_t {
    unknown,
    course,
    replay,
    /// A challenge or a shared course, which shared_in() reads.
    share_code
};

/// What a text was meant to hold, however damaged, so that the right reader can say what is wrong with it.
/// The first challenge_text_limit bytes of a file are enough.
Contents contents_of_text(std::string_view text);

/// Whether a text holds a challenge or a link, as a seed or a room's letters do not.
bool is_challenge_or_link(std::string_view text);

} // namespace hopstone
