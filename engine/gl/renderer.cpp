#include "engine/gl/renderer.hpp"

#include "engine/gl/opengl.hpp"

#include <cstddef>

namespace engine {
namespace {

using Corner = BackdropTiles::Corner;

std::array<float, 4> vec4(double x, double y, double z, double w) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z), static_cast<float>(w)};
}

std::array<float, 4> vec4(const Colour& colour) {
    return vec4(colour.r, colour.g, colour.b, colour.a);
}

} // namespace

Renderer::Renderer(const std::string& assets)
    : assets_(assets), smooth_program_(assets + "/shaders/smooth"), edges_program_(assets + "/shaders/edges"),
      shape_program_(assets + "/shaders/shape"), text_program_(assets + "/shaders/shape", "#define GLYPHS"),
      atlas_(assets + "/fonts"),
      tile_buffer_(sizeof(Corner), {{2, false, offsetof(Corner, pixel)}, {3, false, offsetof(Corner, colour)}}),
      shape_buffer_(sizeof(Vertex), {{2, false, offsetof(Vertex, pixel)},
                                     {2, false, offsetof(Vertex, local)},
                                     {4, false, offsetof(Vertex, shape)},
                                     {4, true, offsetof(Vertex, colour)}}) {
    list_.glyphs = &atlas_;
    glBindTexture(GL_TEXTURE_2D, skyline_texture_.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    // The window's own alpha stays at 1, or a compositor might show the desktop through it.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // The driver can compile the shaders while the caller does other work.
    glFlush();
}

void Renderer::prepare_shaders() {
    const auto draw_empty_quad = [](Program& program, const QuadBuffer& buffer) {
        program.use();
        program.set("frame", vec4(1, 1, 1, 0));
        buffer.draw(0, 1);
    };
    const std::array<Corner, 4> corners{};
    const std::array<Vertex, 4> vertices{};
    atlas_.bind();
    loaded_backdrop_.reset();
    tile_buffer_.bind();
    tile_buffer_.load(std::as_bytes(std::span(corners)));
    glDisable(GL_BLEND);
    draw_empty_quad(edges_program_, tile_buffer_);
    draw_empty_quad(smooth_program_, tile_buffer_);
    shape_buffer_.bind();
    shape_buffer_.load(std::as_bytes(std::span(vertices)));
    glEnable(GL_BLEND);
    draw_empty_quad(shape_program_, shape_buffer_);
    draw_empty_quad(text_program_, shape_buffer_);
    // ANGLE on Vulkan puts off a flush until the first frame ends, unless a fence is waiting for it.
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    glDeleteSync(fence);
}

int Renderer::draw() {
    draw_calls_ = 0;
    glViewport(0, 0, static_cast<GLsizei>(list_.size().x), static_cast<GLsizei>(list_.size().y));
    draw_backdrop();
    draw_shapes();
    return draw_calls_;
}

void Renderer::draw_quads(const QuadBuffer& buffer, std::size_t first, std::size_t end) {
    buffer.draw(first, end);
    ++draw_calls_;
}

void Renderer::draw_backdrop() {
    tile_buffer_.bind();
    glBindTexture(GL_TEXTURE_2D, skyline_texture_.name());
    edges_program_.use();
    if (loaded_backdrop_ != list_.backdrop) {
        load_backdrop();
    }
    glDisable(GL_BLEND);
    draw_quads(tile_buffer_, tiles_.smooth_tiles(), tiles_.corners().size() / 4);
    smooth_program_.use();
    smooth_program_.set("frame", vec4(list_.size().x, list_.size().y, 0, 0));
    draw_quads(tile_buffer_, 0, tiles_.smooth_tiles());
}

void Renderer::load_backdrop() {
    const Backdrop& backdrop = loaded_backdrop_.emplace(list_.backdrop);
    tiles_.cut(backdrop);
    tile_buffer_.load(std::as_bytes(std::span(tiles_.corners())));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, static_cast<GLsizei>(backdrop.size.x), 2, 0, GL_RGBA, GL_FLOAT,
                 tiles_.skylines().data());
    set_edge_uniforms();
}

void Renderer::set_edge_uniforms() {
    const Backdrop& backdrop = list_.backdrop;
    Program& program = edges_program_;
    const auto& [furthest, back, middle, front] = backdrop.ridges;
    program.set("frame", vec4(backdrop.size.x, backdrop.size.y, 2 / backdrop.horizon, 0));
    program.set("sun_place", vec4(backdrop.sun_at.x, backdrop.sun_at.y, backdrop.sun_radius, 1 / backdrop.glow_radius));
    program.set("ridge_level", vec4(furthest.level, back.level, middle.level, front.level));
    program.set("ridge_depth", vec4(furthest.depth, back.depth, middle.depth, front.depth));
    for (const auto& [name, colour] : {std::pair{"zenith", backdrop.sky[0]},
                                       {"mid_sky", backdrop.sky[1]},
                                       {"horizon", backdrop.sky[2]},
                                       {"mist", backdrop.mist},
                                       {"sun", backdrop.sun},
                                       {"glow", backdrop.glow},
                                       {"furthest", furthest.colour},
                                       {"back", back.colour},
                                       {"middle", middle.colour},
                                       {"front", front.colour}}) {
        program.set(name, vec4(colour));
    }
}

// A software renderer pays for a shader's every branch, so shapes and letters have a shader each.
void Renderer::draw_shapes() {
    shapes_.sort(list_.vertices, list_.size());
    const std::vector<Vertex>& vertices = shapes_.vertices();
    const std::size_t unlettered = shapes_.unlettered();
    const auto frame = vec4(list_.size().x, list_.size().y, 1.0 / GlyphAtlas::side, 0);
    shape_buffer_.bind();
    shape_buffer_.load(std::as_bytes(std::span(vertices)));
    glEnable(GL_BLEND);
    shape_program_.use();
    shape_program_.set("frame", frame);
    draw_quads(shape_buffer_, 0, unlettered);
    atlas_.bind();
    if (atlas_.has_colours() && !colour_text_program_) {
        colour_text_program_.emplace(assets_ + "/shaders/shape", "#define GLYPHS\n#define COLOURS");
    }
    Program& text_program = colour_text_program_ ? *colour_text_program_ : text_program_;
    text_program.use();
    text_program.set("frame", frame);
    draw_quads(shape_buffer_, unlettered, vertices.size() / 4);
}

Image Renderer::draw_aside(Vec2 pixels, const std::function<void(DrawList&)>& paint) {
    const bool allowed_scaling = atlas_.cache().allows_scaling();
    atlas_.cache().allow_scaling(false);
    build(pixels, paint);
    atlas_.cache().allow_scaling(allowed_scaling);
    const GlObject texture(GlObject::Kind::texture);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(pixels.x), static_cast<GLsizei>(pixels.y), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    // Deleting the framebuffer binds the window's again.
    const GlObject framebuffer(GlObject::Kind::framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return {};
    }
    draw();
    return capture();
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
