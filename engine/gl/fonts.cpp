#include "engine/gl/fonts.hpp"

#include <SDL_ttf.h>

#include <array>
#include <span>
#include <stdexcept>

namespace engine {
namespace {

/// Advances come in whole pixels, so they are measured large.
constexpr int measuring_size = 1000;
/// How far a bold stroke grows on each side, as a part of the size.
constexpr double added_weight = 0.02;
/// Small characters have no room between their strokes.
constexpr double spared_pixels = 0.4;

/// Spreads the ink along the rows, and turns them into columns.
std::vector<std::uint8_t> spread_and_turned(const std::vector<std::uint8_t>& coverage, int width, double reach) {
    const auto margin = static_cast<int>(std::ceil(reach));
    const int height = static_cast<int>(coverage.size()) / width;
    const auto place = [](int row, int row_length, int column) {
        const int index = row * row_length + column;
        return static_cast<std::size_t>(index);
    };
    std::vector<std::uint8_t> turned(place(width + 2 * margin, height, 0));
    for (int y = 0; y < height; ++y) {
        for (int x = -margin; x < width + margin; ++x) {
            double ink = 0;
            for (int from = std::max(x - margin, 0); from <= std::min(x + margin, width - 1); ++from) {
                ink += coverage[place(y, width, from)] * clamp01(reach + 1 - std::abs(from - x));
            }
            turned[place(x + margin, height, y)] = static_cast<std::uint8_t>(std::min(ink, 255.0));
        }
    }
    return turned;
}

void embolden(Fonts::Picture& picture, double reach) {
    const Vec2 size = picture.box.size();
    const auto columns = spread_and_turned(picture.coverage, static_cast<int>(size.x), reach);
    picture.coverage = spread_and_turned(columns, static_cast<int>(size.y), reach);
    picture.box = picture.box.grown(std::ceil(reach));
}

} // namespace

struct Fonts::Faces {
    struct Library {
        Library() { TTF_Init(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library() { TTF_Quit(); }
    };

    struct Closer {
        void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
    };

    Library library;
    std::string folder;
    std::array<std::unique_ptr<TTF_Font, Closer>, 3> fonts;

    /// Opened at first use: most players never need the large fallback.
    TTF_Font* open(std::size_t index) {
        static constexpr std::array files{"/regular.ttf", "/bold.ttf", "/fallback.ttf"};
        auto& font = fonts.at(index);
        if (!font) {
            font.reset(TTF_OpenFont((folder + files.at(index)).c_str(), measuring_size));
            if (!font) {
                throw std::runtime_error("cannot open the font " + folder + files.at(index) + ": " + TTF_GetError());
            }
            TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
        }
        return font.get();
    }

    TTF_Font* choose(char32_t character, Weight weight, int size) {
        TTF_Font* font = open(static_cast<std::size_t>(weight));
        if (TTF_GlyphIsProvided32(font, character) == 0) {
            font = open(2);
        }
        TTF_SetFontSize(font, size);
        return font;
    }
};

Fonts::Fonts(const std::string& folder) : faces_(std::make_unique<Faces>()) {
    faces_->folder = folder;
    faces_->open(0);
}

Fonts::~Fonts() = default;

bool Fonts::has(char32_t character, Weight weight) {
    return TTF_GlyphIsProvided32(faces_->choose(character, weight, measuring_size), character) != 0;
}

double Fonts::advance(char32_t character, Weight weight) {
    int advance = 0;
    TTF_GlyphMetrics32(faces_->choose(character, weight, measuring_size), character, nullptr, nullptr, nullptr, nullptr,
                       &advance);
    return static_cast<double>(advance) / measuring_size;
}

Fonts::Picture Fonts::draw(char32_t character, Weight weight, int pixel_size) {
    TTF_Font* font = faces_->choose(character, weight, pixel_size);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, nullptr);
    // A shaded surface holds one byte of coverage for each pixel of the glyph's whole line.
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> line(
        TTF_RenderGlyph32_Shaded(font, character, {255, 255, 255, 255}, {0, 0, 0, 255}), &SDL_FreeSurface);
    if (!line) {
        return {};
    }
    const auto row = [&](int y) {
        return std::span(static_cast<const std::uint8_t*>(line->pixels) + std::ptrdiff_t{y} * line->pitch,
                         static_cast<std::size_t>(line->w));
    };
    const auto blank = [&](int y) {
        return std::all_of(row(y).begin(), row(y).end(), [](std::uint8_t byte) { return byte == 0; });
    };
    int first = 0;
    int end = line->h;
    while (first < end && blank(first)) {
        ++first;
    }
    while (first < end && blank(end - 1)) {
        --end;
    }
    Picture picture;
    for (int y = first; y < end; ++y) {
        picture.coverage.insert(picture.coverage.end(), row(y).begin(), row(y).end());
    }
    if (first < end) {
        picture.box = Bounds::from_corner({std::min(left, 0), first - std::max(TTF_FontAscent(font), top)},
                                          {line->w, end - first});
    }
    // The fallback has one weight. SDL_ttf's own emboldening is too heavy for Chinese, and widens it.
    const bool needs_weight = weight == Weight::bold && font == faces_->fonts.back().get() && first < end;
    if (needs_weight) {
        embolden(picture, std::max(pixel_size * added_weight - spared_pixels, 0.05));
    }
    return picture;
}

} // namespace engine
