#pragma once

#include "engine/serve/service.hpp"

struct MHD_Connection; // NOLINT(readability-identifier-naming)

namespace engine {

// Requests and responses, to and from libmicrohttpd's forms.

/// The request has no sender and no body yet.
Request read_head(MHD_Connection* connection, const char* method, const char* path);
std::size_t size_of_head(MHD_Connection* connection);
/// Returns false if the connection must be closed instead.
bool queue_response(MHD_Connection* connection, Response response);

} // namespace engine
