#include "engine/fonts/face.hpp"

#include <SDL_ttf.h>
#include <optional>
#include <span>

namespace engine {
namespace {

/// Widths come in whole pixels, so they are measured large.
constexpr int measuring_size = 1000;
/// An emoji font's line, as a multiple of its size.
constexpr double emoji_line_height = 1.17;

/// Takes over a rendered line, and keeps the rows that have ink.
GlyphPicture picture_of(SDL_Surface* rendered, Vec2 corner) {
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> line(rendered, &SDL_FreeSurface);
    if (!line) {
        return {};
    }
    const auto row = [&](int y) {
        const auto* bytes = static_cast<const std::uint8_t*>(line->pixels) + std::ptrdiff_t{y} * line->pitch;
        return std::span(reinterpret_cast<const std::uint32_t*>(bytes), static_cast<std::size_t>(line->w));
    };
    const auto blank = [&](int y) {
        return std::ranges::all_of(row(y), [](std::uint32_t argb) { return argb >> 24 == 0; });
    };
    int first = 0;
    int end = line->h;
    while (first < end && blank(first)) {
        ++first;
    }
    while (first < end && blank(end - 1)) {
        --end;
    }
    GlyphPicture picture{Bounds::from_corner(corner + Vec2{0, first}, {first < end ? line->w : 0, end - first}), {}};
    bool has_colour = false;
    for (int y = first; y < end; ++y) {
        for (const std::uint32_t argb : row(y)) {
            picture.coverage.push_back(static_cast<std::uint8_t>(argb >> 24));
            has_colour = has_colour || (argb >> 24 != 0 && (argb & 0xffffff) != 0xffffff);
        }
    }
    for (int y = first; y < end && has_colour; ++y) {
        for (const std::uint32_t argb : row(y)) {
            for (const int shift : {16, 8, 0}) {
                picture.colours.push_back(static_cast<std::uint8_t>(argb >> shift));
            }
        }
    }
    return picture;
}

constexpr SDL_Color white_ink{255, 255, 255, 255};

} // namespace

struct Face::Font {
    explicit Font(const FontFile& file) {
        TTF_Init();
        handle = TTF_OpenFontIndex(file.path.c_str(), measuring_size, file.index);
    }
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font() {
        if (handle != nullptr) {
            TTF_CloseFont(handle);
        }
        TTF_Quit();
    }

    /// Returns the size that the font will really draw at.
    double prepare(const Run& run, int pixel_size) const {
        TTF_SetFontSize(handle, only_size ? measuring_size : pixel_size);
        TTF_SetFontScriptName(handle, run.script.empty() ? "Zyyy" : run.script.c_str());
        TTF_SetFontDirection(handle, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        return only_size.value_or(pixel_size);
    }

    TTF_Font* handle = nullptr;
    /// Set for a bitmap font, such as an emoji font, which draws at one size only.
    std::optional<double> only_size;
};

Face::Face(FontFile file) : file_(std::move(file)), font_(std::make_unique<Font>(file_)) {
    if (font_->handle != nullptr) {
        TTF_SetFontHinting(font_->handle, TTF_HINTING_LIGHT);
        if (const int height = TTF_FontHeight(font_->handle); height < measuring_size / 2) {
            font_->only_size = height / emoji_line_height;
        }
    }
}

Face::~Face() = default;

bool Face::has(char32_t character) const {
    return font_->handle != nullptr && TTF_GlyphIsProvided32(font_->handle, character) != 0;
}

double Face::width(char32_t character) {
    const double size = font_->prepare({}, measuring_size);
    int advance = 0;
    TTF_GlyphMetrics32(font_->handle, character, nullptr, nullptr, nullptr, nullptr, &advance);
    return advance / size;
}

double Face::width(const Run& run) {
    const double size = font_->prepare(run, measuring_size / 4);
    int width = 0;
    TTF_SizeUTF8(font_->handle, run.text.c_str(), &width, nullptr);
    return width / size;
}

GlyphPicture Face::draw(char32_t character, int pixel_size) {
    font_->prepare({}, pixel_size);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font_->handle, character, &left, nullptr, nullptr, &top, nullptr);
    return picture_of(TTF_RenderGlyph32_Blended(font_->handle, character, white_ink),
                      {std::min(left, 0), -std::max(TTF_FontAscent(font_->handle), top)});
}

GlyphPicture Face::draw(const Run& run, int pixel_size) {
    const double size = font_->prepare(run, pixel_size);
    GlyphPicture picture = picture_of(TTF_RenderUTF8_Blended(font_->handle, run.text.c_str(), white_ink),
                                      {0, -TTF_FontAscent(font_->handle)});
    return font_->only_size ? picture.scaled(pixel_size / size) : picture;
}

} // namespace engine
