#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace engine {

/// Owns one OpenGL name.
class GlObject {
public:
    enum class Kind : std::uint8_t {
        buffer,
        vertex_array,
        texture,
        framebuffer,
        program,
        vertex_shader,
        fragment_shader
    };

    explicit GlObject(Kind kind);
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject();

    [[nodiscard]] unsigned name() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

class Program {
public:
    /// From `stem`.vert and `stem`.frag, each after the lines of `defines`. Throws std::runtime_error with the driver's
    /// log.
    explicit Program(const std::string& stem, const std::string& defines = {});

    void use() const;
    /// Sets a vec4 uniform, or an array of them, in the program that is in use.
    void set(const char* uniform, std::span<const float> values) const;

private:
    GlObject program_{GlObject::Kind::program};
};

} // namespace engine
