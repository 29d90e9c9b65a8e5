#include "game/shell/desktop/app.hpp"

#include "engine/platform/system.hpp"
#include "game/ui/faults.hpp"

#include <filesystem>
#include <fmt/format.h>

namespace hopstone {
namespace {

constexpr Vec2 least_window_size{320, 240};
/// The game moves on for each frame and each input, and otherwise this often.
constexpr double longest_update_gap = 18;
/// The game moves on this often just after a button moves. If its press was delivered late, a launch comes
/// a step or two after the release, and must not wait for a frame to be stored.
constexpr double attentive_update_gap = 3;
/// With nothing moving, only input needs the loop to turn any sooner.
constexpr Millis idle_sleep = 20;
/// Once nothing has moved for a while, a job's or a board's answer can wait this long.
constexpr Millis long_idle_sleep = 100;
constexpr double ms_until_long_idle = 1000;
/// With no threads, the executor may take this much of each call.
constexpr double working_ms = 4;

} // namespace

App::App(Desktop& desktop, Game& game, const WindowOptions& options)
    : desktop_(desktop), game_(game), options_(options),
      window_("Hopstone",
              options.size.value_or(
                  Vec2{game.preferences().settings().window_width, game.preferences().settings().window_height}),
              least_window_size),
      window_sync_(window_, game), pump_(window_), renderer_(game.folders().assets) {
    if (engine::Image icon = engine::load_png(game.folders().assets + "/icon.png"); icon.width > 0) {
        window_.set_icon(icon.rgba, icon.width);
    }

    game.set_display(window_.pixels(), renderer_.glyphs());
    desktop_.use_gamepads(&pump_.gamepads());
    desktop_.use_renderer(&renderer_);
    desktop_.log_system({.video_driver = engine::video_driver(),
                         .renderer = renderer_.driver().renderer(),
                         .opengl = renderer_.driver().version(),
                         .language = game.words().code(),
                         .has_stamps = pump_.has_stamps()});
}

App::~App() {
    desktop_.use_gamepads(nullptr);
    desktop_.use_renderer(nullptr);
}

void App::finish() {
    if (!options_.size) {
        window_sync_.keep_size(least_window_size);
    }
    game_.executor().finish(engine::Lane::saving);
    desktop_.log_exit(frame_times_, own_times_, most_draw_calls_);
}

Millis App::frame() {
    const std::span<const InputEvent> events = pump_.poll();
    const double began = engine::wall_clock();
    const auto wants_frame = [this] { return window_.visible() && game_.needs_drawing(); };
    const bool is_due = !unfinished_ && pacer_.due(began);
    const bool is_attentive = began - button_moved_at_ < longest_update_gap;
    const double update_gap = is_attentive ? attentive_update_gap : longest_update_gap;
    const bool needs_update = !events.empty() || game_.loading() || began - updated_at_ > update_gap;
    if (is_due || needs_update) {
        move_on(events, began);
    }
    if (is_due && wants_frame()) {
        draw_frame(began);
        return 0;
    }
    own_ms_ = wants_frame() ? own_ms_ + engine::wall_clock() - began : 0;
    if (unfinished_) {
        if (unfinished_->passed()) {
            show_frame();
        }
        return 0;
    }
    if (wants_frame() || game_.loading()) {
        busy_at_ = began;
        return 1;
    }
    // One switch's highlight moves by the clock.
    const bool keeps_time = game_.preferences().settings().one_switch;
    return keeps_time || began - busy_at_ < ms_until_long_idle ? idle_sleep : long_idle_sleep;
}

void App::move_on(std::span<const InputEvent> events, double now) {
    updated_at_ = now;
    busy_at_ = events.empty() ? busy_at_ : now;
    game_.set_display(window_.pixels(), renderer_.glyphs());
    game_.set_surface({.density = window_.pixels().x / window_.size().x});
    for (const InputEvent& event : events) {
        dispatch(event, now);
    }
    while (game_.executor().work() && engine::wall_clock() < now + working_ms) {
    }
    game_.update(now, window_.visible());
    window_sync_.follow_game(now);
    if (speaker_) {
        speaker_->follow_devices(now, pump_.take_new_audio_device());
    }
}

void App::dispatch(const InputEvent& event, double now) {
    if (event.type == InputEvent::Type::expose) {
        window_sync_.follow_window(now);
    } else if (event.type == InputEvent::Type::press || event.type == InputEvent::Type::release) {
        button_moved_at_ = now;
    }
    const bool alt_enter = event.presses("return") && event.alt;
    if (event.type == InputEvent::Type::quit && !game_.has_unsaved_work()) {
        desktop_.quit();
    } else if (event.presses("f11") || alt_enter) {
        game_.preferences().change([](Settings& settings) { settings.fullscreen = !settings.fullscreen; });
    } else if (event.presses("f12")) {
        wants_screenshot_ = !saving_screenshot_.is_waiting();
        game_.redraw();
    } else {
        game_.handle(event);
    }
}

void App::draw_frame(double began) {
    renderer_.build(game_.pixels(), [this](DrawList& list) { game_.draw(list); });
    busy_at_ = began;
    timings_ = {.began = began, .drawing = engine::wall_clock()};
    own_times_.add(std::exchange(own_ms_, 0) + timings_.drawing - began);

    most_draw_calls_ = std::max(most_draw_calls_, renderer_.draw());
    unfinished_.emplace();
    timings_.drawn = engine::wall_clock();
    if (wants_screenshot_) {
        save_screenshot();
    }
}

void App::save_screenshot() {
    wants_screenshot_ = false;
    const auto save = [image = renderer_.capture(), folder = game_.folders().screenshots()] {
        std::filesystem::create_directories(folder);
        std::string path;
        for (int number = 1; path.empty() || std::filesystem::exists(path); ++number) {
            path = fmt::format("{}/hopstone-{:03}.png", folder, number);
        }
        engine::save_png(image, path);
        return path;
    };
    const auto tell = [this](const std::string& path) { game_.notify(game_.words().say("notice.saved", path)); };
    saving_screenshot_ = game_.executor().run(engine::Lane::files, save).then(tell, [this](const auto& error) {
        desktop_.report_error(error.what());
        game_.notify(game_.words().say("notice.picture_unsaved", cause_text(error.what(), game_.words())));
    });
}

void App::show_frame() {
    unfinished_.reset();
    timings_.swapping = engine::wall_clock();
    window_.swap();
    timings_.swapped = engine::wall_clock();
    game_.note_shown();
    frame_times_.add(timings_.swapped - timings_.began);
    pacer_.note_frame(timings_, {.cap = options_.max_fps.value_or(game_.preferences().settings().max_fps),
                                 .refresh = window_.refresh_rate(),
                                 .vsync = window_sync_.vsync()});

    // Finding devices can be slow, so the picture comes first.
    if (!speaker_) {
        speaker_.emplace(game_.mixer());
        pump_.gamepads().start();
    }
}

} // namespace hopstone
