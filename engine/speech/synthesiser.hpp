#pragma once

#include <memory>
#include <string>

namespace engine {

/// A connection to speech-dispatcher or SAPI, for one thread. Any call may wait for it.
class Synthesiser {
public:
    /// Null if the system has none.
    static std::unique_ptr<Synthesiser> open();
    virtual ~Synthesiser() = default;

    /// Begins to speak, and returns whether it could. The text is never read as markup.
    virtual bool begin(const std::string& text, const std::string& language) = 0;
    virtual bool is_speaking() = 0;
    virtual void stop() = 0;
};

} // namespace engine
