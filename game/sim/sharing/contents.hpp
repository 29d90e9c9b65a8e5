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

} // namespace hopstone
