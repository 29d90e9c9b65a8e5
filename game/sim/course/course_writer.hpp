#pragma once

#include "game/sim/course/course_file.hpp"

#include <span>

namespace hopstone {

/// The whole text of a new course file.
std::string course_text(const Course& course);

/// The file that `old` was read from, changed only where `course` differs. `origins` has, for each of
/// its pieces and in rising order, its place among the old ones, or a greater number if it is new.
std::string revised_course_text(std::string_view text, const Course& old, const Course& course,
                                std::span<const std::size_t> origins);

} // namespace hopstone
