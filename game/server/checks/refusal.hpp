#pragma once

#include "engine/core/error.hpp"

#include <string>

namespace hopstone {

/// A request that the board will not carry out, with the HTTP status that says why.
class Refusal : public engine::BadInput {
public:
    Refusal(int http_status, const std::string& cause, int wait_seconds = 0)
        : BadInput(cause), status(http_status), retry_after(wait_seconds) {}

    int status;
    int retry_after;
};

/// Not final: the game keeps its run, and sends it again.
inline Refusal needs_upgrade() {
    constexpr int an_hour = 3600;
    return {501, "that is from a newer game, so hopstone-board must be upgraded", an_hour};
}

} // namespace hopstone
