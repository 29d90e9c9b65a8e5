// The least that an SDL and OpenGL program can be: the yardstick for start-up time and memory.

#include <SDL.h>
#include <cstdio>

int main() {
    constexpr unsigned colour_buffer = 0x4000;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* window = SDL_CreateWindow("Empty", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    if (SDL_GL_CreateContext(window) == nullptr) {
        return 1;
    }
    reinterpret_cast<void (*)(unsigned)>(SDL_GL_GetProcAddress("glClear"))(colour_buffer);
    SDL_GL_SwapWindow(window);
    std::puts("ready");
    std::fflush(stdout);
    for (SDL_Event event{}; event.type != SDL_QUIT;) {
        SDL_WaitEvent(&event);
    }
    SDL_Quit();
}
