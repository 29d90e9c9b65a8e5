#pragma once

#include "engine/serve/service.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace engine {

/// Whether the request's Accept-Encoding allows it.
bool accepts_encoding(const Request& request, std::string_view encoding);

/// Compresses each file once, and again if it changes. Only one thread may use it.
class CompressedFiles {
public:
    /// The response with its file's content in gzip. It may take a while. Throws std::runtime_error if the file cannot
    /// be read.
    Response compressed(Response response);

private:
    struct CachedFile {
        std::filesystem::file_time_type written_at;
        std::uintmax_t size = 0;
        std::shared_ptr<const std::string> bytes;
    };

    std::map<std::string, CachedFile> cache_;
};

} // namespace engine
