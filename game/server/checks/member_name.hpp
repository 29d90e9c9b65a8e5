#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

struct MemberName {
    /// The name with single spaces, and nothing that could steer a terminal.
    std::string shown;
    /// The same for names that differ only in case, width, spacing or invisible characters.
    std::string key;

    /// The player id that the owner's commands would read in a name like '#7'.
    [[nodiscard]] std::optional<std::int64_t> as_id() const;
};

/// Throws Refusal if the name is invisible or too long.
MemberName member_name(std::string_view typed);

} // namespace hopstone
