#pragma once

#include <stdexcept>

namespace engine {

/// An argument or a file is at fault, not the machine. The message is written for its author.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace engine
