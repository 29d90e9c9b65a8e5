#include "game/shell/desktop/desktop.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"
#include "game/shell/desktop/terminal.hpp"

#include <filesystem>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {

Desktop::Desktop(const std::string& log_path) {
    if (!log_path.empty()) {
        log_.open(log_path, std::ios::binary);
        if (!log_) {
            throw engine::BadInput(
                fmt::format("{}: cannot write the log: {}", log_path, std::generic_category().message(errno)));
        }
    }
}

Desktop::~Desktop() {
    try {
        if (held_back_) {
            log_system({});
        }
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
    }
}

void Desktop::log_system(const System& system) {
    const std::string first = log_line("system", {{"version", HOPSTONE_VERSION},
                                                  {"os", engine::system_name()},
                                                  {"sdl", engine::sdl_version()},
                                                  {"video_driver", system.video_driver},
                                                  {"renderer", system.renderer},
                                                  {"opengl", system.opengl},
                                                  {"language", system.language},
                                                  {"hold_clock", system.has_stamps ? "event" : "poll"}});
    const std::scoped_lock lock(mutex_);
    log_ << first + '\n' + std::exchange(held_back_, std::nullopt).value_or("") << std::flush;
}

void Desktop::write_line(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    if (held_back_) {
        *held_back_ += line + '\n';
    } else {
        log_ << line + '\n' << std::flush;
    }
}

void Desktop::log(std::string_view event, const LogFields& fields) {
    if (log_.is_open()) {
        write_line(log_line(event, fields));
    }
}

void Desktop::log_exit(const FrameTimes& whole, const FrameTimes& own, int most_draw_calls) {
    const auto summary = [](const FrameTimes& times) {
        return nlohmann::ordered_json{{"p50", times.percentile(50)}, {"p99", times.percentile(99)}};
    };
    write_line(nlohmann::ordered_json{{"event", "exit"},
                                      {"frames", whole.frames()},
                                      {"frame_ms", summary(whole)},
                                      {"game_ms", summary(own)},
                                      {"max_draw_calls", most_draw_calls}}
                   .dump());
}

void Desktop::report_error(std::string_view text) {
    tell("hopstone", text);
    log("notice", {{"text", text}});
}

bool Desktop::can_bind(const std::string& button) {
    const bool works_the_window = button == "f11" || button == "f12";
    return engine::is_button_name(button) && !works_the_window;
}

void Desktop::set_clipboard(const std::string& text, const Confirmation& confirm) {
    confirm(engine::set_clipboard_text(text));
}

std::string Desktop::draw_picture(engine::Vec2 pixels, const std::function<void(engine::DrawList&)>& paint) {
    return renderer_ != nullptr ? engine::jpeg_of(renderer_->draw_aside(pixels, paint)) : "";
}

void Desktop::rumble(double strength, Millis duration) {
    if (gamepads_ != nullptr) {
        gamepads_->rumble(strength, duration);
    }
}

std::string assets_folder() {
    return (std::filesystem::path(engine::executable_folder()) / HOPSTONE_ASSETS_FROM_BIN).lexically_normal().string();
}

std::string data_folder(const std::string& chosen) {
    if (!chosen.empty()) {
        return chosen;
    }
    const auto usual = engine::user_data_folder();
    if (!usual) {
        throw engine::BadInput("there is no home folder to keep scores in: set HOME, or give --data-dir");
    }
    return (*usual / "hopstone").string();
}

} // namespace hopstone
