#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace hopstone {

/// Writes "subject: text" to stderr, as plain text. It is no fault if nobody is reading.
void tell(std::string_view subject, std::string_view text);

/// Shows how far a long job has come, on one line of a terminal. It is silent for the first second,
/// and anywhere but on a terminal.
class ProgressLine {
public:
    /// `wanted` is false if the job's own output is what a terminal would be showing.
    explicit ProgressLine(std::string job, bool wanted = true);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `done` is from 0 to 1.
    void show(double done);

private:
    std::string job_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point due_;
    std::size_t width_ = 0;
};

} // namespace hopstone
