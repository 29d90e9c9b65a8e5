#include "engine/net/fetch.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <memory>

namespace engine {

namespace {

std::size_t take_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* reply) {
    std::string& body = static_cast<HttpReply*>(reply)->body;
    body.append(bytes, count);
    return body.size() <= longest_reply ? count : 0;
}

/// As curl_easy_perform(), which can take a second to notice that it should stop.
CURLcode perform(CURL* transfer, const std::stop_token& stop) {
    const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> driver(curl_multi_init(), curl_multi_cleanup);
    const std::stop_callback wake(stop, [&] { curl_multi_wakeup(driver.get()); });
    curl_multi_add_handle(driver.get(), transfer);
    for (int left = 0; curl_multi_perform(driver.get(), &left) == CURLM_OK && left > 0 && !stop.stop_requested();) {
        curl_multi_poll(driver.get(), nullptr, 0, 1000, nullptr);
    }
    int unread = 0;
    const CURLMsg* ending = curl_multi_info_read(driver.get(), &unread);
    const CURLcode outcome = ending != nullptr ? ending->data.result : CURLE_ABORTED_BY_CALLBACK;
    // Or else it would wait for a name to be looked up.
    curl_easy_setopt(transfer, CURLOPT_QUICK_EXIT, 1L);
    curl_multi_remove_handle(driver.get(), transfer);
    return outcome;
}

} // namespace

HttpReply fetch(const HttpRequest& request, const std::stop_token& stop) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
    CURL* transfer = owner.get();
    if (started != CURLE_OK || transfer == nullptr) {
        return {.body = "libcurl cannot start"};
    }
    HttpReply reply;
    curl_easy_setopt(transfer, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT, long{connecting_patience_s});
    curl_easy_setopt(transfer, CURLOPT_TIMEOUT, long{reply_patience_s});
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &reply);
    if (!request.token.empty()) {
        curl_easy_setopt(transfer, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(transfer, CURLOPT_XOAUTH2_BEARER, request.token.c_str());
    }
    if (request.method != "GET") {
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, request.body.c_str());
    }
    if (const CURLcode outcome = perform(transfer, stop); outcome != CURLE_OK) {
        return {.body = reply.body.size() > longest_reply ? "the reply is too long" : curl_easy_strerror(outcome)};
    }
    long status = 0;
    curl_off_t wait = 0;
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &wait);
    reply.status = static_cast<int>(status);
    reply.retry_after = static_cast<int>(std::clamp<curl_off_t>(wait, 0, 1000000));
    return reply;
}

} // namespace engine
