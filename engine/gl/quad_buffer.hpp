#pragma once

#include "engine/gl/gl_object.hpp"

#include <cstddef>
#include <initializer_list>
#include <span>

namespace engine {

/// Vertices on the graphics card, four to a quadrilateral.
class QuadBuffer {
public:
    struct Attribute {
        int count;
        /// Whether the components are bytes, read as 0 to 1, and not floats.
        bool is_bytes;
        std::size_t offset;
    };

    QuadBuffer(std::size_t vertex_size, std::initializer_list<Attribute> attributes);

    /// Call before the two below.
    void bind() const;
    void load(std::span<const std::byte> vertices);
    /// Draws with the program that is in use.
    void draw(std::size_t first_quad, std::size_t end_quad) const;

private:
    void index(std::size_t quads);

    std::size_t vertex_size_;
    std::size_t indexed_quads_ = 0;
    GlObject array_{GlObject::Kind::vertex_array};
    GlObject vertices_{GlObject::Kind::buffer};
    GlObject indices_{GlObject::Kind::buffer};
};

} // namespace engine
