#pragma once

#include "game/course/course_file.hpp"
#include "game/screens/game.hpp"

// Where courses are kept, and what they are called.

namespace hopstone {

inline constexpr std::size_t courses_in_chapter = 6;

/// The paths of the designed courses, in the order of play.
std::vector<std::string> shipped_courses(const Folders& folders);
std::string playground_path(const Folders& folders);
std::string own_courses_folder(const Folders& folders);
std::vector<std::string> own_courses(const Folders& folders);

/// What progress is stored under: a shipped course's bare name, or any other's full path.
std::string course_id(const Folders& folders, const std::string& path);
/// The file's own, unless the language has a translation.
std::string course_name(const Words& words, const std::string& id, const Course& course);
std::string course_hint(const Words& words, const std::string& id, const Course& course);
/// The platform of the endless course whose land a chapter borrows.
double chapter_land(std::size_t chapter);

} // namespace hopstone
