#include "engine/fonts/fonts.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {
namespace {

/// A shaped run stands in a line as one character from Unicode's private planes.
constexpr char32_t first_placeholder = 0xf0000;
constexpr std::size_t most_runs = 0xfffe;
constexpr std::size_t most_lines = 4096;
/// A longer run might not fit in the atlas.
constexpr std::size_t longest_run = 32;

/// How far a bold stroke grows on each side, as a part of the size.
constexpr double added_weight = 0.02;
/// Small characters have no room between their strokes.
constexpr double spared_pixels = 0.4;

/// In Debian's Quicksand the medium weight is a family of its own.
FontWanted quicksand(Weight weight) {
    if (weight == Weight::bold) {
        return {.families = {"Quicksand"}, .weight = weight};
    }
    return {.families = {"Quicksand Medium", "Quicksand"}, .weight = weight};
}

} // namespace

Fonts::Fonts(std::string folder) : folder_(std::move(folder)) {
    for (const auto& [weight, file] : {std::pair{Weight::regular, "/regular.ttf"}, {Weight::bold, "/bold.ttf"}}) {
        Face* face = find_face({{folder_ + file}}, 'a');
        face = face != nullptr ? face : find_face(system_fonts(quicksand(weight)), 'a');
        if (face == nullptr) {
            throw std::runtime_error("there is no font to write with; install one, such as Quicksand");
        }
        weights_.at(static_cast<std::size_t>(weight)) = face;
    }
}

Face& Fonts::face_in(const FontFile& file) {
    const auto opened = std::ranges::find(faces_, file, &Face::file);
    return opened != faces_.end() ? **opened : *faces_.emplace_back(std::make_unique<Face>(file));
}

Face* Fonts::find_face(const std::vector<FontFile>& files, char32_t character) {
    for (const FontFile& file : files) {
        if (Face& face = face_in(file); face.has(character)) {
            return &face;
        }
    }
    return nullptr;
}

Face* Fonts::own_face(char32_t character, Weight weight) {
    if (Face* face = weights_.at(static_cast<std::size_t>(weight)); face->has(character)) {
        return face;
    }
    if (!fallback_) {
        Face* carried = find_face({{folder_ + "/fallback.ttf"}}, U'跳');
        fallback_ = carried != nullptr
                        ? carried
                        : find_face(system_fonts({.families = {"WenQuanYi Micro Hei"}, .character = U'跳'}), U'跳');
    }
    return *fallback_ != nullptr && (*fallback_)->has(character) ? *fallback_ : nullptr;
}

bool Fonts::has(char32_t character) {
    return own_face(character, Weight::regular) != nullptr && own_face(character, Weight::bold) != nullptr;
}

// A stand-in for the main font might have Arabic or Hebrew, which it could not set a character at a time.
bool Fonts::is_plain(char32_t character) {
    if (character < 0x80) {
        return true;
    }
    const auto [entry, added] = plain_.try_emplace(character);
    if (added) {
        const bool is_complex_script =
            (character >= 0x590 && character < 0x1100) || (character >= 0xfb1d && character < 0xfe00);
        entry->second = character < 0x1f000 && !is_complex_script && !is_dependent(character) && has(character);
    }
    return entry->second;
}

Face& Fonts::face_for(const Cluster& cluster, Face* of_previous) {
    const char32_t base = cluster.characters.front();
    const bool is_accented = is_plain(base) && !cluster.is_emoji;
    const char32_t needed = is_accented ? cluster.characters.back() : base;
    if (of_previous != nullptr && !cluster.is_emoji && of_previous->has(needed)) {
        return *of_previous;
    }
    Face* found = find_face(system_fonts({.character = needed, .in_colour = cluster.is_emoji}), needed);
    found = found != nullptr ? found : own_face(base, Weight::regular);
    return found != nullptr ? *found : *weights_.front();
}

