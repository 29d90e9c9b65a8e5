#include "engine/net/http_client.hpp"

#include "engine/net/fetch.hpp"
#include "engine/work/executor.hpp"

namespace engine {

std::shared_future<HttpReply> HttpClient::send(HttpRequest request) {
    transfers_.remove_if([](const Transfer& transfer) { return is_ready(transfer.reply); });
    std::packaged_task<HttpReply(const std::stop_token&)> task(
        [request = std::move(request)](const std::stop_token& stop) { return fetch(request, stop); });
    std::shared_future<HttpReply> reply = task.get_future().share();
    transfers_.push_back({reply, std::jthread(std::move(task))});
    return reply;
}

} // namespace engine
