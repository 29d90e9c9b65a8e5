// OpenGL's functions, for the sources of this folder alone.

#pragma once

#ifdef _WIN32
#include <glad/gl.h>
#elif defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif
