#include "engine/net/http_client.hpp"

namespace engine {

void HttpClient::send(HttpRequest request, ReplyHandler take_reply) {
    transfers_.remove_if([](const Transfer& transfer) { return transfer.is_done.load(); });
    Transfer& transfer = transfers_.emplace_back();
    transfer.thread = std::jthread(
        [&transfer, request = std::move(request), take_reply = std::move(take_reply)](const std::stop_token& stop) {
            take_reply(fetch(request, stop));
            transfer.is_done = true;
        });
}

} // namespace engine
