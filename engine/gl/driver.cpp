#include "engine/gl/driver.hpp"

#include "engine/gl/opengl.hpp"

#ifdef _WIN32
#include <SDL_video.h>
#endif

namespace engine {

Driver::Driver() {
#ifdef _WIN32
    gladLoadGL([](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
#endif
    renderer_ = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    version_ = reinterpret_cast<const char*>(glGetString(GL_VERSION));
}

Fence::Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {
    glFlush();
}

Fence::~Fence() {
    glDeleteSync(static_cast<GLsync>(sync_));
}

bool Fence::passed() const {
    constexpr GLuint64 nanoseconds = 900000;
    return glClientWaitSync(static_cast<GLsync>(sync_), 0, nanoseconds) != GL_TIMEOUT_EXPIRED;
}

} // namespace engine
