#include "game/server/site_files.hpp"

#include "engine/data/file.hpp"
#include "engine/serve/process.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/replies.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fmt/format.h>
#include <map>

namespace hopstone {
namespace {

constexpr std::string_view bare_page = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hopstone</title>
<body style="font: 20px/1.5 sans-serif; max-width: 32em; margin: 3em auto; padding: 0 1em">
<h1>Hopstone</h1>
<p>This server has no browser game. To join, copy the link that you were sent, open Hopstone, choose Together and then Enter a code, and paste it.</p>
<p lang="zh">这台服务器上没有网页版游戏。要加入，请复制收到的链接，打开 Hopstone，在主菜单里粘贴。</p>
)";

std::string type_of(const std::filesystem::path& file) {
    static const std::map<std::string, std::string> types{{".css", "text/css"},
                                                          {".html", "text/html; charset=utf-8"},
                                                          {".js", "text/javascript"},
                                                          {".json", "application/json"},
                                                          {".jpg", "image/jpeg"},
                                                          {".png", "image/png"},
                                                          {".svg", "image/svg+xml"},
                                                          {".ttf", "font/ttf"},
                                                          {".txt", "text/plain; charset=utf-8"},
                                                          {".wasm", "application/wasm"},
                                                          {".woff2", "font/woff2"}};
    const auto known = types.find(file.extension().string());
    return known != types.end() ? known->second : "";
}

/// A plain path can't lead out of the folder, or to anything hidden in it.
bool is_plain_path(std::string_view path) {
    const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~' && byte != '\\'; };
    return path.starts_with('/') && path.find("/.") == std::string_view::npos && std::ranges::all_of(path, is_plain);
}

/// The request's text was decoded once. An app that escaped each % as well has left the link's own escapes.
std::string as_fragment(std::string_view text) {
    const auto is_hex_at = [text](std::size_t at) {
        return at < text.size() && std::isxdigit(static_cast<unsigned char>(text[at])) != 0;
    };
    std::string fragment;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool is_escape = byte == '%' && is_hex_at(at + 1) && is_hex_at(at + 2);
        const bool is_kept = std::isalnum(byte) != 0 || byte == '-' || byte == '=' || byte == ':' || is_escape;
        fragment += is_kept ? std::string(1, text[at]) : fmt::format("%{:02X}", byte);
    }
    return fragment;
}

/// Some apps turn a link's # into %23, and what followed it then reaches the server. This sends such a request to the
/// page, with the # put back. Nothing for any other request.
std::optional<engine::Response> redirect_for_escaped_link(const engine::Request& request) {
    std::string address = request.path;
    if (address.find('#') == std::string::npos) {
        for (const auto& [name, value] : request.query) {
            const std::string parameter = value.empty() ? name : fmt::format("{}={}", name, value);
            address += parameter.substr(std::min(parameter.find('#'), parameter.size()));
        }
    }
    const std::size_t mark = address.find('#');
    const std::string page = address.substr(0, mark);
    if (mark == std::string::npos || (page != "/" && page != "/index.html")) {
        return std::nullopt;
    }
    // The location is relative, since a proxy may serve the board from any folder.
    return engine::Response{
        .status = 302,
        .headers = {{"Location", "./#" + as_fragment(address.substr(mark + 1))}, {"Cache-Control", "no-store"}}};
}

/// Most apps show a link's picture only if the page gives its whole address. Any other file is left as it is.
engine::Response with_preview_address(engine::Response page, const std::string& address) {
    constexpr std::string_view before_picture = R"(property="og:image" content=")";
    const bool is_plain = !address.empty() && address.find_first_of("\"<>&") == std::string::npos;
    if (!is_plain || !page.file.ends_with("/index.html")) {
        return page;
    }
    std::string text = engine::read_file(page.file, engine::mebibyte);
    const std::size_t tag = text.find(std::string(before_picture) + "preview.jpg");
    if (tag != std::string::npos) {
        page.body = std::move(text.insert(tag + before_picture.size(), address));
        page.file.clear();
    }
    return page;
}

bool is_worth_compressing(const engine::Response& response) {
    return !response.file.empty() && !response.file.ends_with(".png") && !response.file.ends_with(".jpg");
}

/// Without the browser game, the front page says how to join from the desktop.
engine::Response site_file(const std::string& folder, std::string_view path) {
    const std::string file = folder + std::string(path == "/" ? "/index.html" : path);
    const std::string type = type_of(file);
    const bool is_versioned = path.starts_with("/v-") || path.starts_with("/fonts/");
    engine::Response reply{.headers = {{"Content-Type", type},
                                       {"Cache-Control", is_versioned ? "max-age=31536000, immutable" : "no-cache"},
                                       {"Vary", "Accept-Encoding"},
                                       {"X-Content-Type-Options", "nosniff"}}};
    if (holds_site(folder) && is_plain_path(path) && !type.empty() && engine::is_ordinary_file(file)) {
        reply.file = file;
    } else if (path == "/") {
        reply.body = bare_page;
    } else {
        throw Refusal(404, "there is nothing at that address");
    }
    return reply;
}

} // namespace

bool holds_site(const std::string& folder) {
    std::error_code unknown;
    return !folder.empty() && std::filesystem::is_regular_file(folder + "/index.html", unknown);
}

void Site::answer(const engine::Request& request, const engine::Respond& respond, engine::Executor& executor) {
    if (const std::optional<engine::Response> redirect = redirect_for_escaped_link(request)) {
        respond(*redirect);
        return;
    }
    engine::Response file = with_preview_address(site_file(folder_, request.path), address_);
    // Brotli is a fifth smaller than gzip and far slower to make, so the site comes with it. Browsers ask only over
    // https.
    if (!file.file.empty() && engine::accepts_encoding(request, "br") && engine::is_ordinary_file(file.file + ".br")) {
        file.file += ".br";
        file.headers.emplace_back("Content-Encoding", "br");
        respond(std::move(file));
        return;
    }
    if (!is_worth_compressing(file) || !engine::accepts_encoding(request, "gzip")) {
        respond(std::move(file));
        return;
    }
    executor.run(engine::Lane::files,
                 [this, file, respond] { respond(reply_or_error([&] { return compressed_.compressed(file); })); });
}

} // namespace hopstone
