#pragma once

#include "engine/draw/draw_list.hpp"

namespace engine {

/// Cuts whatever was drawn from vertex `first` on to an area, in pixels. The list then needs no scissor, and so no
/// more draw calls.
void clip(DrawList& list, std::size_t first, const Bounds& area);

} // namespace engine
