#pragma once

#include "engine/core/http.hpp"

#include <stop_token>

namespace engine {

/// Waits for the reply, or until it is stopped. Certificates are checked against the system's, and no
/// redirect is followed, so a token goes only to the address that it was meant for.
HttpReply fetch(const HttpRequest& request, const std::stop_token& stop);

} // namespace engine
