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
    /// From `stem`.vert and `stem`.frag, each after the lines of `defines`. It does not wait for the driver to compile.
    explicit Program(std::string stem, const std::string& defines = {});

    /// The first call waits for the driver, and throws std::runtime_error with its log if it has failed.
    void use();
    /// Sets a vec4 uniform in the program that is in use. `name` must be a literal.
    void set(std::string_view name, const std::array<float, 4>& value);

private:
    /// A call is dear in a browser, and most values last for many frames.
    struct Uniform {
        std::string_view name;
        int location = 0;
        std::array<float, 4> value{};
    };

    void require_linked() const;

    std::string stem_;
    GlObject vertex_{GlObject::Kind::vertex_shader};
    GlObject fragment_{GlObject::Kind::fragment_shader};
    GlObject program_{GlObject::Kind::program};
    bool is_checked_ = false;
    std::vector<Uniform> uniforms_;
};

} // namespace engine
