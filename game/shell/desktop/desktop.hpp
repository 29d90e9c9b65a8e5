#pragma once

#include "engine/gl/renderer.hpp"
#include "engine/net/http_client.hpp"
#include "engine/os/os.hpp"
#include "engine/platform/buttons.hpp"
#include "engine/platform/gamepads.hpp"
#include "engine/platform/window.hpp"
#include "engine/speech/speech.hpp"
#include "game/shell/desktop/frame_times.hpp"
#include "game/shell/desktop/room_server.hpp"
#include "game/shell/host_common.hpp"

#include <fstream>
#include <mutex>

namespace hopstone {

/// The real machine: its clipboard, locale and gamepads, and the log file.
class Desktop final : public Host {
public:
    /// With no path there is no log. Throws engine::BadInput if it can't be written.
    explicit Desktop(const std::string& log_path);

    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop() override;

    void quit() override { quitting_ = true; }
    void log(std::string_view event, const LogFields& fields) override;
    void report_error(std::string_view text) override;
    std::uint64_t random_seed() override { return seed_by_chance(); }
    std::vector<std::string> languages() override { return engine::preferred_languages(); }
    bool can_bind(const std::string& button) override;
    std::string key_at(const std::string& position) override { return engine::key_at(position); }
    std::string paste() override { return engine::clipboard_text(); }
    void set_clipboard(const std::string& text, const Confirmation& confirm) override;
    std::string draw_picture(engine::Vec2 pixels, const std::function<void(engine::DrawList&)>& paint) override;
    void rumble(double strength, Millis duration) override;
    void speak(const std::string& text, const std::string& language) override { speech_.say(text, language); }
    void stop_speaking() override { speech_.stop(); }
    bool is_speaking() override { return speech_.is_speaking(); }
    bool has_speech_failed() override { return speech_.has_failed(); }
    void fetch(engine::HttpRequest request, engine::ReplyHandler take_reply) override {
        network_.send(std::move(request), std::move(take_reply));
    }
    std::shared_ptr<const RoomServer> start_room_server() override { return start_server_beside_game(); }

    [[nodiscard]] bool quitting() const { return quitting_; }
    void use_gamepads(const engine::Gamepads* gamepads) { gamepads_ = gamepads; }
    void use_renderer(engine::Renderer* renderer) { renderer_ = renderer; }
    /// What a bug report needs, as far as it is known once there is a window.
    struct System {
        std::string video_driver{};
        std::string renderer{};
        std::string opengl{};
        std::string language{};
        bool has_stamps = false;
    };
    /// The log's first line. Whatever is logged before it is held back.
    void log_system(const System& system);
    void log_exit(const FrameTimes& whole, const FrameTimes& own, int most_draw_calls);

private:
    void write_line(const std::string& line);

    std::mutex mutex_;
    std::ofstream log_;
    std::optional<std::string> held_back_ = "";
    const engine::Gamepads* gamepads_ = nullptr;
    engine::Renderer* renderer_ = nullptr;
    bool quitting_ = false;
    engine::HttpClient network_;
    engine::Speech speech_;
};

/// The assets are beside the program, in the build tree and once installed alike.
std::string assets_folder();

/// The folder that was `chosen`, or else the usual one. Throws engine::BadInput if this user has none.
std::string data_folder(const std::string& chosen);

} // namespace hopstone