char32_t Fonts::placeholder_for(const ShapedRun& run) {
    if (runs_.size() == most_runs && !placeholders_.contains(run)) {
        return '?';
    }
    const auto [entry, added] = placeholders_.try_emplace(run, first_placeholder + static_cast<char32_t>(runs_.size()));
    if (added) {
        runs_.push_back(&entry->first);
    }
    return entry->second;
}

const Fonts::ShapedRun* Fonts::run_of(char32_t placeholder) const {
    return placeholder >= first_placeholder && placeholder - first_placeholder < runs_.size()
               ? runs_[placeholder - first_placeholder]
               : nullptr;
}

std::string Fonts::arrange(std::string_view line) {
    struct Part {
        Cluster first;
        /// Null for one plain character.
        Face* face = nullptr;
        std::string text{};
    };
    std::map<int, Part> from_left;
    Part* last = nullptr;
    for (const Cluster& cluster : clusters_of(line)) {
        const bool is_alike = last != nullptr && last->first.script == cluster.script && !last->first.is_emoji &&
                              !cluster.is_emoji && last->first.right_to_left == cluster.right_to_left;
        const bool is_one_plain = cluster.characters.size() == 1 && is_plain(cluster.characters[0]);
        Face* face = is_one_plain ? nullptr : &face_for(cluster, is_alike ? last->face : nullptr);
        const bool joins =
            is_alike && face != nullptr && face == last->face && count_characters(last->text) < longest_run;
        if (!joins) {
            last = &from_left.insert_or_assign(cluster.place, Part{cluster, face}).first->second;
        }
        for (const char32_t character : cluster.characters) {
            append_character(last->text, is_one_plain && cluster.right_to_left ? mirrored(character) : character);
        }
    }
    std::string shown;
    for (const auto& [place, part] : from_left) {
        if (part.face == nullptr) {
            shown += part.text;
        } else {
            append_character(shown,
                             placeholder_for({part.face, {part.text, part.first.script, part.first.right_to_left}}));
        }
    }
    return shown;
}

std::string_view Fonts::arranged(std::string_view line) {
    bool all_plain = true;
    for (std::string_view rest = line; all_plain && !rest.empty();) {
        all_plain = is_plain(take_character(rest));
    }
    if (all_plain) {
        return line;
    }
    if (const auto known = lines_.find(line); known != lines_.end()) {
        return known->second;
    }
    if (lines_.size() == most_lines) {
        lines_.clear();
    }
    return lines_.emplace(line, arrange(line)).first->second;
}

double Fonts::advance(char32_t character, Weight weight) {
    if (auto& ascii = ascii_advances_.at(static_cast<std::size_t>(weight)); character < ascii.size()) {
        std::optional<double>& known = ascii[character];
        return known ? *known : known.emplace(measure(character, weight));
    }
    auto& known = advances_.at(static_cast<std::size_t>(weight));
    const auto found = known.find(character);
    return found != known.end() ? found->second : known[character] = measure(character, weight);
}

void Fonts::forget_advances() {
    advances_ = {};
    ascii_advances_ = {};
}

double Fonts::measure(char32_t character, Weight weight) {
    if (const ShapedRun* run = run_of(character)) {
        return run->first->width(run->second);
    }
    // A character that will be shaped needs only a guessed width, to break lines by.
    Face* face = own_face(character, weight);
    return face != nullptr ? face->width(character) : 0.6;
}

GlyphPicture Fonts::draw(char32_t character, Weight weight, int pixel_size) {
    const ShapedRun* run = run_of(character);
    Face* face = run != nullptr ? run->first : own_face(character, weight);
    if (face == nullptr) {
        return {};
    }
    GlyphPicture picture = run != nullptr ? face->draw(run->second, pixel_size) : face->draw(character, pixel_size);
    // The other fonts are opened in one weight. SDL_ttf's own emboldening is too heavy for Chinese, and widens it.
    if (weight == Weight::bold && face != weights_.back()) {
        picture.embolden(std::max(pixel_size * added_weight - spared_pixels, 0.05));
    }
    return picture;
}

} // namespace engine
