// What the page's script can call. game/shell/web/page/game.d.ts has the same, with its types.

#include "game/shell/warm_up.hpp"
#include "game/shell/web/sqlite/pauses.hpp"
#include "game/shell/web/web_app.hpp"
#include "game/sim/progress/medals.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace {

bool open_webgl(const std::string& canvas) {
    EmscriptenWebGLContextAttributes attributes{};
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // The renderer needs none, and turning them all on is slow.
    attributes.enableExtensionsByDefault = 0;
    const auto context = emscripten_webgl_create_context(canvas.c_str(), &attributes);
    return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

/// The script calls this through the table, since a call that passes through embind's script cannot be suspended.
bool work(hopstone::WebApp* app, double spare_ms, bool may_write_more, double pause_at) {
    const hopstone::Pauses pauses(pause_at);
    return app->work(spare_ms, may_write_more);
}

std::uintptr_t address_of(hopstone::WebApp& app) {
    return reinterpret_cast<std::uintptr_t>(&app);
}

emscripten::val medal_scores(const std::string& seed) {
    const hopstone::Medals medals = hopstone::medals_for(std::stoull(seed));
    return emscripten::val::array(medals.scores.begin(), medals.scores.end());
}

hopstone::Folders warm_up_folders() {
    return {.assets = hopstone::embedded_assets, .data = "/warm_up"};
}

void warm_up_title() {
    hopstone::warm_up_title(warm_up_folders(), hopstone::system_clock());
}

void warm_up_run() {
    hopstone::warm_up_run(warm_up_folders(), hopstone::system_clock());
}

} // namespace

EMSCRIPTEN_BINDINGS(hopstone) {
    using hopstone::WebApp;
    hopstone::let_sqlite_pause();
    emscripten::constant("placeOfWork", reinterpret_cast<std::uintptr_t>(&work));
    emscripten::function("openWebGL", &open_webgl);
    emscripten::function("medalsFor", &medal_scores);
    emscripten::function("warmUpTitle", &warm_up_title);
    emscripten::function("warmUpRun", &warm_up_run);
    emscripten::constant("sampleRate", engine::sample_rate);
    emscripten::class_<WebApp>("App")
        .constructor<const emscripten::val&>()
        .function("resize", &WebApp::resize)
        .function("setSurface", &WebApp::set_surface)
        .function("handle", &WebApp::handle)
        .function("leanStick", &WebApp::lean_stick)
        .function("use", &WebApp::use)
        .function("mirrored", &WebApp::mirrored)
        .function("reloadWords", &WebApp::reload_words)
        .function("followLink", &WebApp::follow_link)
        .function("loadFirstScreen", &WebApp::load_first_screen)
        .function("frame", &WebApp::frame)
        .function("address", &address_of)
        .function("workBesideSaving", &WebApp::work_beside_saving)
        .function("hasJobs", &WebApp::has_jobs)
        .function("isLoading", &WebApp::is_loading)
        .function("finishSaving", &WebApp::finish_saving)
        .function("exportData", &WebApp::export_data)
        .function("sound", &WebApp::sound)
        .function("soundCommands", &WebApp::sound_commands)
        .function("wishes", &WebApp::wishes)
        .function("tell", &WebApp::tell)
        .function("noteFullscreen", &WebApp::note_fullscreen)
        .function("noteNewFont", &WebApp::note_new_font)
        .function("renewGraphics", &WebApp::renew_graphics);
}
