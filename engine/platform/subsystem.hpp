#pragma once

#include <cstdint>

namespace engine {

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
