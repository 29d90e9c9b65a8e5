#include "game/shell/desktop/terminal.hpp"

#include "engine/core/text.hpp"
#include "engine/os/os.hpp"

#include <cstdio>
#include <fmt/format.h>

namespace hopstone {

void tell(std::string_view subject, std::string_view text) {
    std::fputs((engine::printable(fmt::format("{}: {}", subject, text)) + '\n').c_str(), stderr);
}

ProgressLine::ProgressLine(std::string job, bool wanted)
    : job_(std::move(job)), on_terminal_(wanted && engine::is_terminal(stderr)),
      due_(std::chrono::steady_clock::now() + std::chrono::seconds(1)) {}

ProgressLine::~ProgressLine() {
    if (width_ > 0) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
    }
}

void ProgressLine::show(double done) {
    const auto now = std::chrono::steady_clock::now();
    if (on_terminal_ && now >= due_) {
        due_ = now + std::chrono::milliseconds(200);
        const std::string line = fmt::format("\r{}: {:3.0f}%", job_, 100 * done);
        width_ = line.size();
        std::fputs(line.c_str(), stderr);
    }
}

} // namespace hopstone
