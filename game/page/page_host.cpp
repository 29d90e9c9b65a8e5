#include "game/page/page_host.hpp"

#include "game/shell/chance.hpp"
#include "game/shell/log_line.hpp"

namespace hopstone {

void PageHost::log(std::string_view event, const LogFields& fields) {
    script_.call<void>("log", log_line(event, fields));
}

std::uint64_t PageHost::random_seed() {
    return seed_by_chance();
}

std::vector<std::string> PageHost::languages() {
    return emscripten::vecFromJSArray<std::string>(script_.call<emscripten::val>("languages"));
}

void PageHost::rumble(double strength, Millis duration) {
    script_.call<void>("rumble", strength, static_cast<double>(duration));
}

std::shared_future<engine::HttpReply> PageHost::fetch(engine::HttpRequest request) {
    transfers_.push_back(
        {script_.call<emscripten::val>("fetch", request.method, request.url, request.token, request.body,
                                       engine::longest_reply, engine::reply_patience_s)});
    return transfers_.back().reply.get_future().share();
}

void PageHost::take_replies() {
    transfers_.remove_if([](Transfer& transfer) {
        const emscripten::val reply = transfer.progress["reply"];
        if (reply.isUndefined()) {
            return false;
        }
        transfer.reply.set_value(
            {reply["status"].as<int>(), reply["body"].as<std::string>(), reply["retryAfter"].as<int>()});
        return true;
    });
}

} // namespace hopstone
