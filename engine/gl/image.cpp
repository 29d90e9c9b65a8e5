#include "engine/gl/image.hpp"

#include "engine/data/file.hpp"

#include <memory>
#include <stb_image.h>
#include <stb_image_write.h>

namespace engine {
namespace {

void append_bytes(void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
}

} // namespace

Image load_png(const std::string& path) {
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.c_str(), &image.width, &image.height, nullptr, 4), &stbi_image_free);
    if (!pixels) {
        return {};
    }
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

void save_png(const Image& image, const std::string& path) {
    std::string bytes;
    stbi_write_png_to_func(append_bytes, &bytes, image.width, image.height, 4, image.rgba.data(), 4 * image.width);
    write_file(path, bytes);
}

std::string jpeg_of(const Image& image) {
    // Above 90, colour is kept at full resolution, which the lettering needs.
    constexpr int quality = 91;
    std::string bytes;
    if (!image.rgba.empty()) {
        stbi_write_jpg_to_func(append_bytes, &bytes, image.width, image.height, 4, image.rgba.data(), quality);
    }
    return bytes;
}

} // namespace engine
