#include "engine/gl/gl_object.hpp"

#include "engine/gl/opengl.hpp"

namespace engine {

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
    case Kind::texture: glGenTextures(1, &name_); break;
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
    case Kind::program: glDeleteProgram(name_); break;
    case Kind::vertex_shader:
    case Kind::fragment_shader: glDeleteShader(name_); break;
    }
}

} // namespace engine
