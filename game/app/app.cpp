#include "game/app/app.hpp"

#include "engine/platform/system.hpp"

#include <filesystem>

namespace hopstone {
namespace {

constexpr Vec2 least_window_size{320, 240};
constexpr int usual_refresh_rate = 60;
/// With nothing moving, input need not be timed to the millisecond.
constexpr Millis idle_sleep = 20;
/// With no threads, the executor may take this much of each call.
constexpr double working_ms = 4;

} // namespace

App::App(Desktop& desktop, Game& game, const WindowOptions& options)
    : desktop_(desktop), game_(game), options_(options),
      window_("Hopstone",
              options.size.value_or(
                  Vec2{game.preferences().settings().window_width, game.preferences().settings().window_height}),
              least_window_size),
      pump_(window_), renderer_(game.folders().assets) {
    if (engine::Image icon = engine::load_png(game.folders().assets + "/icon.png"); icon.width > 0) {
        window_.set_icon(icon.rgba, icon.width);
    }
    events_.reserve(64);
    game.set_display(window_.pixels(), renderer_.glyphs());
    desktop_.use_gamepads(&pump_.gamepads());
}

App::~App() {
    desktop_.use_gamepads(nullptr);
}

void App::finish() {
    if (window_.floating() && !options_.size) {
        game_.preferences().change([size = window_.size()](Settings& settings) {
            settings.window_width = static_cast<int>(std::max(size.x, least_window_size.x));
            settings.window_height = static_cast<int>(std::max(size.y, least_window_size.y));
        });
    }
    game_.executor().finish(engine::Lane::saving);
    desktop_.log_exit(frame_times_, own_times_, most_draw_calls_);
}

Millis App::frame() {
    follow_settings();
    events_.clear();
    pump_.poll(events_);

    const double began = engine::wall_clock();
    game_.set_display(window_.pixels(), renderer_.glyphs());
    for (const InputEvent& event : events_) {
        dispatch(event);
    }
    while (game_.executor().work() && engine::wall_clock() < began + working_ms) {
    }
    const bool visible = window_.visible();
    game_.update(began, visible);
    tell_of_screenshot();

    const bool wanted = visible && game_.needs_drawing();
    if (wanted && pacer_.due(began)) {
        draw_frame(began);
        return 0;
    }
    own_ms_ = wanted ? own_ms_ + engine::wall_clock() - began : 0;
    return wanted || game_.loading() ? 1 : idle_sleep;
}

void App::tell_of_screenshot() {
    if (engine::is_ready(screenshot_)) {
        try {
            game_.notify(game_.words().say("notice.saved", std::exchange(screenshot_, {}).get()));
        } catch (const std::runtime_error& error) {
            game_.notify(error.what());
        }
    }
}

void App::dispatch(const InputEvent& event) {
    const bool alt_enter = event.presses("return") && event.alt;
    if (event.type == InputEvent::Type::quit) {
        desktop_.quit();
    } else if (event.presses("f11") || alt_enter) {
        game_.preferences().change([](Settings& settings) { settings.fullscreen = !settings.fullscreen; });
    } else if (event.presses("f12")) {
        screenshot_wanted_ = !screenshot_.valid();
        game_.refresh();
    } else {
        game_.handle(event);
    }
}

void App::follow_settings() {
    const Settings& settings = game_.preferences().settings();
    if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
        window_.set_fullscreen(fullscreen_);
    }
    if (std::exchange(vsync_asked_, settings.vsync) != settings.vsync) {
        vsync_ = window_.set_vsync(settings.vsync) && settings.vsync;
    }
}

double App::frame_interval() const {
    const int chosen = options_.max_fps.value_or(game_.preferences().settings().max_fps);
    const int rate = chosen > 0 ? chosen : window_.refresh_rate();
    return 1000.0 / (rate > 0 ? rate : usual_refresh_rate);
}

void App::draw_frame(double began) {
    const double interval = frame_interval();
    pacer_.begin_frame(began, interval);
    renderer_.build(game_.pixels(), [this](DrawList& list) { game_.draw(list); });
    own_times_.add(std::exchange(own_ms_, 0) + engine::wall_clock() - began);

    most_draw_calls_ = std::max(most_draw_calls_, renderer_.draw());
    if (std::exchange(screenshot_wanted_, false)) {
        save_screenshot();
    }
    const double drawn = engine::wall_clock();
    window_.swap();
    const double shown = engine::wall_clock();
    game_.note_shown();
    frame_times_.add(shown - began);
    if (vsync_) {
        pacer_.waited_for_display(shown - drawn, interval);
    }

    // Finding devices can be slow, so the picture comes first.
    if (!speaker_) {
        speaker_.emplace(game_.mixer());
        pump_.gamepads().start();
    }
}

void App::save_screenshot() {
    screenshot_ = game_.executor().run(
        engine::Lane::files, [image = renderer_.capture(), folder = game_.folders().screenshots()] {
            std::filesystem::create_directories(folder);
            std::string path;
            for (int number = 1; path.empty() || std::filesystem::exists(path); ++number) {
                path = fmt::format("{}/hopstone-{:03}.png", folder, number);
            }
            engine::save_png(image, path);
            return path;
        });
}

} // namespace hopstone
