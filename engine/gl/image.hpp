#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace engine {

/// Four bytes a pixel, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Empty if the file can't be read.
Image load_png(const std::string& path);
void save_png(const Image& image, const std::string& path);
/// A JPEG file's bytes. A sky's gradient takes several times as many in a PNG. Empty for an empty image.
std::string jpeg_of(const Image& image);

} // namespace engine
