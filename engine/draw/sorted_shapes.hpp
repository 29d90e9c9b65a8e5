#pragma once

#include "engine/draw/draw_list.hpp"

#include <span>

namespace engine {

/// A frame's quads, with as many as can be brought before its first letter. A software renderer fills those nearly
/// twice as fast, since their shader reads no texture. A quad only overtakes those that it does not touch, so the
/// picture is the same.
class SortedShapes {
public:
    void sort(std::span<const Vertex> vertices, Vec2 pixels);

    [[nodiscard]] const std::vector<Vertex>& vertices() const { return sorted_; }
    /// How many quads come before the first letter.
    [[nodiscard]] std::size_t unlettered() const { return unlettered_; }

private:
    std::vector<Vertex> sorted_;
    std::vector<Vertex> later_;
    std::size_t unlettered_ = 0;
};

} // namespace engine
