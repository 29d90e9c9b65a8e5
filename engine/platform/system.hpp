#pragma once

#include "engine/core/units.hpp"

#include <cstdint>
#include <string>

namespace engine {

/// Milliseconds on a clock that never goes back.
double wall_clock();
void sleep_for(Millis duration);
/// Sleeps, but wakes early if there is input.
void wait_for_input(Millis duration);

/// The path ends in a separator.
std::string executable_folder();

/// Such as "Linux".
std::string system_name();
/// The version of the SDL that is loaded, which may not be the one built against.
std::string sdl_version();

/// Blocks until the box is closed.
void show_error_box(const std::string& title, const std::string& text);

/// Holds one of SDL's subsystems open.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flag);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

    explicit operator bool() const { return open_; }

private:
    std::uint32_t flag_;
    bool open_;
};

} // namespace engine
