#pragma once

#include "engine/core/stick.hpp"
#include "engine/gl/renderer.hpp"
#include "game/shell/game.hpp"
#include "game/shell/web/mirror.hpp"
#include "game/shell/web/spare_time_letters.hpp"
#include "game/shell/web/web_host.hpp"

namespace hopstone {

inline constexpr const char* embedded_assets = "/assets";

/// Puts a game in a page's canvas. The page's script owns the loop, the input, the sound and the storage.
class WebApp {
public:
    /// A WebGL 2 context must be current.
    explicit WebApp(const emscripten::val& script);

    void resize(double width, double height);
    /// See Surface in game/shell/web/page/game.d.ts.
    void set_surface(const emscripten::val& surface);
    /// Handles the event at once, so that whatever it asks of the browser counts as the player's own doing.
    void handle(const emscripten::val& event);
    void lean_stick(double x, double y, double time);
    /// What a screen reader does to an element of the mirror. The `id` "jump" stands for the jump control.
    void use(const std::string& id, const std::string& how);
    [[nodiscard]] emscripten::val mirrored() { return mirror_.take_change(game_); }
    void reload_words() { game_.preferences().reload_words(); }
    void follow_link(const std::string& link) { game_.follow_link(link); }

    /// Does the jobs that the first screen waits for, with no frames between, since nothing can be shown until then.
    void load_first_screen();
    /// Moves the game on, and draws if asked to and if there is need. Returns whether it drew.
    bool frame(bool draws);
    /// Does one slice of the jobs, and more until the time is spent. Unless it `may_write_more`, only the first may
    /// be of the saving lane. Returns whether a screen is waiting for more, which then need not wait for a frame.
    bool work(double spare_ms, bool may_write_more);
    /// For while a job of the saving lane is paused. Letters, which are quick, have a time of their own.
    /// Returns whether there was anything to do.
    bool work_beside_saving(double spare_ms, double letters_ms);
    bool has_jobs();
    [[nodiscard]] bool is_loading() const { return game_.loading(); }
    /// Does the jobs that write files, since no more frames may come. A long one gets only its next slice.
    void finish_saving();
    void export_data() { game_.go(route::ExportData{}); }
    /// Interleaved left and right, valid until the next call.
    emscripten::val sound(std::size_t frames);
    /// In place of sound(), where a worklet renders it: the bytes for worklet/main.cpp, if any, valid until the next
    /// call.
    emscripten::val sound_commands(double clock);

    /// What the page must follow: the settings that are its to apply, its history, and the field that is being typed
    /// in.
    [[nodiscard]] emscripten::val wishes();

    /// Shows a line of the language files as a notice.
    void tell(const std::string& key);
    void note_fullscreen(bool fullscreen);
    void note_new_font();
    /// Call once a lost context has been restored.
    void renew_graphics();

private:
    struct Wishes {
        bool fullscreen = false;
        std::string language;
        int frame_cap = 0;
        bool has_unsaved_work = false;
        std::size_t levels = 0;
        bool is_typing = false;

        bool operator==(const Wishes&) const = default;
    };

    void use_new_renderer();
    void click_jump();
    /// Returns false if no lane has a job.
    bool do_one_slice(bool may_save);
    /// Returns false if there is none to draw, or a screen is waiting for the jobs.
    bool draw_one_letter();
    /// The letters in view come before the jobs, and those drawn ahead of need come last.
    bool do_next_work(bool may_save);

    std::size_t turn_ = 0;
    WebHost host_;
    /// Made before the game, so that the driver prepares the shaders while the game reads its assets.
    std::unique_ptr<engine::Renderer> renderer_;
    Game game_;
    std::optional<SpareTimeLetters> letters_;
    Mirror mirror_;
    /// The script asks every frame, and making its object costs more than comparing.
    Wishes last_wishes_;
    emscripten::val wishes_object_;
    bool is_jump_clicked_down_ = false;
    engine::Stick stick_;
    std::vector<float> samples_;
    std::vector<engine::Mixer::Command> sound_commands_;
};

} // namespace hopstone
