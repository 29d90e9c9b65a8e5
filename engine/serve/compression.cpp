#include "engine/serve/compression.hpp"

#include "engine/core/text.hpp"
#include "engine/data/file.hpp"

#include <cstdlib>
#include <limits>
#include <stdexcept>
#include <zlib.h>

namespace engine {
namespace {

/// The most that zlib takes in one call.
constexpr std::size_t longest_gzipped = std::numeric_limits<uInt>::max();

std::string gzipped(std::string plain) {
    constexpr int window_bits_with_gzip_frame = MAX_WBITS + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits_with_gzip_frame, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::runtime_error("zlib cannot start");
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, static_cast<uInt>(plain.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) {
        throw std::runtime_error("zlib cannot compress a file");
    }
    return packed.substr(0, stream.total_out);
}

} // namespace

bool accepts_encoding(const Request& request, std::string_view encoding) {
    const auto header = request.headers.find("accept-encoding");
    if (header == request.headers.end()) {
        return false;
    }
    for (const std::string& offer : split_at(',', lower_case(header->second))) {
        const std::size_t weight = offer.find("q=");
        if (trimmed(std::string_view(offer).substr(0, offer.find(';'))) == encoding) {
            return weight == std::string::npos || std::strtod(offer.c_str() + weight + 2, nullptr) > 0;
        }
    }
    return false;
}

Response CompressedFiles::compressed(Response response) {
    const std::string path = std::exchange(response.file, {});
    const auto written_at = std::filesystem::last_write_time(path);
    const std::uintmax_t size = std::filesystem::file_size(path);
    // Many addresses can lead to one file.
    CachedFile& cached = cache_[std::filesystem::canonical(path).string()];
    if (!cached.bytes || cached.written_at != written_at || cached.size != size) {
        cached = {written_at, size, std::make_shared<const std::string>(gzipped(read_file(path, longest_gzipped)))};
    }
    response.shared_body = cached.bytes;
    response.headers.emplace_back("Content-Encoding", "gzip");
    return response;
}

} // namespace engine
