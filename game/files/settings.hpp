#pragma once

#include "game/sim/outfits/outfits.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hopstone {

/// Only One switch gives `sweep`, so no file names it.
enum class ChargeStyle : std::uint8_t { hold, toggle, notches, sweep };
inline constexpr std::array<std::string_view, 3> charge_style_names{"hold", "toggle", "notches"};

/// What can be bound to a key and to a gamepad's button.
enum class Control : std::uint8_t { jump, launch, pause, restart, up, down, left, right };
inline constexpr std::array<std::string_view, 8> control_names{"jump", "launch", "pause", "restart",
                                                               "up",   "down",   "left",  "right"};

/// A button's name for each control.
using Bindings = std::array<std::string, control_names.size()>;

/// Whether a button of this name exists, and is free to be bound. With no test, any name will do.
using CanBind = std::function<bool(const std::string&)>;

struct Settings {
    static constexpr int slowest_game_speed = 25;
    static constexpr int quickest_scan = 400;
    static constexpr int slowest_scan = 5000;
    static constexpr int longest_sound_delay = 500;

    std::string name{};
    /// A language's code, or "auto" for the system's.
    std::string language = "auto";
    /// Where the browser game is, if challenges are to be links to it.
    std::string site{};
    // Percentages.
    int music = 60;
    int effects = 80;
    int interface_scale = 100;
    int game_speed = 100;
    bool fullscreen = false;
    bool vsync = true;
    /// 0 follows the display.
    int max_fps = 0;
    bool reduced_motion = false;
    bool high_contrast = false;
    ChargeStyle charge = ChargeStyle::hold;
    bool predicted_arc = false;
    bool rumble = true;
    bool one_switch = false;
    bool speech = false;
    bool by_ear = false;
    // In milliseconds.
    int scan_pace = 1200;
    int sound_delay = 0;
    BallId ball = BallId::pip;
    TrailId trail = TrailId::dots;
    int window_width = 1280;
    int window_height = 720;
    Bindings keys{"space", "return", "p", "r", "w", "s", "a", "d"};
    Bindings pad{"pad_a", "pad_x", "pad_start", "pad_y", "pad_dpup", "pad_dpdown", "pad_dpleft", "pad_dpright"};

    bool operator==(const Settings&) const = default;
};

inline ChargeStyle charge_style_of(const Settings& settings) {
    return settings.one_switch ? ChargeStyle::sweep : settings.charge;
}

/// settings.toml, which players may edit. One mistake costs one setting, and saving rewrites only
/// the values that changed.
class SettingsFile {
public:
    explicit SettingsFile(const std::string& folder) : path_(folder + "/settings.toml") {}

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool exists() const;

    struct Loaded {
        Settings settings;
        /// Each names the file, the line and the cause.
        std::vector<std::string> complaints;
    };
    [[nodiscard]] Loaded load(const CanBind& can_bind = {}) const;

    /// Writes the differences, atomically. Throws std::runtime_error if it can't, or if the file
    /// is one that this version can't safely edit.
    void save(const Settings& before, const Settings& after) const;

private:
    std::string path_;
};

SettingsFile::Loaded parse_settings(std::string_view text, const std::string& source, const CanBind& can_bind = {});

} // namespace hopstone
