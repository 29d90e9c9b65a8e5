#include "engine/net/fetch.hpp"

#include <windows.h>
#include <winhttp.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <string>

namespace engine {

namespace {

using Internet = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;

/// Addresses, methods and tokens are all ASCII.
std::wstring widened(const std::string& text) {
    return {text.begin(), text.end()};
}

HttpReply last_failure() {
    const DWORD error = GetLastError();
    return {.body = error == ERROR_WINHTTP_SECURE_FAILURE ? "the server's certificate is not trusted"
                                                          : "network error " + std::to_string(error)};
}

int number_in_header(HINTERNET exchange, DWORD header) {
    DWORD number = 0;
    DWORD size = sizeof number;
    WinHttpQueryHeaders(exchange, header | WINHTTP_QUERY_FLAG_NUMBER, nullptr, &number, &size, nullptr);
    return static_cast<int>(std::min<DWORD>(number, 1000000));
}

HttpReply converse(HINTERNET exchange, const HttpRequest& request) {
    DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
    const std::wstring header = request.token.empty() ? L"" : widened("Authorization: Bearer " + request.token);
    std::string body = request.body;
    const auto size = static_cast<DWORD>(body.size());
    if (WinHttpSetOption(exchange, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted, sizeof unwanted) == FALSE ||
        WinHttpSendRequest(exchange, header.empty() ? nullptr : header.c_str(), static_cast<DWORD>(header.size()),
                           body.data(), size, size, 0) == FALSE ||
        WinHttpReceiveResponse(exchange, nullptr) == FALSE) {
        return last_failure();
    }
    HttpReply reply{.status = number_in_header(exchange, WINHTTP_QUERY_STATUS_CODE),
                    .retry_after = number_in_header(exchange, WINHTTP_QUERY_RETRY_AFTER)};
    std::array<char, 8192> bytes{};
    for (DWORD count = 0; reply.body.size() <= longest_reply; reply.body.append(bytes.data(), count)) {
        if (WinHttpReadData(exchange, bytes.data(), static_cast<DWORD>(bytes.size()), &count) == FALSE) {
            return last_failure();
        }
        if (count == 0) {
            return reply;
        }
    }
    return {.body = "the reply is too long"};
}

} // namespace

HttpReply fetch(const HttpRequest& request, const std::stop_token& stop) {
    const std::wstring url = widened(request.url);
    URL_COMPONENTS parts{};
    parts.dwStructSize = sizeof parts;
    parts.dwHostNameLength = parts.dwUrlPathLength = 1;
    const Internet session(WinHttpOpen(L"Hopstone", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr, 0),
                           WinHttpCloseHandle);
    if (!session || WinHttpCrackUrl(url.c_str(), 0, 0, &parts) == FALSE) {
        return last_failure();
    }
    constexpr int connecting_ms = 1000 * connecting_patience_s;
    WinHttpSetTimeouts(session.get(), connecting_ms, connecting_ms, connecting_ms, 1000 * reply_patience_s);
    const std::wstring host(parts.lpszHostName, parts.dwHostNameLength);
    const Internet connection(WinHttpConnect(session.get(), host.c_str(), parts.nPort, 0), WinHttpCloseHandle);
    HINTERNET exchange =
        WinHttpOpenRequest(connection.get(), widened(request.method).c_str(), parts.lpszUrlPath, nullptr, nullptr,
                           nullptr, parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
    if (exchange == nullptr) {
        return last_failure();
    }
    // Closing it is the only way to end a call that is waiting.
    std::atomic<bool> is_open = true;
    const auto close = [&] {
        if (is_open.exchange(false)) {
            WinHttpCloseHandle(exchange);
        }
    };
    const std::stop_callback on_stop(stop, close);
    HttpReply reply = converse(exchange, request);
    close();
    return reply;
}

} // namespace engine
