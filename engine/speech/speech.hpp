#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace engine {

class Synthesiser;

/// The system's speech. Reaching it can take seconds, so that is done on a thread, which starts with the first text.
class Speech {
public:
    Speech() = default;
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    /// Speaks after whatever was given before. `language` is a tag such as "pt-BR".
    void say(std::string text, std::string language);
    /// Stops at once, and drops what is waiting.
    void stop();
    [[nodiscard]] bool is_speaking() const { return is_speaking_; }
    /// Whether the last text found no speech on this system.
    [[nodiscard]] bool has_failed() const { return has_failed_; }

private:
    struct Utterance {
        std::string text;
        std::string language;
    };

    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Utterance> waiting_;
    bool must_stop_ = false;
    bool is_closing_ = false;
    std::atomic<bool> is_speaking_ = false;
    std::atomic<bool> has_failed_ = false;
    std::thread thread_;
};

} // namespace engine
