// OpenGL's functions, for the sources of this folder alone.

#pragma once

#ifdef _WIN32
#include <glad/gl.h>
#else
#include <epoxy/gl.h>
#endif
