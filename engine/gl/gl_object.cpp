#include "engine/gl/gl_object.hpp"

#include "engine/data/file.hpp"
#include "engine/gl/opengl.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace engine {
namespace {

using Log = std::array<char, 2048>;

#ifdef __EMSCRIPTEN__
// Every corner has the same depth, so `noperspective` only saves a software renderer some work.
constexpr const char* dialect =
    "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n#define noperspective\n";
#else
constexpr const char* dialect = "#version 330 core\n";
#endif

void compile(const GlObject& shader, const std::string& path, const std::string& defines) {
    const std::string source = dialect + defines + "\n#line 1\n" + read_file(path, mebibyte);
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
}

void require_compiled(const GlObject& shader, const std::string& path) {
    GLint compiled = 0;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        Log log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(path + ": " + log.data());
    }
}

} // namespace

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
    case Kind::texture: glGenTextures(1, &name_); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::program: name_ = glCreateProgram(); break;
    case Kind::vertex_shader: name_ = glCreateShader(GL_VERTEX_SHADER); break;
    case Kind::fragment_shader: name_ = glCreateShader(GL_FRAGMENT_SHADER); break;
    }
}

GlObject::~GlObject() {
    switch (kind_) {
    case Kind::buffer: glDeleteBuffers(1, &name_); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case Kind::texture: glDeleteTextures(1, &name_); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::program: glDeleteProgram(name_); break;
    case Kind::vertex_shader:
    case Kind::fragment_shader: glDeleteShader(name_); break;
    }
}

Program::Program(std::string stem, const std::string& defines) : stem_(std::move(stem)) {
    compile(vertex_, stem_ + ".vert", defines);
    compile(fragment_, stem_ + ".frag", defines);
    glAttachShader(program_.name(), vertex_.name());
    glAttachShader(program_.name(), fragment_.name());
    glLinkProgram(program_.name());
}

void Program::require_linked() const {
    GLint linked = 0;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        require_compiled(vertex_, stem_ + ".vert");
        require_compiled(fragment_, stem_ + ".frag");
        Log log{};
        glGetProgramInfoLog(program_.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(stem_ + ": " + log.data());
    }
}

void Program::use() {
    if (!is_checked_) {
        require_linked();
        is_checked_ = true;
    }
    glUseProgram(program_.name());
}

void Program::set(std::string_view name, const std::array<float, 4>& value) {
    auto uniform = std::ranges::find(uniforms_, name, &Uniform::name);
    if (uniform == uniforms_.end()) {
        // OpenGL begins each one at zero too.
        uniform = uniforms_.insert(uniform, {name, glGetUniformLocation(program_.name(), std::string(name).c_str())});
    }
    if (uniform->value != value) {
        uniform->value = value;
        glUniform4fv(uniform->location, 1, value.data());
    }
}

} // namespace engine
