#include "engine/net/http_client.hpp"

#include <algorithm>
#include <curl/curl.h>
#include <dlfcn.h>
#include <memory>

namespace engine {
namespace {

/// The system's own libcurl, which knows where its certificates are. It is loaded when it is first
/// needed, since it would cost every player who has no board time and memory.
class Libcurl {
    template <typename Function> Function find(const char* name) {
        void* found = library_ != nullptr ? dlsym(library_, name) : nullptr;
        is_whole_ = is_whole_ && found != nullptr;
        return reinterpret_cast<Function>(found);
    }

    void* library_ = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
    bool is_whole_ = true;

public:
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared.
#define CURL_FUNCTION(name) const decltype(&curl_##name) name = find<decltype(&curl_##name)>("curl_" #name)
    CURL_FUNCTION(global_init);
    CURL_FUNCTION(easy_init);
    CURL_FUNCTION(easy_cleanup);
    CURL_FUNCTION(easy_setopt);
    CURL_FUNCTION(easy_getinfo);
    CURL_FUNCTION(easy_strerror);
    CURL_FUNCTION(multi_init);
    CURL_FUNCTION(multi_cleanup);
    CURL_FUNCTION(multi_add_handle);
    CURL_FUNCTION(multi_remove_handle);
    CURL_FUNCTION(multi_perform);
    CURL_FUNCTION(multi_poll);
    CURL_FUNCTION(multi_wakeup);
    CURL_FUNCTION(multi_info_read);
#undef CURL_FUNCTION

    /// Unless this is true, none of the functions may be called.
    const bool is_ready = is_whole_ && global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
};

std::size_t take_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* reply) {
    std::string& body = static_cast<HttpReply*>(reply)->body;
    body.append(bytes, count);
    return body.size() <= longest_reply ? count : 0;
}

/// As curl_easy_perform(), which can take a second to notice that it should stop.
CURLcode perform(const Libcurl& curl, CURL* transfer, const std::stop_token& stop) {
    const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> driver(curl.multi_init(), curl.multi_cleanup);
    const std::stop_callback wake(stop, [&] { curl.multi_wakeup(driver.get()); });
    curl.multi_add_handle(driver.get(), transfer);
    for (int left = 0; curl.multi_perform(driver.get(), &left) == CURLM_OK && left > 0 && !stop.stop_requested();) {
        curl.multi_poll(driver.get(), nullptr, 0, 1000, nullptr);
    }
    int unread = 0;
    const CURLMsg* ending = curl.multi_info_read(driver.get(), &unread);
    const CURLcode outcome = ending != nullptr ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
    // Without this, removing the transfer would wait for its DNS look-up.
    curl.easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L);
    curl.multi_remove_handle(driver.get(), transfer);
    return outcome;
}

} // namespace

HttpReply fetch(const HttpRequest& request, const std::stop_token& stop) {
    static const Libcurl curl;
    if (!curl.is_ready) {
        return {.body = "this system has no libcurl to reach it with"};
    }
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl.easy_init(), curl.easy_cleanup);
    CURL* transfer = owner.get();
    if (transfer == nullptr) {
        return {.body = "libcurl cannot start"};
    }
    HttpReply reply;
    curl.easy_setopt(transfer, CURLOPT_URL, request.url.c_str());
    curl.easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    curl.easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl.easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl.easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT, long{connect_timeout_s});
    curl.easy_setopt(transfer, CURLOPT_TIMEOUT, long{reply_timeout_s});
    curl.easy_setopt(transfer, CURLOPT_WRITEFUNCTION, take_bytes);
    curl.easy_setopt(transfer, CURLOPT_WRITEDATA, &reply);
    if (!request.token.empty()) {
        curl.easy_setopt(transfer, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl.easy_setopt(transfer, CURLOPT_XOAUTH2_BEARER, request.token.c_str());
    }
    if (request.method != "GET") {
        curl.easy_setopt(transfer, CURLOPT_POSTFIELDS, request.body.c_str());
    }
    if (const CURLcode outcome = perform(curl, transfer, stop); outcome != CURLE_OK) {
        return {.body = reply.body.size() > longest_reply ? "the reply is too long" : curl.easy_strerror(outcome)};
    }
    long status = 0;
    curl_off_t wait = 0;
    curl.easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl.easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &wait);
    reply.status = static_cast<int>(status);
    reply.retry_after = static_cast<int>(std::clamp<curl_off_t>(wait, 0, 1000000));
    return reply;
}

} // namespace engine
