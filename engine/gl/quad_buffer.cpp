#include "engine/gl/quad_buffer.hpp"

#include "engine/gl/opengl.hpp"
#include <vector>

namespace engine {
namespace {

constexpr std::size_t indices_each_quad = 6;

const void* as_pointer(std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    return reinterpret_cast<const void*>(offset);
}

} // namespace

QuadBuffer::QuadBuffer(std::size_t vertex_size, std::initializer_list<Attribute> attributes)
    : vertex_size_(vertex_size) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.count, attribute.is_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, GL_TRUE,
                              static_cast<GLsizei>(vertex_size), as_pointer(attribute.offset));
    }
    index(4096);
}

void QuadBuffer::index(std::size_t quads) {
    std::vector<GLuint> indices;
    indices.reserve(quads * indices_each_quad);
    for (GLuint first = 0; first < 4 * quads; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)), indices.data(),
                 GL_STATIC_DRAW);
    indexed_quads_ = quads;
}

void QuadBuffer::bind() const {
    glBindVertexArray(array_.name());
}

void QuadBuffer::load(std::span<const std::byte> vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), GL_STREAM_DRAW);
    if (const std::size_t quads = vertices.size() / vertex_size_ / 4; quads > indexed_quads_) {
        index(2 * quads);
    }
}

void QuadBuffer::draw(std::size_t first_quad, std::size_t end_quad) const {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end_quad - first_quad) * indices_each_quad), GL_UNSIGNED_INT,
                   as_pointer(first_quad * indices_each_quad * sizeof(GLuint)));
}

} // namespace engine
