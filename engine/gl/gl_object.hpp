#pragma once

namespace engine {

/// Owns one OpenGL name.
class GlObject {
public:
    enum class Kind { buffer, vertex_array, texture, program, vertex_shader, fragment_shader };

    explicit GlObject(Kind kind);
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject();

    [[nodiscard]] unsigned name() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

} // namespace engine
