#pragma once

#include <string>

namespace engine {

/// The OpenGL of the current context. A Driver must exist before any OpenGL call, since it loads the functions.
class Driver {
public:
    Driver();

    [[nodiscard]] const std::string& renderer() const { return renderer_; }
    [[nodiscard]] const std::string& version() const { return version_; }

private:
    std::string renderer_;
    std::string version_;
};

/// Marks the end of what has been asked of the driver so far, and sets it to work.
class Fence {
public:
    Fence();
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence();

    /// Waits for a millisecond at most, and returns whether the work is done.
    [[nodiscard]] bool passed() const;

private:
    void* sync_;
};

} // namespace engine
