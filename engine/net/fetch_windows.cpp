#include "engine/net/http_client.hpp"

#include <windows.h>
#include <winhttp.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace engine {

namespace {

using Internet = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;

/// How one asynchronous call ended.
struct Completion {
    DWORD error = ERROR_SUCCESS;
    /// How many bytes have arrived, or were read.
    DWORD bytes = 0;
};

/// All that WinHTTP's own threads use of a request. They may still do so after its handle has been closed.
struct RequestState {
    std::wstring header;
    std::string body;
    std::array<char, 8192> received{};

    /// An event, since under Wine a condition variable can miss a wake-up from WinHTTP's threads.
    std::unique_ptr<void, decltype(&CloseHandle)> changed{CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle};
    std::mutex mutex;
    std::optional<Completion> completion;
};

using SharedState = std::shared_ptr<RequestState>;

Completion completion_of(DWORD status, const void* details, DWORD size) {
    switch (status) {
    case WINHTTP_CALLBACK_STATUS_REQUEST_ERROR:
        return {.error = static_cast<const WINHTTP_ASYNC_RESULT*>(details)->dwError};
    case WINHTTP_CALLBACK_STATUS_DATA_AVAILABLE: return {.bytes = *static_cast<const DWORD*>(details)};
    case WINHTTP_CALLBACK_STATUS_READ_COMPLETE: return {.bytes = size};
    default: return {};
    }
}

/// `context` is the handle's own share of the state.
void CALLBACK on_status(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* details, DWORD size) {
    auto* share = reinterpret_cast<SharedState*>(context); // NOLINT(performance-no-int-to-ptr): WinHTTP's type
    if (status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
        delete share;
        return;
    }
    if ((status & WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS) == 0) {
        return;
    }
    const SharedState state = *share;
    const std::scoped_lock lock(state->mutex);
    state->completion = completion_of(status, details, size);
    SetEvent(state->changed.get());
}

/// Returns the handle's context, or nothing if WinHTTP refuses.
std::optional<DWORD_PTR> report_to(const SharedState& state, HINTERNET exchange) {
    auto share = std::make_unique<SharedState>(state);
    auto context = reinterpret_cast<DWORD_PTR>(share.get());
    if (WinHttpSetOption(exchange, WINHTTP_OPTION_CONTEXT_VALUE, &context, sizeof context) == FALSE) {
        return std::nullopt;
    }
    const WINHTTP_STATUS_CALLBACK earlier = WinHttpSetStatusCallback(
        exchange, on_status, WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
    if (earlier == WINHTTP_INVALID_STATUS_CALLBACK) { // NOLINT(performance-no-int-to-ptr): WinHTTP's macro
        return std::nullopt;
    }
    return reinterpret_cast<DWORD_PTR>(share.release());
}

/// `has_begun` is what the call returned.
Completion wait_for_call(BOOL has_begun, RequestState& state, const std::stop_token& stop) {
    if (has_begun == FALSE) {
        return {.error = GetLastError()};
    }
    const std::stop_callback on_stop(stop, [&] { SetEvent(state.changed.get()); });
    WaitForSingleObject(state.changed.get(), INFINITE);
    const std::scoped_lock lock(state.mutex);
    const Completion completion = state.completion.value_or(Completion{.error = ERROR_WINHTTP_OPERATION_CANCELLED});
    state.completion.reset();
    return completion;
}

/// Addresses, methods and tokens are all ASCII.
std::wstring widened(const std::string& text) {
    return {text.begin(), text.end()};
}

HttpReply failure(DWORD error) {
    return {.body = error == ERROR_WINHTTP_SECURE_FAILURE ? "the server's certificate is not trusted"
                                                          : "network error " + std::to_string(error)};
}

int number_in_header(HINTERNET exchange, DWORD header) {
    DWORD number = 0;
    DWORD size = sizeof number;
    WinHttpQueryHeaders(exchange, header | WINHTTP_QUERY_FLAG_NUMBER, nullptr, &number, &size, nullptr);
    return static_cast<int>(std::min<DWORD>(number, 1000000));
}

/// It asks only for what has arrived, since Wine would wait for the rest on this thread.
Completion read_some(HINTERNET exchange, RequestState& state, const std::stop_token& stop) {
    const Completion arrived = wait_for_call(WinHttpQueryDataAvailable(exchange, nullptr), state, stop);
    if (arrived.error != ERROR_SUCCESS || arrived.bytes == 0) {
        return arrived;
    }
    const DWORD wanted = std::min(arrived.bytes, static_cast<DWORD>(state.received.size()));
    return wait_for_call(WinHttpReadData(exchange, state.received.data(), wanted, nullptr), state, stop);
}

HttpReply read_reply(HINTERNET exchange, RequestState& state, const std::stop_token& stop) {
    HttpReply reply{.status = number_in_header(exchange, WINHTTP_QUERY_STATUS_CODE),
                    .retry_after = number_in_header(exchange, WINHTTP_QUERY_RETRY_AFTER)};
    while (reply.body.size() <= longest_reply) {
        const Completion read = read_some(exchange, state, stop);
        if (read.error != ERROR_SUCCESS) {
            return failure(read.error);
        }
        if (read.bytes == 0) {
            return reply;
        }
        reply.body.append(state.received.data(), read.bytes);
    }
    return {.body = "the reply is too long"};
}

HttpReply send_request(HINTERNET exchange, const HttpRequest& request, const std::stop_token& stop) {
    const auto state = std::make_shared<RequestState>();
    state->header = request.token.empty() ? L"" : widened("Authorization: Bearer " + request.token);
    state->body = request.body;
    DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
    const BOOL is_restricted = WinHttpSetOption(exchange, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted, sizeof unwanted);
    const std::optional<DWORD_PTR> context = is_restricted != FALSE ? report_to(state, exchange) : std::nullopt;
    if (!context) {
        return failure(GetLastError());
    }
    const auto size = static_cast<DWORD>(state->body.size());
    Completion last = wait_for_call(
        WinHttpSendRequest(exchange, state->header.empty() ? nullptr : state->header.c_str(),
                           static_cast<DWORD>(state->header.size()), state->body.data(), size, size, *context),
        *state, stop);
    if (last.error == ERROR_SUCCESS) {
        last = wait_for_call(WinHttpReceiveResponse(exchange, nullptr), *state, stop);
    }
    return last.error == ERROR_SUCCESS ? read_reply(exchange, *state, stop) : failure(last.error);
}

} // namespace

// Only an asynchronous request may be called off by closing its handle. This thread alone uses the handle, and
// closes it as it returns.
HttpReply fetch(const HttpRequest& request, const std::stop_token& stop) {
    const std::wstring url = widened(request.url);
    URL_COMPONENTS parts{};
    parts.dwStructSize = sizeof parts;
    parts.dwHostNameLength = parts.dwUrlPathLength = 1;
    const Internet session(
        WinHttpOpen(L"Hopstone", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr, WINHTTP_FLAG_ASYNC),
        WinHttpCloseHandle);
    if (!session || WinHttpCrackUrl(url.c_str(), 0, 0, &parts) == FALSE) {
        return failure(GetLastError());
    }
    constexpr int connecting_ms = 1000 * connect_timeout_s;
    WinHttpSetTimeouts(session.get(), connecting_ms, connecting_ms, connecting_ms, 1000 * reply_timeout_s);
    const std::wstring host(parts.lpszHostName, parts.dwHostNameLength);
    const Internet connection(WinHttpConnect(session.get(), host.c_str(), parts.nPort, 0), WinHttpCloseHandle);
    const Internet exchange(WinHttpOpenRequest(connection.get(), widened(request.method).c_str(), parts.lpszUrlPath,
                                               nullptr, nullptr, nullptr,
                                               parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0),
                            WinHttpCloseHandle);
    return exchange ? send_request(exchange.get(), request, stop) : failure(GetLastError());
}

} // namespace engine
