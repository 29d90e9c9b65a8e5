// What the page's script can call. game/shell/web/page/game.d.ts has the same, with its types.

#include "game/shell/web/web_app.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace {

bool open_webgl(const std::string& canvas) {
    EmscriptenWebGLContextAttributes attributes{};
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = 0;
    attributes.depth = 0;
    attributes.antialias = 0;
    const auto context = emscripten_webgl_create_context(canvas.c_str(), &attributes);
    return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

} // namespace

EMSCRIPTEN_BINDINGS(hopstone) {
    using hopstone::PageApp;
    emscripten::function("openWebGL", &open_webgl);
    emscripten::constant("sampleRate", engine::sample_rate);
    emscripten::class_<PageApp>("App")
        .constructor<const emscripten::val&>()
        .function("resize", &PageApp::resize)
        .function("handle", &PageApp::handle)
        .function("leanStick", &PageApp::lean_stick)
        .function("followLink", &PageApp::follow_link)
        .function("frame", &PageApp::frame)
        .function("work", &PageApp::work)
        .function("finishSaving", &PageApp::finish_saving)
        .function("exportData", &PageApp::export_data)
        .function("sound", &PageApp::sound)
        .function("wishes", &PageApp::wishes)
        .function("tell", &PageApp::tell)
        .function("noteFullscreen", &PageApp::note_fullscreen)
        .function("noteNewFont", &PageApp::note_new_font)
        .function("renewGraphics", &PageApp::renew_graphics);
}
