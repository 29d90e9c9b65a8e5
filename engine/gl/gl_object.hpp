#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
    /// Sets a vec4 uniform in the program that is in use. `name` must be a literal.
    void set(std::string_view name, const std::array<float, 4>& value);

private:
    /// A call is dear in a browser, and most values last for many frames.
    struct Uniform {
        std::string_view name;
        int location = 0;
        std::array<float, 4> value{};
    };

    GlObject program_{GlObject::Kind::program};
    std::vector<Uniform> uniforms_;
};

} // namespace engine
