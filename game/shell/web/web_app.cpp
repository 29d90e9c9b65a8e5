#include "game/shell/web/web_app.hpp"

#include <emscripten/emscripten.h>

namespace hopstone {
namespace {

using emscripten::val;
using engine::Lane;

/// After this the game shows that it is loading, as when a large store is migrated.
constexpr double longest_undrawn_ms = 1000;

/// A launch's save waits for one slice at most, and a long backup never keeps a course from being made.
constexpr std::array turns_of_lanes{Lane::saving,    Lane::files,  Lane::saving,
                                    Lane::preparing, Lane::saving, Lane::solving};

constexpr std::array<std::string_view, 12> event_names{"press",      "release", "repeat",    "move",
                                                       "wheel",      "stick",   "text",      "composition",
                                                       "whole_text", "drop",    "interrupt", "expose"};
constexpr std::array<std::string_view, 5> use_names{"focus", "unfocus", "activate", "less", "more"};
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

val field_from(const engine::Typing& typing) {
    val field = val::object();
    field.set("x", typing.field.min.x);
    field.set("y", typing.field.min.y);
    field.set("width", typing.field.size().x);
    field.set("height", typing.field.size().y);
    field.set("textSize", typing.text_size);
    field.set("label", std::string(typing.label));
    field.set("text", std::string(typing.text));
    field.set("revision", typing.revision);
    field.set("isAllSelected", typing.is_all_selected);
    field.set("readsPaste", typing.reads_paste);
    return field;
}

} // namespace

WebApp::WebApp(const val& script)
    : host_(script), renderer_(std::make_unique<engine::Renderer>(embedded_assets)),
      game_(host_, system_clock(), {.assets = embedded_assets, .data = "/data"}, engine::Executor::Threading::slices) {
    use_new_renderer();
    host_.log("system", {{"version", HOPSTONE_VERSION},
                         {"os", "browser"},
                         {"renderer", renderer_->driver().renderer()},
                         {"opengl", renderer_->driver().version()},
                         {"language", game_.words().code()},
                         {"hold_clock", "event"}});
    // A page can only fill the screen when the player asks.
    note_fullscreen(false);
    game_.go(route::Title{});
}

void WebApp::renew_graphics() {
    host_.use_renderer(nullptr);
    renderer_.reset();
    renderer_ = std::make_unique<engine::Renderer>(embedded_assets);
    use_new_renderer();
}

void WebApp::use_new_renderer() {
    renderer_->prepare_shaders();
    host_.use_renderer(renderer_.get());
    letters_.emplace(renderer_->glyphs());
    resize(game_.pixels().x, game_.pixels().y);
}

void WebApp::resize(double width, double height) {
    game_.set_display({width, height}, renderer_->glyphs());
    game_.redraw();
}

void WebApp::set_surface(const val& surface) {
    const auto number = [&](const char* name) { return surface[name].as<double>(); };
    game_.set_surface({.density = number("density"),
                       .covered_before = {number("left"), number("top")},
                       .covered_after = {number("right"), number("bottom")},
                       .has_touch = surface["hasTouch"].as<bool>()});
    game_.redraw();
}

void WebApp::tell(const std::string& key) {
    host_.report_error(game_.words()[key]);
    game_.notify(game_.words()[key]);
    game_.redraw();
}

void WebApp::note_new_font() {
    renderer_->glyphs().forget();
    letters_.emplace(renderer_->glyphs());
    game_.redraw();
}

void WebApp::note_fullscreen(bool fullscreen) {
    game_.preferences().change([=](Settings& settings) { settings.fullscreen = fullscreen; });
    game_.redraw();
}

void WebApp::handle(const val& event) {
    const InputEvent input = event_from(event);
    if (input.type == InputEvent::Type::interrupt) {
        stick_ = {};
        is_jump_clicked_down_ = false;
    }
    game_.handle(input);
}

void WebApp::use(const std::string& id, const std::string& how) {
    if (id != "jump") {
        game_.use_control(id, named<engine::ControlUse>(use_names, val(how)));
        return;
    }
    // The keys jump only while no control has the focus.
    game_.use_control("screen", engine::ControlUse::unfocus);
    if (how == "activate") {
        click_jump();
    }
}

// A reader's click cannot be held, so where the charge needs holding one click presses and the next lets go.
void WebApp::click_jump() {
    const Settings& settings = game_.preferences().settings();
    const auto send = [&](InputEvent::Type type) {
        game_.handle({.type = type,
                      .name = settings.keys.at(static_cast<std::size_t>(Control::jump)),
                      .time = nearest_millisecond(emscripten_get_now())});
    };
    if (!is_jump_clicked_down_) {
        send(InputEvent::Type::press);
    }
    is_jump_clicked_down_ =
        !is_jump_clicked_down_ && charge_style_of(settings) == ChargeStyle::hold && game_.is_in_play();
    if (!is_jump_clicked_down_) {
        send(InputEvent::Type::release);
    }
}

void WebApp::lean_stick(double x, double y, double time) {
    std::vector<InputEvent> events;
    stick_.move({x, y}, nearest_millisecond(time), events);
    for (const InputEvent& event : events) {
        game_.handle(event);
    }
}

bool WebApp::has_jobs() {
    return game_.executor().has_jobs() || letters_->has_work();
}

bool WebApp::do_one_slice(bool may_save) {
    for (std::size_t tried = 0; tried < turns_of_lanes.size(); ++tried) {
        const Lane lane = turns_of_lanes.at(turn_++ % turns_of_lanes.size());
        const bool has_worked = (may_save || lane != Lane::saving) && game_.executor().work(lane);
        if (has_worked) {
            return true;
        }
    }
    return false;
}

bool WebApp::draw_one_letter() {
    if (game_.loading() || !letters_->has_work()) {
        return false;
    }
    letters_->work();
    return true;
}

bool WebApp::do_next_work(bool may_save) {
    return (letters_->has_work_in_view() && draw_one_letter()) || do_one_slice(may_save) || draw_one_letter();
}

bool WebApp::work(double spare_ms, bool may_write_more) {
    const double deadline = emscripten_get_now() + spare_ms;
    bool has_worked = do_one_slice(true) || draw_one_letter();
    while (has_worked && emscripten_get_now() < deadline) {
        has_worked = do_next_work(may_write_more);
    }
    return has_worked && may_write_more && game_.loading();
}

bool WebApp::work_beside_saving(double spare_ms, double letters_ms) {
    const double began = emscripten_get_now();
    bool has_worked = false;
    while (emscripten_get_now() < began + spare_ms && do_next_work(false)) {
        has_worked = true;
    }
    while (emscripten_get_now() < began + letters_ms && draw_one_letter()) {
        has_worked = true;
    }
    return has_worked;
}

void WebApp::load_first_screen() {
    const double deadline = emscripten_get_now() + longest_undrawn_ms;
    while (game_.loading() && emscripten_get_now() < deadline && do_one_slice(true)) {
        game_.update(emscripten_get_now(), false);
    }
}

bool WebApp::frame(bool draws) {
    host_.update(game_.executor());
    game_.update(emscripten_get_now(), draws);
    if (!draws || !(letters_->take_change() || game_.needs_drawing())) {
        return false;
    }
    renderer_->build(game_.pixels(), [this](DrawList& list) { game_.draw(list); });
    renderer_->draw();
    game_.note_shown();
    return true;
}

void WebApp::finish_saving() {
    game_.update(emscripten_get_now(), false);
    for (const Lane lane : {Lane::saving, Lane::files}) {
        const auto end_of_queue = game_.executor().run(lane, [] {});
        while (!end_of_queue.is_done()) {
            game_.executor().work(lane);
        }
    }
}

val WebApp::sound(std::size_t frames) {
    samples_.resize(2 * frames);
    game_.mixer().render(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
}

val WebApp::sound_commands(double clock) {
    game_.mixer().set_clock(clock);
    sound_commands_ = game_.mixer().take_commands();
    if (sound_commands_.empty()) {
        return val::undefined();
    }
    const std::span bytes = std::as_bytes(std::span(sound_commands_));
    return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

val WebApp::wishes() {
    const Settings& settings = game_.preferences().settings();
    const std::optional<engine::Typing> typing = game_.typing();
    const Wishes now{settings.fullscreen,      std::string(game_.words().code()), settings.max_fps,
                     game_.has_unsaved_work(), game_.levels_above_title(),        typing.has_value()};
    if (now == last_wishes_ && !typing) {
        return wishes_object_;
    }
    last_wishes_ = now;
    wishes_object_ = val::object();
    wishes_object_.set("fullscreen", now.fullscreen);
    wishes_object_.set("language", now.language);
    wishes_object_.set("frameCap", now.frame_cap);
    wishes_object_.set("hasUnsavedWork", now.has_unsaved_work);
    wishes_object_.set("levels", now.levels);
    if (typing) {
        wishes_object_.set("field", field_from(*typing));
    }
    return wishes_object_;
}

} // namespace hopstone
