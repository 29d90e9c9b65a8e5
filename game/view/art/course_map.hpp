#pragma once

#include "game/sim/course/course_file.hpp"
#include "game/view/art/style/looks.hpp"

namespace hopstone {

/// A whole course in miniature, fitted into `area` of a pen whose y runs down.
void draw_course_map(const Pen& pen, const Bounds& area, const Course& course, const Land& land, Vec2 ball);

} // namespace hopstone
