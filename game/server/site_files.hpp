#pragma once

#include "engine/serve/compression.hpp"
#include "engine/serve/service.hpp"
#include "engine/work/executor.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// A file of the browser game. Without that game, the front page says how to join from the desktop.
/// Throws Refusal if there is no such file.
engine::Response site_file(const std::string& folder, std::string_view path);

/// Some apps turn a link's # into %23, and what followed it then reaches the server. This sends such a request to the
/// page, with the # put back. Nothing for any other request.
std::optional<engine::Response> redirect_for_escaped_link(const engine::Request& request);

/// Whether a response is of a file that gzip would make smaller.
bool is_worth_compressing(const engine::Response& response);

bool holds_site(const std::string& folder);

/// Most apps show a link's picture only if the page gives its whole address. Any other file is left as it is.
engine::Response with_preview_address(engine::Response page, const std::string& address);

/// Answers requests for the browser game.
class Site {
public:
    /// The `folder` need not exist, and the `address` may be empty.
    Site(std::string folder, std::string address) : folder_(std::move(folder)), address_(std::move(address)) {}

    /// The executor compresses, and must be destroyed first. Throws Refusal if there is no such file.
    void answer(const engine::Request& request, const engine::Respond& respond, engine::Executor& executor);

private:
    std::string folder_;
    std::string address_;
    /// Used on the executor's lane for files.
    engine::CompressedFiles compressed_;
};

} // namespace hopstone
