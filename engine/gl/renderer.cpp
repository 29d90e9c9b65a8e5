#include "engine/gl/renderer.hpp"

#include <epoxy/gl.h>

#include <cstddef>

namespace engine {
namespace {

void describe_attribute(GLuint index, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    glVertexAttribPointer(index, count, type, GL_TRUE, sizeof(Vertex), reinterpret_cast<const void*>(offset));
}

std::array<float, 4> vec4(double x, double y, double z, double w) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z), static_cast<float>(w)};
}

std::array<float, 4> vec4(const Colour& colour) {
    return vec4(colour.r, colour.g, colour.b, colour.a);
}

} // namespace

Renderer::Renderer(const std::string& assets)
    : backdrop_program_(assets + "/shaders/backdrop"), shape_program_(assets + "/shaders/shape"),
      atlas_(assets + "/fonts") {
    list_.glyphs = &atlas_;
    glBindVertexArray(vertex_array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
    describe_attribute(0, 2, GL_FLOAT, offsetof(Vertex, pixel));
    describe_attribute(1, 2, GL_FLOAT, offsetof(Vertex, local));
    describe_attribute(2, 4, GL_FLOAT, offsetof(Vertex, shape));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    glBindTexture(GL_TEXTURE_2D, skyline_texture_.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    // The window's own alpha stays at 1, or a compositor might show the desktop through it.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

int Renderer::draw() {
    draw_calls_ = 0;
    glViewport(0, 0, static_cast<GLsizei>(list_.size().x), static_cast<GLsizei>(list_.size().y));
    draw_backdrop();
    draw_shapes();
    return draw_calls_;
}

void Renderer::draw_triangles(std::size_t vertices) {
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices));
    ++draw_calls_;
}

void Renderer::draw_backdrop() {
    const Backdrop& backdrop = list_.backdrop;
    // One texel for each column of pixels, holding all three skylines.
    const auto columns = static_cast<std::size_t>(backdrop.size.x);
    skylines_.resize(columns * 4);
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t ridge = 0; ridge < backdrop.ridges.size(); ++ridge) {
            skylines_[column * 4 + ridge] =
                static_cast<float>(backdrop.skyline_at(ridge, static_cast<double>(column) + 0.5));
        }
    }
    glBindTexture(GL_TEXTURE_2D, skyline_texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(columns), 1, 0, GL_RGBA, GL_FLOAT,
                 skylines_.data());

    const Program& program = backdrop_program_;
    const auto& [back, middle, front] = backdrop.ridges;
    program.use();
    program.set("frame", vec4(backdrop.size.x, backdrop.size.y, 2 / backdrop.horizon, 0));
    program.set("sun_place", vec4(backdrop.sun_at.x, backdrop.sun_at.y, backdrop.sun_radius, 1 / backdrop.glow_radius));
    program.set("ridge_level", vec4(back.level, middle.level, front.level, 0));
    program.set("ridge_fade", vec4(1 / back.depth, 1 / middle.depth, 1 / front.depth, 0));
    for (const auto& [name, colour] : {std::pair{"zenith", backdrop.sky[0]},
                                       {"mid_sky", backdrop.sky[1]},
                                       {"horizon", backdrop.sky[2]},
                                       {"mist", backdrop.mist},
                                       {"sun", backdrop.sun},
                                       {"glow", backdrop.glow},
                                       {"back", back.colour},
                                       {"middle", middle.colour},
                                       {"front", front.colour}}) {
        program.set(name, vec4(colour));
    }
    glDisable(GL_BLEND);
    glBindVertexArray(empty_array_.name());
    draw_triangles(3);
}

void Renderer::draw_shapes() {
    shape_program_.use();
    shape_program_.set("frame", vec4(list_.size().x, list_.size().y, 1.0 / GlyphAtlas::side, 0));
    atlas_.bind();
    glEnable(GL_BLEND);
    glBindVertexArray(vertex_array_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(list_.vertices.size() * sizeof(Vertex)),
                 list_.vertices.data(), GL_STREAM_DRAW);
    draw_triangles(list_.vertices.size());
}

Image Renderer::capture() const {
    Image image{static_cast<int>(list_.size().x), static_cast<int>(list_.size().y), {}};
    const std::ptrdiff_t row = std::ptrdiff_t{4} * image.width;
    image.rgba.resize(static_cast<std::size_t>(row * image.height));
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    // OpenGL gives the bottom row first.
    for (std::ptrdiff_t y = 0; y < image.height / 2; ++y) {
        std::swap_ranges(image.rgba.begin() + y * row, image.rgba.begin() + (y + 1) * row,
                         image.rgba.end() - (y + 1) * row);
    }
    return image;
}

} // namespace engine
