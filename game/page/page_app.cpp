#include "game/page/page_app.hpp"

#include <emscripten/emscripten.h>

namespace hopstone {
namespace {

using emscripten::val;

/// Of each frame. While a screen waits for a job, there is little else to do.
constexpr double working_ms = 1;
constexpr double working_ms_while_loading = 10;

constexpr std::array<std::string_view, 11> event_names{"press", "release",     "repeat", "move",      "wheel", "stick",
                                                       "text",  "composition", "drop",   "interrupt", "expose"};
constexpr std::array<std::string_view, 4> device_names{"mouse", "keyboard", "touch", "gamepad"};

template <typename Enum> Enum named(std::span<const std::string_view> names, const val& name) {
    return static_cast<Enum>(std::find(names.begin(), names.end(), name.as<std::string>()) - names.begin());
}

Millis nearest_millisecond(double time) {
    return static_cast<Millis>(std::llround(time));
}

InputEvent event_from(const val& event) {
    return {.type = named<InputEvent::Type>(event_names, event["type"]),
            .device = named<Device>(device_names, event["device"]),
            .name = event["name"].as<std::string>(),
            .time = nearest_millisecond(event["time"].as<double>()),
            .value = {event["x"].as<double>(), event["y"].as<double>()},
            .alt = event["alt"].as<bool>(),
            .control = event["control"].as<bool>(),
            .shift = event["shift"].as<bool>(),
            .gamepad = event["gamepad"].as<int>(),
            .position = event["position"].as<std::string>()};
}

} // namespace

PageApp::PageApp(const val& script)
    : page_(script), game_(page_, {.assets = "/assets", .data = "/data"}, engine::Executor::Manner::slices) {
    renew_graphics();
    page_.log("system", {{"version", HOPSTONE_VERSION},
                         {"os", "browser"},
                         {"renderer", renderer_->driver().renderer()},
                         {"opengl", renderer_->driver().version()},
                         {"language", game_.words().code()},
                         {"hold_clock", "event"}});
    // A page can only fill the screen when the player asks.
    note_fullscreen(false);
    game_.navigator().open_title();
}

void PageApp::renew_graphics() {
    renderer_.reset();
    renderer_ = std::make_unique<engine::Renderer>(game_.folders().assets);
    resize(game_.pixels().x, game_.pixels().y);
}

void PageApp::resize(double width, double height) {
    game_.set_display({width, height}, renderer_->glyphs());
    game_.refresh();
}

void PageApp::tell(const std::string& key) {
    page_.complain(game_.words()[key]);
    game_.notify(game_.words()[key]);
    game_.refresh();
}

void PageApp::note_new_font() {
    renderer_->glyphs().forget();
    game_.refresh();
}

void PageApp::note_fullscreen(bool fullscreen) {
    game_.preferences().change([=](Settings& settings) { settings.fullscreen = fullscreen; });
    game_.refresh();
}

void PageApp::handle(const val& event) {
    const InputEvent input = event_from(event);
    if (input.type == InputEvent::Type::interrupt) {
        stick_ = {};
    }
    game_.handle(input);
}

void PageApp::lean_stick(double x, double y, double time) {
    std::vector<InputEvent> events;
    stick_.move({x, y}, nearest_millisecond(time), events);
    for (const InputEvent& event : events) {
        game_.handle(event);
    }
}

bool PageApp::work_a_slice() {
    engine::Executor& executor = game_.executor();
    if (game_.loading()) {
        return executor.work();
    }
    constexpr std::array lanes{engine::Lane::files, engine::Lane::preparing, engine::Lane::solving};
    for (std::size_t tried = 0; tried < lanes.size(); ++tried) {
        if (executor.work(lanes.at(turn_++ % lanes.size()))) {
            return true;
        }
    }
    return false;
}

bool PageApp::frame(bool draws) {
    const double began = emscripten_get_now();
    page_.take_replies();
    // A launch is flown in one frame and stored in the next, since the two together would be too much.
    const bool has_saved = game_.executor().work(engine::Lane::saving);
    game_.update(began, draws);
    const double deadline = emscripten_get_now() + (game_.loading() ? working_ms_while_loading : working_ms);
    while ((game_.loading() || !has_saved) && emscripten_get_now() < deadline && work_a_slice()) {
    }
    if (!draws || !game_.needs_drawing()) {
        return false;
    }
    renderer_->build(game_.pixels(), [this](DrawList& list) { game_.draw(list); });
    renderer_->draw();
    game_.note_shown();
    return true;
}

void PageApp::finish_saving() {
    game_.update(emscripten_get_now(), false);
    game_.executor().finish(engine::Lane::saving);
    game_.executor().finish(engine::Lane::files);
}

val PageApp::sound(std::size_t frames) {
    samples_.resize(2 * frames);
    game_.mixer().render(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
}

val PageApp::wishes() {
    const Settings& settings = game_.preferences().settings();
    const Vec2 caret = game_.display().caret.value_or(Bounds{}).min;
    val wishes = val::object();
    wishes.set("fullscreen", settings.fullscreen);
    wishes.set("frameCap", settings.max_fps);
    wishes.set("hasUnsavedWork", game_.has_unsaved_work());
    wishes.set("caretX", caret.x);
    wishes.set("caretY", caret.y);
    return wishes;
}

} // namespace hopstone
