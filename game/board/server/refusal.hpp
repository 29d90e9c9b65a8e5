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

} // namespace hopstone
