// Courses that come from outside, one at a time. Neither function lists a course twice or changes one that the
// player wrote. Both read the disk, so they are not for frames.

#pragma once

#include "game/files/catalogue.hpp"

namespace hopstone {

/// The course to race, with the sender's name, hint, land and par. It is put among the player's own, with the
/// finish to beat, unless one that plays the same is there or it is a shipped course unchanged.
CourseFile keep_shared_course(const Folders& folders, const Finish& finish);

/// Copies a course's file to the player's own, for a page, which has no folder to put one in by hand.
/// Throws engine::BadInput if the file is at fault, and std::runtime_error if it can't be kept.
CourseFile keep_opened_course(const Folders& folders, const std::string& path);

} // namespace hopstone
