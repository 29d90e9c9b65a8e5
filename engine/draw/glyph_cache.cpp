#include "engine/draw/glyph_cache.hpp"

namespace engine {
namespace {

constexpr unsigned size_bits = 31;

std::uint64_t key_of(char32_t character, Weight weight, int pixel_size) {
    return (std::uint64_t{character} << (size_bits + 1)) | (static_cast<std::uint64_t>(weight) << size_bits) |
           static_cast<std::uint64_t>(pixel_size);
}

int size_in(std::uint64_t key) {
    return static_cast<int>(key & ((1U << size_bits) - 1));
}

} // namespace

Glyph GlyphCache::picture(char32_t character, Weight weight, int pixel_size) {
    const Key key = key_of(character, weight, pixel_size);
    if (const auto known = glyphs_.find(key); known != glyphs_.end()) {
        return known->second;
    }
    const std::optional<Key> other = allows_scaling_ ? other_size_of(key) : std::nullopt;
    if (!other) {
        return draw({character, weight, pixel_size});
    }
    Glyph glyph = glyphs_.at(*other);
    const double scale = static_cast<double>(pixel_size) / size_in(*other);
    glyph.box = {glyph.box.min * scale, glyph.box.max * scale};
    scaled_.push_back({character, weight, pixel_size});
    return glyphs_[key] = glyph;
}

Glyph GlyphCache::draw(const Wanted& wanted) {
    const Key key = key_of(wanted.character, wanted.weight, wanted.pixel_size);
    const Glyph glyph = draw_(wanted.character, wanted.weight, wanted.pixel_size);
    drawn_.insert(key);
    return glyphs_[key] = glyph;
}

std::optional<GlyphCache::Key> GlyphCache::other_size_of(Key key) const {
    const auto is_same_glyph = [key](Key other) { return other >> size_bits == key >> size_bits; };
    const auto larger = drawn_.lower_bound(key);
    if (larger != drawn_.end() && is_same_glyph(*larger)) {
        return *larger;
    }
    if (larger != drawn_.begin() && is_same_glyph(*std::prev(larger))) {
        return *std::prev(larger);
    }
    return std::nullopt;
}

void GlyphCache::allow_scaling(bool is_allowed) {
    allows_scaling_ = is_allowed;
    while (!is_allowed && !scaled_.empty()) {
        sharpen_next();
    }
}

void GlyphCache::sharpen_next() {
    draw(scaled_.back());
    scaled_.pop_back();
}

bool GlyphCache::has(char32_t character, Weight weight) const {
    return other_size_of(key_of(character, weight, 0)).has_value();
}

void GlyphCache::clear() {
    glyphs_.clear();
    drawn_.clear();
    scaled_.clear();
}

} // namespace engine
