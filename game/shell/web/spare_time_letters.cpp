#include "game/shell/web/spare_time_letters.hpp"

namespace hopstone {
namespace {

using engine::Weight;

/// Between a phone's smallest text and its score.
constexpr int size_drawn_ahead = 48;
/// All of ASCII, and two signs that every language uses. The first landing may come before half of them are drawn, so
/// those of a score and a verdict go first.
constexpr std::u32string_view letters_drawn_ahead =
    U"+1234567890 ×·etaoinsrhldcumfpgwybvkxjqzPQDABCEFGHIJKLMNORSTUVWXYZ.,:;!?'\"%()-/#$&*<=>@[\\]^_`{|}~";
/// The main font has every letter up to this one, and it is the only font that the worker has.
constexpr char32_t last_ordered_letter = U'ÿ';

} // namespace

SpareTimeLetters::SpareTimeLetters(engine::GlyphAtlas& atlas) : atlas_(atlas) {
    atlas_.cache().allow_scaling(true);
    for (const Weight weight : {Weight::bold, Weight::regular}) {
        for (const char32_t character : letters_drawn_ahead) {
            ahead_.push_back({character, weight, size_drawn_ahead});
        }
    }
    std::ranges::reverse(ahead_);
}

bool SpareTimeLetters::is_waiting() {
    is_waiting_ = is_waiting_ && script_.call<bool>("isBusy");
    return is_waiting_;
}

void SpareTimeLetters::order(std::span<const Letter> letters) {
    std::vector<std::int32_t> numbers;
    for (const auto& [character, weight, pixel_size] : letters) {
        if (character <= last_ordered_letter) {
            numbers.insert(numbers.end(),
                           {static_cast<std::int32_t>(character), weight == Weight::bold ? 1 : 0, pixel_size});
        }
    }
    script_.call<void>("order", emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data())));
    is_waiting_ = true;
}

void SpareTimeLetters::work() {
    if (has_scaled_letters()) {
        work_in_view();
    } else {
        work_ahead();
    }
}

void SpareTimeLetters::work_in_view() {
    const std::span scaled = atlas_.cache().scaled_glyphs();
    if (ordered_in_view_ < scaled.size()) {
        order(scaled.subspan(ordered_in_view_));
        ordered_in_view_ = scaled.size();
        return;
    }
    ordered_in_view_ = scaled.size() - 1;
    atlas_.cache().sharpen_next();
    has_change_ = true;
}

void SpareTimeLetters::work_ahead() {
    const auto is_drawn = [this](const Letter& letter) { return atlas_.cache().has(letter.character, letter.weight); };
    if (!std::exchange(is_ahead_ordered_, true)) {
        std::erase_if(ahead_, is_drawn);
        order(ahead_);
        return;
    }
    const Letter letter = ahead_.back();
    ahead_.pop_back();
    if (!is_drawn(letter)) {
        atlas_.advance(letter.character, letter.weight);
        atlas_.picture(letter.character, letter.weight, letter.pixel_size);
    }
}

} // namespace hopstone
