#include "engine/serve/messages.hpp"

#include "engine/core/text.hpp"
#include "engine/serve/process.hpp"

#include <memory>
#include <microhttpd.h>

namespace engine {
namespace {

MHD_Result take_field(void* target, MHD_ValueKind kind, const char* name, std::size_t name_size, const char* value,
                      std::size_t value_size) {
    Request& request = *static_cast<Request*>(target);
    const std::string_view key(name, name_size);
    const std::string_view text(value, value_size);
    if (kind == MHD_HEADER_KIND) {
        request.headers[lower_case(key)] = trimmed(text);
    } else {
        request.query[std::string(key)] = text;
    }
    return MHD_YES;
}

using SharedBody = std::shared_ptr<const std::string>;

MHD_Response* shared_content(SharedBody body) {
    constexpr std::size_t block_bytes = 16384;
    const auto read = [](void* held, std::uint64_t from, char* bytes, std::size_t most) {
        return static_cast<ssize_t>((*static_cast<SharedBody*>(held))->copy(bytes, most, from));
    };
    const auto let_go = [](void* held) { delete static_cast<SharedBody*>(held); };
    auto* held = new SharedBody(std::move(body));
    MHD_Response* content = MHD_create_response_from_callback((*held)->size(), block_bytes, read, held, let_go);
    if (content == nullptr) {
        let_go(held);
    }
    return content;
}

MHD_Response* content_of(Response& response) {
    if (response.shared_body) {
        return shared_content(response.shared_body);
    }
    if (response.file.empty()) {
        return MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
    }
    const std::optional<OpenFile> file = open_to_read(response.file);
    return file ? MHD_create_response_from_fd64(file->size, file->descriptor) : nullptr;
}

} // namespace

Request read_head(MHD_Connection* connection, const char* method, const char* path) {
    Request request{method, path};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_field, &request);
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, take_field, &request);
    return request;
}

std::size_t size_of_head(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
}

bool queue_response(MHD_Connection* connection, Response response) {
    const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> content(content_of(response),
                                                                                 MHD_destroy_response);
    if (!content) {
        return false;
    }
    for (const auto& [name, value] : response.headers) {
        MHD_add_response_header(content.get(), name.c_str(), value.c_str());
    }
    return MHD_queue_response(connection, static_cast<unsigned>(response.status), content.get()) == MHD_YES;
}

} // namespace engine
