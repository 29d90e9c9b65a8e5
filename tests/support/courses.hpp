#pragma once

namespace hopstone::testing {

/// A hold of 700 ms reaches the goal. The goal's kind is on line 10.
inline constexpr const char* one_jump_course = R"(format = 1
name = "One jump"
par = 1
[ball]
at = [0, 0.25]
[[piece]]
at = [0, -0.5]
size = [2, 1]
[[piece]]
kind = "goal"
at = [4.5, -0.5]
size = [4, 1]
)";

} // namespace hopstone::testing
